/** The most that any count may reach. */
export const MAX_AMOUNT = 1_000_000_000;

/** Money is worked in whole silver, so that it never drifts. */
export const toSilver = (gold: number): number => Math.round(gold * 10);
export const toGold = (silver: number): number => silver / 10;

/** Adds two stored numbers. None is finer than a tenth. */
export const addExactly = (a: number, b: number): number => toGold(toSilver(a) + toSilver(b));

export const isWholeSilver = (gold: number): boolean => Math.abs(gold * 10 - toSilver(gold)) < 1e-4;
