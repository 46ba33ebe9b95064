import { requireAble } from "../creatures/conditions";
import { isBeast, type Creature } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { itemOn } from "../items/inventory";
import { itemsOf } from "../items/summary";
import { isInnate, type ItemState, type Weapon } from "../items/types";
import { text } from "../text";
import { takeAction } from "./spending";
import { takesBothHands } from "./weapon-numbers";
import { is } from "./weapon-traits";

export const isWeapon = (item: ItemState): item is Weapon => item.type === "weapon";

export const isUseless = (weapon: Weapon): boolean =>
  weapon.jammed || weapon.broken || weapon.thrown >= weapon.quantity;

/** What is in hand. Someone who has yet to use a weapon holds their first one; a monster has all of its own. */
export function heldBy(creature: Creature): readonly Weapon[] {
  const weapons = itemsOf(creature, "weapon");
  if (isBeast(creature)) return weapons;
  const held = weapons.filter(({ id }) => creature.fight.held.includes(id));
  return held.length ? held : weapons.filter((weapon) => !isInnate(weapon)).slice(0, 1);
}

export const isInHand = (creature: Creature, weapon: Weapon): boolean =>
  isInnate(weapon) || heldBy(creature).some(({ id }) => id === weapon.id);

/** Whether attacking with it in a fight would first take an action. */
export const needsReadying = (creature: Creature, weapon: Weapon): boolean =>
  isUseless(weapon) || !(isInHand(creature, weapon) || is(weapon, "quickdraw"));

/** Two one-handed weapons can be held at once. The one drawn longest ago makes room. */
export function hold(draft: Draft, change: { who: string; item: string; restore?: boolean }): void {
  const creature = draft.creature(change.who);
  const weapon = itemOn(creature, change.item, isWeapon);
  if (change.restore) Object.assign(weapon, { jammed: false, thrown: 0 });
  if (isBeast(creature) || isInnate(weapon)) return;
  const { held } = creature.fight;
  const others = heldBy(creature).filter(
    (other) => other.id !== weapon.id && held.includes(other.id) && !takesBothHands(creature, other),
  );
  const kept = others.sort((a, b) => held.indexOf(a.id) - held.indexOf(b.id)).slice(-1);
  creature.fight.held = [...(takesBothHands(creature, weapon) ? [] : kept), weapon].map(({ id }) => id);
}

/** A weapon that jams or is thrown is out of use until it is readied. Outside a fight that takes no time. */
export function disable(draft: Draft, change: { who: string; item: string; thrown: boolean }): void {
  const weapon = itemOn(draft.creature(change.who), change.item, isWeapon);
  if (!draft.combat) return;
  if (change.thrown) weapon.thrown++;
  else weapon.jammed = true;
}

export function ready(context: ActionContext, { item }: { item: string }): void {
  const { creature } = context;
  const weapon = itemOn(creature, item, isWeapon);
  requireAble(context.draft, creature);
  context.draft.require(!weapon.broken, "Refuse.Ruined", { item: weapon.name });
  context.headline(weapon.name, weapon.img);
  takeAction(context, creature, needsReadying(creature, weapon) ? "action" : "");
  context.now({ kind: "hold", who: creature.id, item, restore: true });
  context.note(creature, text("Row.Readies", { item: weapon.name }));
}
