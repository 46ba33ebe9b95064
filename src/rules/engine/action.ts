import type { ActionContext } from "./context";

/** Who may ask for an action, besides the GM: the actor's owner, the owner of any party member, any player, or nobody. */
export type Permission = "owner" | "member" | "anyone" | "gm";

export interface Action<Order> {
  permission: Permission;
  rule: (context: ActionContext, order: Order) => unknown;
  confirmable?: boolean;
  whileUnconscious?: boolean;
}

export const action = <Order = object>(permission: Permission, rule: Action<Order>["rule"]): Action<Order> => ({
  permission,
  rule,
});
