import { text } from "../text";
import { isAdvanced } from "./armour";
import type { QuestionList } from "./questions";
import type { Printed } from "./runs";
import { typedWhole } from "./typed";

const MIN_MORALE = 2;
const MAX_MORALE = 12;

export const typedMorale = (typed: string): number => typedWhole("morale", typed, MIN_MORALE, MAX_MORALE);

/** The second edition rolls 2d10, and writes "Steady (11-12)". This keeps about the same odds on 2d6. */
const fromTwenty = (morale: number): number =>
  Math.max(MIN_MORALE, Math.min(MAX_MORALE, Math.round(morale * 0.6 + 0.3)));

export function readMorale(values: Printed, asker: QuestionList): number | null {
  const [, word, low, high = low] = /^(\p{L}+ \()?(\d+(?:[.,]\d(?!\d))?)(?:-(\d+))?/u.exec(values.morale ?? "") ?? [];
  if (low === undefined) return null;
  const morale = Number(low);
  if ((word !== undefined || isAdvanced(values)) && morale <= 20) return fromTwenty((morale + Number(high)) / 2);
  return Number.isInteger(morale) && morale >= MIN_MORALE && morale <= MAX_MORALE
    ? morale
    : (asker.askTyped("morale", text("Import.AskMorale", { value: low.slice(0, 9) }), typedMorale) ?? null);
}

const MORALE_IN_SIX = [4, 4, 1, 1, 1, 2, 3, 3, 4, 5, 5, 5, 6];

/** From the 2-12 scale. Blank is average. */
export const moraleInSix = (morale: number | null): number => MORALE_IN_SIX[morale ?? 0] ?? 4;
