// What a power has made ready for its user's next spell. It waits for a spell that it can change.
import type { Creature, LastingEffect } from "../creatures/types";
import type { Effect } from "../effects/kind";
import { harmOf, revives } from "../effects/traits";
import type { ActionContext } from "../engine/context";
import { itemsOf } from "../items/summary";
import type { Aimed, Crystal, ItemState } from "../items/types";
import { payForCasting } from "../items/use";
import { castFreely, caughtWithBlow } from "../magic/cast";
import { canCast, costOf } from "../magic/payment";
import { ELEMENTS, isOneOf } from "../vocabulary";

export const ELEMENT_SURCHARGE = 1;

const isElemental = (effect: Effect): boolean => isOneOf(ELEMENTS, harmOf(effect)?.type);

function changes({ primed }: LastingEffect, crystal: Crystal): boolean {
  switch (primed?.how) {
    case "twin":
      return !crystal.interrupt && !crystal.slow;
    case "widen":
      return crystal.school === "white" && crystal.target === "ally" && !revives(crystal);
    case "element":
      return crystal.effects.some((effect) => isElemental(effect) && harmOf(effect)?.type !== primed.element);
    default:
      return false;
  }
}

export const primingsFor = (caster: Creature, item: ItemState): LastingEffect[] =>
  item.type === "crystal" ? caster.effects.filter((effect) => changes(effect, item)) : [];

export const isTwinning = ({ primed }: LastingEffect): boolean => primed?.how === "twin";

export const bladeOf = (caster: Creature): LastingEffect | undefined =>
  caster.effects.find(({ primed }) => primed?.how === "blade");

/** An item as it will be used. */
export function asPrimed<T extends Aimed>(caster: Creature, item: T): T {
  let used = item;
  for (const { primed } of primingsFor(caster, item)) {
    if (primed?.how === "widen") used = { ...used, target: "allies" };
    const recast = (effect: Effect) => (isElemental(effect) ? { ...effect, damageType: primed?.element } : effect);
    if (primed?.element) used = { ...used, effects: used.effects.map(recast) };
  }
  return used;
}

export const surchargeFor = (primings: LastingEffect[]): number =>
  primings.filter(({ primed }) => primed?.element).length * ELEMENT_SURCHARGE;

export function spendPrimings(context: ActionContext, { id: who }: Creature, primings: LastingEffect[]): void {
  const amount = surchargeFor(primings);
  if (amount) context.now({ kind: "spendMana", who, amount });
  for (const { id, name } of primings) {
    context.remark(name);
    context.now({ kind: "dropEffect", who, effect: id });
  }
}

/** A weapon's hit casts the spell that was made ready. It waits for another hit if it can't be paid for, or nobody is left. */
export async function castFromBlade(context: ActionContext, caster: Creature, struck: Creature): Promise<void> {
  const { rules, draft } = context;
  const priming = bladeOf(caster);
  const spell = itemsOf(caster, "crystal").find(({ id }) => id === priming?.primed?.spell);
  if (!priming || !spell || !canCast(rules, caster, spell) || costOf(rules, caster, spell).burns) return;
  if (!caughtWithBlow(draft, caster, spell, struck).length) return;
  spendPrimings(context, caster, [priming]);
  if (!(await rules.mayCast(context, caster, spell))) return;
  if (spell.uses.max) context.now({ kind: "spendUse", who: caster.id, item: spell.id });
  const degree = await payForCasting(context, caster, spell);
  if (degree === undefined || degree > 0) await castFreely(context, caster, spell, struck, degree);
}
