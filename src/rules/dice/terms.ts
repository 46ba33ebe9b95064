import type { Label } from "../text";

/** One named part of a number, so that every total can explain itself. */
export interface Term {
  label: Label;
  value: number;
}

export const term = (label: Label, value: number): Term => ({ label, value });

export const sum = (terms: readonly Term[]): number => terms.reduce((total, { value }) => total + value, 0);

export const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);
