// Each of the magic rules has its own pool. `mana` is the one in force, and the others wait as what was spent.
import type { Character } from "../creatures/types";

interface PoolSwitch {
  from: string;
  to: string;
  /** The maximums under the rules that are being left, and under those that are coming. */
  formerMax: number;
  max: number;
}

export function switchPool(person: Character, { from, to, formerMax, max }: PoolSwitch): Character {
  const { mana, spentUnder } = person;
  return {
    ...person,
    mana: { ...mana, value: Math.max(0, max - (spentUnder[to] ?? 0)) },
    spentUnder: { ...spentUnder, [from]: Math.max(0, formerMax - mana.value), [to]: 0 },
  };
}
