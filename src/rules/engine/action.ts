import type { Play } from "./play";

/** Who may ask for an action, besides the GM: the actor's owner, the owner of any party member, any player, or nobody. */
export type Asker = "owner" | "member" | "anyone" | "gm";

export interface Action<Order> {
  asker: Asker;
  rule: (play: Play, order: Order) => unknown;
  confirmable?: boolean;
  whileUnconscious?: boolean;
}

export const action = <Order = object>(asker: Asker, rule: Action<Order>["rule"]): Action<Order> => ({ asker, rule });
