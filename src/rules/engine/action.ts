import type { ActionContext } from "./context";
import type { Draft } from "./draft";

/** Who may ask for an action, besides the GM: the actor's owner, the owner of any party member, any player, or nobody. */
export type Permission = "owner" | "member" | "anyone" | "gm";

interface Traits<Order> {
  /** Its effects can be held for the GM to confirm. */
  confirmable?: true;
  /** The worst that its actor may be. Whatever else the fallen do is the GM's to allow. */
  even?: "dead" | "unconscious";
  /** `even` holds only for some orders. */
  when?(order: Order): boolean;
  /** The permission that it needs on the other actor that it names. "MET" is any sign that the user knows of them, and "PRESENT" that they are here to be seen. */
  needs?: "MET" | "PRESENT" | "LIMITED" | "OBSERVER";
  /** It is the same action whichever member asks for it, so two who ask together are answered once. */
  shared?: true;
  /** Actions with one of these are the same thing done in different ways, such as a night at an inn or in camp. */
  sameAs?: string;
  /** Whatever chance decides in it is the party's luck, which only the GM may undo. */
  fateful?: true;
  /** The gold and goods that it brings are the party's finds. */
  finds?: true;
  /** Refuses if it can't be done now. An offer is shown only while this passes. */
  requires?(draft: Draft, order: Order & { actor: string }): void;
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
