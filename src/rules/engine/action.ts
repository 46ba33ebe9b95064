import type { ActionContext } from "./context";

/** Who may ask for an action, besides the GM: the actor's owner, the owner of any party member, any player, or nobody. */
export type Permission = "owner" | "member" | "anyone" | "gm";

interface Traits<Order> {
  /** Its effects can be held for the GM to confirm. */
  confirmable?: true;
  /** The worst that its actor may be. Whatever else the fallen do is the GM's to allow. */
  even?: "dead" | "unconscious";
  /** `even` holds only for some orders. */
  when?(order: Order): boolean;
  /** The permission that it needs on the other actor that it names. "MET" is any sign that the user knows of them. */
  needs?: "MET" | "LIMITED" | "OBSERVER";
}

/** Everything about an action, declared once. */
export interface Action<Order = object> extends Traits<Order> {
  permission: Permission;
  rule(context: ActionContext, order: Order): unknown;
}

export const action = <Order extends object = object>(
  permission: Permission,
  rule: (context: ActionContext, order: Order) => unknown,
  traits?: Traits<NoInfer<Order>>,
): Action<Order> => ({ permission, rule, ...traits });

export type OrderOf<A> = A extends Action<infer Order> ? Order : never;
