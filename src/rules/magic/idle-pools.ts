// Each of the magic rules has its own pool. `mana` is the one in force, and the others wait as what was spent.
import { isPerson } from "../creatures/types";
import type { Draft } from "../engine/draft";
import type { MagicRules } from "../vocabulary";

export interface PoolSwitch {
  who: string;
  from: MagicRules;
  to: MagicRules;
  /** The maximum under the rules that are being left. */
  formerMax: number;
}

export function switchPool(draft: Draft, { who, from, to, formerMax }: PoolSwitch): void {
  const { mana, spentUnder } = draft.person(who);
  if (!spentUnder) return;
  spentUnder[from] = Math.max(0, formerMax - mana.value);
  mana.value = Math.max(0, mana.max - spentUnder[to]);
  spentUnder[to] = 0;
}

/** A night under one set of rules is a night under the others. Only a rest that refills mana clears them all. */
export function restPools(draft: Draft, { who, fully }: { who: string; fully: boolean }): void {
  const person = draft.actor(who);
  if (!isPerson(person) || !person.spentUnder) return;
  Object.assign(person.spentUnder, { crystals: 0, fudgeMagic: 0, ...(fully && { homunculiths: 0 }) });
  if (person.prayedOn) person.prayedOn = 0;
}
