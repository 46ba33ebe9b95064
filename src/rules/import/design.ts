// A corrected monster, as this game's data.
import { MONSTER_HIT_DIE } from "../creatures/monsters";
import { die, requireFormula } from "../dice/formula";
import type { Effect } from "../effects/kind";
import { cleanDice } from "./dice";
import { plainHitDice } from "./hit-dice";
import { moraleInSix } from "./morale";
import type { Proposal, ProposedAttack } from "./proposal";
import { ridersOf } from "./riders";
import type { RosterEntry } from "./roster";

export interface DesignedAttack {
  /** With no damage it is an ability, and with no effects either it is left for the GM to play. */
  type: "weapon" | "crystal" | "feature";
  damage: string | null;
  /** Its words, which its effects may cover only in part. */
  effect: string;
  effects: Effect[];
}

export function designOfAttack({ name, damage: typed }: ProposedAttack): DesignedAttack {
  // Words that start with a figure, such as "20' range", are no damage.
  const [first = "", ...rest] = typed.split(" + ");
  const damage = cleanDice(first);
  const effect = damage ? rest.join(" + ") : typed;
  const effects = ridersOf({ name, damage, effect });
  return { type: damage ? "weapon" : effects.length ? "crystal" : "feature", damage, effect, effects };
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
