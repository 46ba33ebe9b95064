// What the GM types over a value, or in answer to a question.
import { refuse } from "../refusal";
import { text, type Text } from "../text";
import { requireNumber, requireWithin } from "../typed-number";
import { cleanPaste } from "./clean";

export const LONGEST_VALUE = 200;

export const fieldLabel = (field: string): Text => text(`Import.Field.${field}`);

export const unreadable = (field: string, value: string): never => refuse(`Import.Bad.${field}`, { value });

export const cleanTyped = (typed: string, field: Text): string =>
  typed.length > LONGEST_VALUE ? refuse("Input.TooLong", { field, max: LONGEST_VALUE }) : cleanPaste(typed);

export function typedWhole(field: string, typed: string, min: number, max: number): number {
  const label = fieldLabel(field);
  return requireWithin(requireNumber(typed, label).value, { whole: true, min, max }, label);
}
