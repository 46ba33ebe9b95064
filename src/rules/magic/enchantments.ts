import { heldBy } from "../combat/hands";
import { attitudeOf, isMonster } from "../combat/morale";
import { meleeWeaponOf } from "../combat/reactions";
import { react } from "../combat/spending";
import { canReact } from "../creatures/conditions";
import { bearersOf, lasting, sustainedBy } from "../creatures/effects";
import type { Creature, Effect } from "../creatures/types";
import { formatFormula } from "../dice/formula";
import { sum } from "../dice/terms";
import type { Play } from "../engine/play";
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

function particulars(play: Play, { caster, power, options }: Casting, target: Creature): Partial<Effect> {
  const { enchant, ward, barrier, damageType } = power.spell;
  const weapon =
    itemsOf(target, "weapon").find(({ id }) => id === options.weapon) ?? heldBy(target).at(-1) ?? meleeWeaponOf(target);
  const element = options.element ?? (damageType === "physical" ? "fire" : damageType);
  if (ward && !isOneOf(ELEMENTS, element)) refuse("Refuse.Unknown", { value: element, choices: ELEMENTS.join(", ") });
  return {
    ...(enchant && { enchant: { weapon: weapon.id, damage: enchant, type: damageType } }),
    ...(ward && { ward: { type: element, amount: Math.max(1, caster.abilities.wis) } }),
    ...(barrier && { barrier: sum(spellCheckTerms(play.rules, caster, power)) }),
  };
}

/** Leaves the spell's lasting effect on a target, if it has one. */
export function enchant(play: Play, casting: Casting, target: Creature): void {
  const { caster, power } = casting;
  const { spell, name, img } = power;
  if (!lingers(spell)) return;
  const effect: Omit<Effect, "id"> = {
    name,
    img,
    conditions: spell.conditions,
    modifiers: spell.modifiers,
    ...(spell.sustain
      ? { casting: { id: play.token, caster: caster.id } }
      : { until: lasting(play.table, spell.rounds) }),
    ...particulars(play, casting, target),
  };
  const enchanted = itemsOf(target, "weapon").find(({ id }) => id === effect.enchant?.weapon);
  const detail = enchanted?.name ?? (effect.ward && text(`Damage.${effect.ward.type}`));
  play.cause({
    kind: "afflict",
    who: target.id,
    effect,
    label: detail && text("Row.EffectOn", { effect: name, detail }),
  });
  if (isMonster(target) && spell.conditions.includes("charmed"))
    play.note(target, text(`Attitude.${attitudeOf(target)}`));
  casting.bearers.push(target.id);
}

export function keepUp(play: Play, { caster, power, bearers }: Casting): void {
  const { spell, name, img } = power;
  if (!spell.sustain || !bearers.length) return;
  const { dice, terms } = spellDamage(play.rules, caster, power, spell.burst);
  const burst = spell.burst ? { damage: formatFormula({ dice, flat: sum(terms) }), type: spell.damageType } : undefined;
  const marker = {
    name,
    img,
    conditions: [],
    modifiers: [],
    casting: { id: play.token, caster: caster.id },
    sustains: { targets: bearers, burst, ...(spell.shadows && { shadows: true }) },
  };
  play.cause({ kind: "sustain", who: caster.id, marker });
}

/** Ends a sustained spell as an interrupt, for its damage. */
export async function burst(play: Play): Promise<void> {
  const { creature: caster, table } = play;
  const marker = sustainedBy(caster);
  const blast = marker?.sustains?.burst;
  if (!marker || !blast) refuse("Refuse.EffectGone");
  table.require(canReact(caster), "Refuse.CannotReact", { name: mention(caster) });
  play.headline(marker.name, marker.img);
  react(play, caster, "interrupt");
  const victims = bearersOf(table, marker);
  const { total } = await play.roll(caster, {
    kind: "damage",
    label: text(`Damage.${blast.type}`),
    ...amountOf(blast.damage, marker),
  });
  const parts = [{ amount: Math.max(1, total), type: blast.type, magical: true }];
  play.pay({ kind: "dropEffect", who: caster.id, effect: marker.id });
  for (const { id } of victims) play.cause({ kind: "hurt", who: id, verdict: text("Row.Hit"), parts });
}
