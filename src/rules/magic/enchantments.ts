import { heldBy } from "../combat/hands";
import { attitudeOf, isMonster } from "../combat/morale";
import { meleeWeaponOf } from "../combat/reactions";
import { react } from "../combat/spending";
import { canReact } from "../creatures/conditions";
import { bearersOf, lasting, sustainedBy } from "../creatures/lasting-effects";
import type { Creature, LastingEffect } from "../creatures/types";
import { formatFormula } from "../dice/formula";
import { sum } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import { itemsOf } from "../items/inventory";
import type { Spell } from "../items/types";
import type { UseOptions } from "../items/use";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { ELEMENTS, isOneOf } from "../vocabulary";
import { amountOf, spellCheckTerms, spellDamage, type Power } from "./spell-numbers";

/** One use of a spell. */
export interface Casting {
  caster: Creature;
  power: Power;
  options: UseOptions;
  /** Who has had its lasting effect so far. */
  bearers: string[];
}

const lingers = (spell: Spell): boolean =>
  spell.sustain ||
  spell.rounds > 0 ||
  spell.conditions.length > 0 ||
  spell.modifiers.length > 0 ||
  spell.enchant !== "" ||
  spell.ward ||
  spell.barrier;

function particulars(
  context: ActionContext,
  { caster, power, options }: Casting,
  target: Creature,
): Partial<LastingEffect> {
  const { enchant, ward, barrier, damageType } = power.spell;
  const weapon =
    itemsOf(target, "weapon").find(({ id }) => id === options.weapon) ?? heldBy(target).at(-1) ?? meleeWeaponOf(target);
  const element = options.element ?? (damageType === "physical" ? "fire" : damageType);
  if (ward && !isOneOf(ELEMENTS, element)) refuse("Refuse.Unknown", { value: element, choices: ELEMENTS.join(", ") });
  return {
    ...(enchant && { enchant: { weapon: weapon.id, damage: enchant, type: damageType } }),
    ...(ward && { ward: { type: element, amount: Math.max(1, caster.abilities.wis) } }),
    ...(barrier && { barrier: sum(spellCheckTerms(context.rules, caster, power)) }),
  };
}

/** Leaves the spell's lasting effect on a target, if it has one. */
export function enchant(context: ActionContext, casting: Casting, target: Creature): void {
  const { caster, power } = casting;
  const { spell, name, img } = power;
  if (!lingers(spell)) return;
  const effect: Omit<LastingEffect, "id"> = {
    name,
    img,
    conditions: spell.conditions,
    modifiers: spell.modifiers,
    ...(spell.sustain
      ? { casting: { id: context.token, caster: caster.id } }
      : { until: lasting(context.draft, spell.rounds) }),
    ...particulars(context, casting, target),
  };
  const enchanted = itemsOf(target, "weapon").find(({ id }) => id === effect.enchant?.weapon);
  const detail = enchanted?.name ?? (effect.ward && text(`Damage.${effect.ward.type}`));
  context.onConfirm({
    kind: "afflict",
    who: target.id,
    effect,
    label: detail && text("Row.EffectOn", { effect: name, detail }),
  });
  if (isMonster(target) && spell.conditions.includes("charmed"))
    context.note(target, text(`Attitude.${attitudeOf(target)}`));
  casting.bearers.push(target.id);
}

export function keepUp(context: ActionContext, { caster, power, bearers }: Casting): void {
  const { spell, name, img } = power;
  if (!spell.sustain || !bearers.length) return;
  const { dice, terms } = spellDamage(context.rules, caster, power, spell.burst);
  const burst = spell.burst ? { damage: formatFormula({ dice, flat: sum(terms) }), type: spell.damageType } : undefined;
  const marker = {
    name,
    img,
    conditions: [],
    modifiers: [],
    casting: { id: context.token, caster: caster.id },
    sustains: { targets: bearers, burst, ...(spell.shadows && { shadows: true }) },
  };
  context.onConfirm({ kind: "sustain", who: caster.id, marker });
}

/** Ends a sustained spell as an interrupt, for its damage. */
export async function burst(context: ActionContext): Promise<void> {
  const { creature: caster, draft } = context;
  const marker = sustainedBy(caster);
  const blast = marker?.sustains?.burst;
  if (!marker || !blast) refuse("Refuse.EffectGone");
  draft.require(canReact(caster), "Refuse.CannotReact", { name: mention(caster) });
  context.headline(marker.name, marker.img);
  react(context, caster, "interrupt");
  const victims = bearersOf(draft, marker);
  const { total } = await context.roll(caster, {
    kind: "damage",
    label: text(`Damage.${blast.type}`),
    ...amountOf(blast.damage, marker),
  });
  const parts = [{ amount: Math.max(1, total), type: blast.type, magical: true }];
  context.now({ kind: "dropEffect", who: caster.id, effect: marker.id });
  for (const { id } of victims) context.onConfirm({ kind: "hurt", who: id, verdict: text("Row.Hit"), parts });
}
