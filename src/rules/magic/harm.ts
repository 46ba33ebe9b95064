import { CHECK_TARGET, checkTerms, D20, passes, resistanceTerms, situational } from "../checks/checks";
import { hitsDouble } from "../combat/blow";
import type { DamagePart } from "../combat/damage";
import { engage } from "../combat/positions";
import { hasSpent } from "../combat/spending";
import { bareCondition, has, isDown } from "../creatures/conditions";
import { modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import type { Rolled } from "../dice/dice";
import { sum, term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import { text } from "../text";
import { absorbedByArmed, isAbsorbable } from "./absorb";
import { enchant, type Casting } from "./enchantments";
import { amountOf, spellCheckTerms, spellDamage } from "./spell-numbers";

/** After a casting roll each target saves, in place of the spell check. A chain keeps its checks. */
const isSavedAgainst = ({ power, options }: Casting): boolean => options.degree !== undefined && !power.spell.chain;

async function overcomes(context: ActionContext, casting: Casting, target: Creature, total: number): Promise<boolean> {
  const { power } = casting;
  const { conditions, damage, damageType } = power.spell;
  const help = [
    ...modifierTerms(target, "magicDefense"),
    ...resistanceTerms(target, [...conditions, ...(damage ? [damageType] : [])]),
  ];
  if (isSavedAgainst(casting)) return !(await passes(context, target, "wis", "save", help, total));
  if (target.magicDefense !== null) return total >= target.magicDefense + sum(help);
  const terms = [...checkTerms(target, "wis", "save"), ...help];
  return (
    total >= (await context.roll(target, { kind: "plain", label: text("Roll.MagicDefense"), dice: D20, terms })).total
  );
}

function rollCheck(context: ActionContext, casting: Casting): Promise<Rolled> {
  const { caster, power, options } = casting;
  if (isSavedAgainst(casting))
    return Promise.resolve({
      total: CHECK_TARGET + (options.degree ?? 0) + sum(situational(options.modifier)),
      faces: [],
    });
  const terms = [...spellCheckTerms(context.rules, caster, power), ...situational(options.modifier)];
  return context.roll(caster, { kind: "spell", label: text("Roll.SpellCheck"), dice: D20, terms });
}

async function rollParts(
  context: ActionContext,
  { caster, power, options }: Casting,
  formula: string,
): Promise<DamagePart[]> {
  if (!formula) return [];
  const type = power.spell.damageType;
  const { dice, terms } = spellDamage(context.rules, caster, power, formula);
  const { total } = await context.roll(caster, {
    kind: "damage",
    label: text(`Damage.${type}`),
    dice,
    terms: [
      ...terms,
      ...situational(options.damageModifier),
      ...(options.degree ? [term(text("Term.Degree"), options.degree)] : []),
    ],
  });
  return [{ amount: Math.max(1, total), type, magical: true }];
}

async function leech(context: ActionContext, { caster, power }: Casting, target: Creature): Promise<void> {
  const use = `leech:${target.id}`;
  if (!power.spell.leech || target.side === caster.side || hasSpent(caster, use) || isDown(target)) return;
  const { total } = await context.roll(caster, {
    kind: "plain",
    label: text("Row.TempMana"),
    ...amountOf(power.spell.leech, power),
  });
  context.onConfirm({ kind: "spend", who: caster.id, use, per: "fight", once: true });
  context.onConfirm({ kind: "gainTemporaryMana", who: caster.id, amount: Math.max(0, total) });
}

/** Lands the spell on one target. True if it hit. */
async function strike(
  context: ActionContext,
  casting: Casting,
  target: Creature,
  check: Rolled,
  parts: DamagePart[],
): Promise<boolean> {
  const { spell } = casting.power;
  const hit = await overcomes(context, casting, target, check.total);
  check.success = hit || check.success === true;
  if (hit) await leech(context, casting, target);
  if (parts.length && (hit || spell.half)) {
    const open = casting.power.type === "crystal" && isAbsorbable(spell) && target.side !== casting.caster.side;
    const absorbed = open ? await absorbedByArmed(context, target, check.total) : false;
    const absorbable = absorbed === undefined ? check.total : undefined;
    if (!absorbed)
      context.onConfirm({
        kind: "hurt",
        who: target.id,
        verdict: text(hit ? "Row.Hit" : "Row.Half"),
        parts,
        half: !hit,
        doubled: hit && hitsDouble(casting.caster),
        absorbable,
      });
  } else if (!hit) context.note(target, text("Row.Miss"));
  if (spell.ice) context.onConfirm({ kind: "afflict", who: target.id, effect: bareCondition("chilled", "turnEnd") });
  if (hit && isOffensiveUse(casting) && !isDown(target)) {
    enchant(context, casting, target);
    if (spell.cures.length) context.onConfirm({ kind: "cure", who: target.id, conditions: spell.cures });
  }
  return hit;
}

/** A helpful spell that burns the undead leaves none of its blessings on them. */
const isOffensiveUse = ({ power: { spell } }: Casting): boolean => spell.undeadDamage === "";

/** One check and one damage roll, compared with each target. A chain checks anew for each, until one misses. */
export async function harm(
  context: ActionContext,
  casting: Casting,
  targets: Creature[],
  formula: string,
): Promise<void> {
  const { caster, power } = casting;
  const { chain, onlyTag } = power.spell;
  let check = await rollCheck(context, casting);
  const parts = await rollParts(context, casting, formula);
  for (const [index, target] of targets.entries()) {
    if (onlyTag && !target.tags.includes(onlyTag)) {
      context.note(target, text("Row.Unharmed"));
      continue;
    }
    if (chain && index > 0) check = await rollCheck(context, casting);
    if (!(await strike(context, casting, target, check, parts)) && chain) break;
  }
  if (!targets.length) return;
  engage(context, caster);
  if (has(caster, "invisible")) context.onConfirm({ kind: "cure", who: caster.id, conditions: ["invisible"] });
}
