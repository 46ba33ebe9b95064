import { FormulaField } from "../../../data/fields";
import { hasText, t } from "../../../foundry/i18n";
import type { SchemaNode } from "../../../foundry/schema";

const { ArrayField, BooleanField, NumberField, SchemaField } = foundry.data.fields;

export interface FieldView {
  /** One of these is true, so that the template can branch on it. */
  is: Partial<Record<"text" | "number" | "tick" | "select" | "ticks" | "list" | "group", true>>;
  path: string;
  label: string;
  hint?: string;
  value?: unknown;
  options?: { value: string; label: string; on: boolean }[];
  children?: FieldView[];
}

/** A field goes by the last name in its path, whichever type it is on. */
const nameOf = (path: string): string => path.split(".").findLast((key) => Number.isNaN(Number(key))) ?? "";

export const labelOf = (path: string): string => t(`Field.${nameOf(path)}`);

const optionsOf = ({ choices = {}, blank }: SchemaNode, chosen: unknown[]) =>
  [
    ...(blank ? [["", t("Sheet.None")]] : []),
    ...Object.entries(choices).map(([value, key]) => [value, game.i18n.localize(key)]),
  ].map(([value = "", label = ""]) => ({ value, label, on: chosen.includes(value) }));

function describeField(node: SchemaNode, value: unknown, path: string, omit: readonly string[]): FieldView {
  const hintKey = hasText(`Hint.${nameOf(path)}`)
    ? `Hint.${nameOf(path)}`
    : node instanceof FormulaField && "Hint.formula";
  const base = { path, label: labelOf(path), hint: hintKey ? t(hintKey) : undefined };
  const { element } = node;
  if (node instanceof SchemaField)
    return { ...base, is: { group: true }, children: describeFields(node, value as object, path, omit) };
  if (node instanceof ArrayField && element) {
    const values = value as unknown[];
    if (element.choices) return { ...base, is: { ticks: true }, options: optionsOf(element, values) };
    return {
      ...base,
      is: { list: true },
      children: values.map((entry, index) => describeField(element, entry, `${path}.${index}`, [])),
    };
  }
  if (node instanceof BooleanField) return { ...base, is: { tick: true }, value };
  if (node.choices) return { ...base, is: { select: true }, options: optionsOf(node, [value]) };
  return { ...base, is: { text: true, ...(node instanceof NumberField && { number: true }) }, value: value ?? "" };
}

/** Inputs for every field of a schema, bound to its stored values so that no effect's bonus is ever saved. */
export function describeFields(
  schema: SchemaNode,
  source: object,
  path: string,
  omit: readonly string[] = [],
): FieldView[] {
  const views = Object.entries(schema.fields ?? {})
    .filter(([key]) => !omit.includes(key))
    .map(([key, node]) => describeField(node, (source as Record<string, unknown>)[key], `${path}.${key}`, omit));
  const isWide = ({ is }: FieldView): number => Number(Boolean(is.group ?? is.list ?? is.ticks));
  return views.sort((a, b) => isWide(a) - isWide(b));
}
