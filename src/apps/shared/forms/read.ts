// What a user typed into a field, as the values to store or the action to take.
import { FormulaField, StockField } from "../../../data/fields";
import { nodeAt, type SchemaNode } from "../../../foundry/schema";
import type { Adjustment, Pool } from "../../../rules/creatures/typed";
import { formatFormula, parseFormula, requireFormula, requireStockable } from "../../../rules/dice/formula";
import { valueAt } from "../../../rules/engine/differences";
import { addExactly, isWholeSilver } from "../../../rules/money";
import { refuse } from "../../../rules/refusal";
import { parseHitDice, parseNumber } from "../../../rules/typed-number";
import { labelOf } from "./describe";
import type { Editable } from "./edit";

export interface Typed extends Pick<HTMLInputElement, "type" | "value" | "checked"> {
  path: string;
}

const MAX_TEXT = 200;
const POOLS: Record<string, Pool> = {
  "system.hp.value": "hp",
  "system.hp.max": "maxHP",
  "system.mana.value": "mana",
  "system.gold": "gold",
  "system.xp": "xp",
  "system.level": "level",
};
const MONEY = /\.(gold|price|upkeep)$/;
/** In these a signed number adds or subtracts. Elsewhere, as in a bonus, the sign is part of the value. */
const COUNTS = /\.(value|max|temp|gold|xp|level|quantity|price|tally|points|magicPoints|clock|torch|wear|lost)$/;
const DIE_SIZES = /\.(hitDie|magicDie)$/;

function requireInRange({ integer, min = 0, max = Infinity }: SchemaNode, path: string, value: number): number {
  const about = { field: labelOf(path), value };
  if (integer && !Number.isInteger(value)) refuse("Input.NotWhole", about);
  if (MONEY.test(path) && !isWholeSilver(value)) refuse("Refuse.BadMoney", about);
  if (value < min || value > max) refuse("Input.OutOfRange", { ...about, min, max });
  return value;
}

function readNumber(document: Editable, node: SchemaNode, { path, value: typed }: Typed): Reading {
  if (!typed.trim() && node.nullable) return { values: { [path]: null } };
  const dice = path === "system.hitDice" && parseHitDice(typed);
  if (dice) {
    const values = {
      [path]: dice.count,
      ...(dice.modifier !== undefined && { "system.hitDiceModifier": dice.modifier }),
    };
    for (const [field, value] of Object.entries(values))
      requireInRange(nodeAt(document.system.schema, field) ?? node, field, value);
    return { values };
  }

  const [die] = (DIE_SIZES.test(path) && parseFormula(typed)?.dice) || [];
  const { value, signed } =
    (die?.count === 1 ? { value: die.faces, signed: false } : parseNumber(typed)) ??
    refuse("Input.NotNumber", { field: labelOf(path), value: typed.slice(0, 40) });
  const pool = document.documentName === "Actor" && !document.pack ? POOLS[path] : undefined;
  // A monster's maximum is part of its design, and not something that happens at the table.
  const played = pool === "maxHP" && document.type === "monster" ? undefined : pool;
  const adds = signed && COUNTS.test(path) && (node.min ?? 0) >= 0;
  if (played && adds) return { pool: played, by: value };
  const total = requireInRange(node, path, adds ? addExactly(Number(valueAt(document._source, path)), value) : value);
  return played ? { pool: played, to: total } : { values: { [path]: total } };
}

function readFormula(node: FormulaField, { path, value }: Typed): string {
  if (!value.trim()) return "";
  const formula = requireFormula(value, labelOf(path));
  if (node instanceof StockField) requireStockable(value, labelOf(path));
  return formatFormula(formula);
}

export type Reading = { values: Record<string, unknown> } | Adjustment;

export function readField(document: Editable, typed: Typed): Reading {
  const { path, type, value, checked } = typed;
  const node = nodeAt(document.system.schema, path);
  if (type === "checkbox") {
    const others = node?.element && (valueAt(document._source, path) as string[]).filter((other) => other !== value);
    return { values: { [path]: others ? [...others, ...(checked ? [value] : [])] : checked } };
  }
  if (node instanceof foundry.data.fields.NumberField) return readNumber(document, node, typed);
  if (node instanceof FormulaField) return { values: { [path]: readFormula(node, typed) } };
  if (type === "text" && value.length > MAX_TEXT) refuse("Input.TooLong", { field: labelOf(path), max: MAX_TEXT });
  if (path === "name" && !value.trim()) refuse("Input.NoName");
  return { values: { [path]: value } };
}
