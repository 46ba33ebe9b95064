import { say } from "../../actions/wording";
import { FormulaField } from "../../data/fields";
import { t, warn } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import type { Pool } from "../../rules/creatures/adjust";
import { formatFormula, requireFormula } from "../../rules/dice/formula";
import { valueAt } from "../../rules/engine/differences";
import { isWholeSilver } from "../../rules/money";
import { asRefused, refuse } from "../../rules/refusal";
import { parseNumber } from "../../rules/typed-number";
import { act } from "../kit/act";
import { labelOf, type SchemaNode } from "./describe";

export type Editable = Actor.Implementation | Item.Implementation;

const MAX_TEXT = 200;
const POOLS: Record<string, Pool> = { "system.hp.value": "hp", "system.mana.value": "mana", "system.gold": "gold" };
const MONEY = /\.(gold|price|upkeep)$/;

export const schemaOf = (document: Editable): SchemaNode => document.system.schema;

const nodeAt = (document: Editable, path: string): SchemaNode | undefined =>
  path
    .split(".")
    .slice(1)
    .reduce<SchemaNode | undefined>((node, key) => node?.element ?? node?.fields?.[key], schemaOf(document));

export const storedAt = (document: Editable, path: string): unknown => valueAt(document._source, path);

/** Saves one field. A value inside a list is saved with its whole list, since Foundry replaces lists. */
export async function save(document: Editable, path: string, value: unknown): Promise<void> {
  const [, listPath, inner] = /^(.*?)\.(\d+(?:\..*)?)$/.exec(path) ?? [];
  if (!listPath || !inner) {
    await document.update(patch({ [path]: value }));
    return;
  }
  const list = structuredClone(storedAt(document, listPath));
  const keys = inner.split(".");
  const last = keys.pop() ?? "";
  Object.assign((keys.length ? valueAt(list, keys.join(".")) : list) as object, { [last]: value });
  await save(document, listPath, list);
}

function readNumber(node: SchemaNode, path: string, typed: string, ceiling?: number): number | null {
  if (!typed.trim() && node.nullable) return null;
  const about = { field: labelOf(path), value: typed.slice(0, 40) };
  const { value } = parseNumber(typed) ?? refuse("Input.NotNumber", about);
  if (node.integer && !Number.isInteger(value)) refuse("Input.NotWhole", about);
  if (MONEY.test(path) && !isWholeSilver(value)) refuse("Refuse.BadMoney", about);
  const { min = 0, max = Infinity } = node;
  if (value < min || value > (ceiling ?? max)) refuse("Input.OutOfRange", { ...about, min, max: ceiling ?? max });
  return value;
}

function readValue(document: Editable, path: string, input: HTMLInputElement): unknown {
  const node = nodeAt(document, path);
  if (input.type === "checkbox") {
    if (!node?.element) return input.checked;
    const others = (storedAt(document, path) as string[]).filter((value) => value !== input.value);
    return input.checked ? [...others, input.value] : others;
  }
  const { value } = input;
  if (node instanceof FormulaField) return value.trim() && formatFormula(requireFormula(value, labelOf(path)));
  if (node instanceof foundry.data.fields.NumberField) {
    const ceiling =
      path in POOLS && path.endsWith(".value") ? Number(valueAt(document, path.replace(/value$/, "max"))) : 0;
    return readNumber(node, path, value, ceiling || undefined);
  }
  if (input.type === "text" && value.length > MAX_TEXT)
    refuse("Input.TooLong", { field: labelOf(path), max: MAX_TEXT });
  if (path === "name" && !value.trim()) refuse("Input.NoName");
  return value;
}

/** Submits only the field that changed. A signed number in HP, mana or gold is an action instead. */
export async function submitField(document: Editable, input: HTMLInputElement): Promise<void> {
  const path = input.getAttribute("name") ?? "";
  const pool = POOLS[path];
  const change = pool && parseNumber(input.value);
  if (pool && change?.signed) {
    await act({ action: "adjust", actor: document.uuid, pool, by: change.value });
    return;
  }
  try {
    await save(document, path, readValue(document, path, input));
  } catch (error) {
    warn(t("Input.Kept", { reason: say(asRefused(error).refused) }));
  }
}

export function addEntry(document: Editable, path: string): Promise<void> {
  return save(document, path, [
    ...(storedAt(document, path) as unknown[]),
    nodeAt(document, `${path}.0`)?.getInitialValue({}),
  ]);
}

export function removeEntry(document: Editable, entryPath: string): Promise<void> {
  const [, path = "", index] = /^(.*)\.(\d+)$/.exec(entryPath) ?? [];
  return save(document, path, (storedAt(document, path) as unknown[]).toSpliced(Number(index), 1));
}
