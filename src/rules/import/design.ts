// A corrected monster, as this game's data.
import { MONSTER_HIT_DIE } from "../creatures/monsters";
import { die, requireFormula } from "../dice/formula";
import type { Effect } from "../effects/kind";
import type { DamageType } from "../vocabulary";
import { cleanDice } from "./dice";
import { plainHitDice } from "./hit-dice";
import { moraleInSix } from "./morale";
import type { Proposal, ProposedAttack } from "./proposal";
import { elementIn, ridersOf } from "./riders";
import type { RosterEntry } from "./roster";
import { isBlowWord, isWeaponWord } from "./words";

export interface DesignedAttack {
  /** A blow rolls to hit, even if it deals no damage. Anything else with no damage is an ability, and with no effects either it is left for the GM to play. */
  type: "weapon" | "crystal" | "feature";
  damage: string | null;
  damageType: DamageType;
  /** Its words, which its effects may cover only in part. */
  effect: string;
  effects: Effect[];
}

export function designOfAttack({ name, damage: typed, damageType, count }: ProposedAttack): DesignedAttack {
  // Words that start with a figure, such as "20' range", are no damage.
  const [first = "", ...rest] = typed.split(" + ");
  const damage = cleanDice(first);
  const words = damage ? rest.join(" + ") : typed;
  // "1d6 fire" was typed over the damage.
  const element = damage && /^\p{L}+$/u.test(words) ? elementIn(words) : undefined;
  const effect = element ? "" : words;
  const effects = ridersOf({ name, damage, effect });
  const isBlow =
    !name || Number(count) > 1 || isBlowWord(name) || isWeaponWord(name) || /touch|grasp|tongue/i.test(name);
  const type = damage || (effects.length && isBlow) ? "weapon" : effects.length ? "crystal" : "feature";
  return { type, damage, damageType: element ?? damageType, effect, effects };
}

/** The item that an attack becomes. It is never loot, but one that was made can be sundered. */
export function itemOfAttack(attack: ProposedAttack): { type: DesignedAttack["type"]; system: object } {
  const { type, damage, damageType, effects } = designOfAttack(attack);
  if (type === "feature") return { type, system: {} };
  const system = { effects, price: 0, encumbers: false };
  if (type === "crystal") return { type, system };
  const { name, count, routine, ranged } = attack;
  const isMade = isWeaponWord(name) && !/rock|boulder/i.test(name);
  const properties = [...(isMade ? [] : ["natural"]), ...(ranged ? ["ranged"] : [])];
  const strikes = Number(count);
  return {
    type,
    system: { ...system, damage: damage ?? "", damageType, strikes, routine: Number(routine), properties },
  };
}

/** Hit dice here are d8s, so other dice become a modifier that keeps their average. */
function hitDiceOf(typed: string): { hitDice: number; hitDiceModifier: number; fixed?: number } {
  const { hd = 0, hdMod = 0, hp, hpFormula } = plainHitDice(typed) ?? {};
  const [{ count, faces } = die(MONSTER_HIT_DIE)] = hpFormula ? requireFormula(hpFormula, typed).dice : [];
  if (hpFormula && (hd ?? 0) < 1) return { hitDice: faces / MONSTER_HIT_DIE, hitDiceModifier: hdMod };
  return { hitDice: hd ?? 0, hitDiceModifier: hdMod + Math.round((count * (faces - MONSTER_HIT_DIE)) / 2), fixed: hp };
}

export function designOf({ ac, hd, hp, morale, appearing, tags, weak, resist, immune, conditions }: Proposal) {
  const { fixed, ...dice } = hitDiceOf(hd);
  const max = hp ? Number(hp) : fixed;
  return {
    ac: Number(ac),
    ...dice,
    morale: moraleInSix(morale ? Number(morale) : null),
    ...(max && { fixedHitPoints: true, hp: { value: max, max } }),
    appearing,
    tags,
    defenses: { weak, resist, immune, conditions },
  };
}

export const isComplete = ({ proposal, read }: RosterEntry): boolean =>
  [proposal.name, proposal.ac, proposal.hd].every(Boolean) &&
  !read.questions.some(({ choices, answer, preselected }) => choices.length > 0 && !answer && !preselected);
