// Each of the magic rules has its own pool. `mana` is the one in force, and the others wait as what was spent.
import type { Draft } from "../engine/draft";

export interface PoolSwitch {
  who: string;
  from: string;
  to: string;
  /** The maximum under the rules that are being left. */
  formerMax: number;
}

export function switchPool(draft: Draft, { who, from, to, formerMax }: PoolSwitch): void {
  const { mana, spentUnder } = draft.person(who);
  spentUnder[from] = Math.max(0, formerMax - mana.value);
  mana.value = Math.max(0, mana.max - (spentUnder[to] ?? 0));
  spentUnder[to] = 0;
}
