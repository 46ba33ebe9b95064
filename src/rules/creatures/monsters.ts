import { die, type Formula } from "../dice/formula";
import { signed } from "../dice/terms";
import type { Creature } from "./types";

export const MONSTER_HIT_DIE = 8;

export const NO_ABILITIES: Creature["abilities"] = Object.freeze({ str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 });

export interface HitDice {
  hitDice: number;
  hitDiceModifier: number;
}

/** Whole hit dice are d8s, and a fraction is a smaller die: half a hit die is a d4. */
export function hitPointFormula({ hitDice, hitDiceModifier }: HitDice): Formula {
  const count = Math.floor(hitDice);
  const part = Math.round((hitDice - count) * MONSTER_HIT_DIE);
  return {
    dice: [...(count ? [die(MONSTER_HIT_DIE, count)] : []), ...(part ? [die(part)] : [])],
    flat: hitDiceModifier,
  };
}

export function rollMonsterHitPoints(monster: HitDice, throwDie: (faces: number) => number): number {
  const { dice, flat } = hitPointFormula(monster);
  const faces = dice.flatMap(({ count, faces }) => Array.from({ length: count }, () => throwDie(faces)));
  return Math.max(
    1,
    faces.reduce((total, face) => total + face, flat),
  );
}

export const averageHitPoints = (monster: HitDice): number =>
  Math.floor(rollMonsterHitPoints(monster, (faces) => (faces + 1) / 2));

/** As a bestiary writes them: "3+2". */
export const writtenHitDice = ({ hitDice, hitDiceModifier }: HitDice): string =>
  `${hitDice}${hitDiceModifier ? signed(hitDiceModifier) : ""}`;
