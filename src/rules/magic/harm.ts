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
import type { Play } from "../engine/play";
import { text } from "../text";
import { absorbedByArmed, isAbsorbable } from "./absorb";
import { enchant, type Casting } from "./enchantments";
import { amountOf, spellCheckTerms, spellDamage } from "./spell-numbers";

/** After a casting roll each target saves, in place of the spell check. A chain keeps its checks. */
const isSavedAgainst = ({ power, options }: Casting): boolean => options.degree !== undefined && !power.spell.chain;

async function overcomes(play: Play, casting: Casting, target: Creature, total: number): Promise<boolean> {
  const { power } = casting;
  const { conditions, damage, damageType } = power.spell;
  const help = [
    ...modifierTerms(target, "magicDefense"),
    ...resistanceTerms(target, [...conditions, ...(damage ? [damageType] : [])]),
  ];
  if (isSavedAgainst(casting)) return !(await passes(play, target, "wis", "save", help, total));
  if (target.magicDefense !== null) return total >= target.magicDefense + sum(help);
  const terms = [...checkTerms(target, "wis", "save"), ...help];
  return (
    total >= (await play.roll(target, { kind: "plain", label: text("Roll.MagicDefense"), dice: D20, terms })).total
  );
}

function rollCheck(play: Play, casting: Casting): Promise<Rolled> {
  const { caster, power, options } = casting;
  if (isSavedAgainst(casting))
    return Promise.resolve({
      total: CHECK_TARGET + (options.degree ?? 0) + sum(situational(options.modifier)),
      faces: [],
    });
  const terms = [...spellCheckTerms(play.rules, caster, power), ...situational(options.modifier)];
  return play.roll(caster, { kind: "spell", label: text("Roll.SpellCheck"), dice: D20, terms });
}

async function rollParts(play: Play, { caster, power, options }: Casting, formula: string): Promise<DamagePart[]> {
  if (!formula) return [];
  const type = power.spell.damageType;
  const { dice, terms } = spellDamage(play.rules, caster, power, formula);
  const { total } = await play.roll(caster, {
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

async function leech(play: Play, { caster, power }: Casting, target: Creature): Promise<void> {
  const use = `leech:${target.id}`;
  if (!power.spell.leech || target.side === caster.side || hasSpent(caster, use) || isDown(target)) return;
  const { total } = await play.roll(caster, {
    kind: "plain",
    label: text("Row.TempMana"),
    ...amountOf(power.spell.leech, power),
  });
  play.cause({ kind: "spend", who: caster.id, use, per: "fight", once: true });
  play.cause({ kind: "gainTemporaryMana", who: caster.id, amount: Math.max(0, total) });
}

/** Lands the spell on one target. True if it hit. */
async function strike(
  play: Play,
  casting: Casting,
  target: Creature,
  check: Rolled,
  parts: DamagePart[],
): Promise<boolean> {
  const { spell } = casting.power;
  const hit = await overcomes(play, casting, target, check.total);
  check.success = hit || check.success === true;
  if (hit) await leech(play, casting, target);
  if (parts.length && (hit || spell.half)) {
    const open = casting.power.type === "crystal" && isAbsorbable(spell) && target.side !== casting.caster.side;
    const absorbed = open ? await absorbedByArmed(play, target, check.total) : false;
    const absorbable = absorbed === undefined ? check.total : undefined;
    if (!absorbed)
      play.cause({
        kind: "hurt",
        who: target.id,
        verdict: text(hit ? "Row.Hit" : "Row.Half"),
        parts,
        half: !hit,
        doubled: hit && hitsDouble(casting.caster),
        absorbable,
      });
  } else if (!hit) play.note(target, text("Row.Miss"));
  if (spell.ice) play.cause({ kind: "afflict", who: target.id, effect: bareCondition("chilled", "turnEnd") });
  if (hit && isOffensiveUse(casting) && !isDown(target)) {
    enchant(play, casting, target);
    if (spell.cures.length) play.cause({ kind: "cure", who: target.id, conditions: spell.cures });
  }
  return hit;
}

/** A helpful spell that burns the undead leaves none of its blessings on them. */
const isOffensiveUse = ({ power: { spell } }: Casting): boolean => spell.undeadDamage === "";

/** One check and one damage roll, compared with each target. A chain checks anew for each, until one misses. */
export async function harm(play: Play, casting: Casting, targets: Creature[], formula: string): Promise<void> {
  const { caster, power } = casting;
  const { chain, onlyTag } = power.spell;
  let check = await rollCheck(play, casting);
  const parts = await rollParts(play, casting, formula);
  for (const [index, target] of targets.entries()) {
    if (onlyTag && !target.tags.includes(onlyTag)) {
      play.note(target, text("Row.Unharmed"));
      continue;
    }
    if (chain && index > 0) check = await rollCheck(play, casting);
    if (!(await strike(play, casting, target, check, parts)) && chain) break;
  }
  if (!targets.length) return;
  engage(play, caster);
  if (has(caster, "invisible")) play.cause({ kind: "cure", who: caster.id, conditions: ["invisible"] });
}
