// What a user typed into a field, as the values to store or the action to take.
import { say } from "../../../actions/cards/wording";
import { MAX_SPEECH } from "../../../rules/campaign/dialogue";
import type { Adjustment, Pool } from "../../../rules/creatures/typed";
import { formatFormula, parseFormula, requireFormula, requireStockable } from "../../../rules/dice/formula";
import { withRangeAsDice } from "../../../rules/dice/ranges";
import { formatScaling, requireScaling, scaleLabel, SCALES } from "../../../rules/dice/scaling";
import { addExactly, isWholeSilver } from "../../../rules/money";
import { refuse } from "../../../rules/refusal";
import type { Field, NumberField } from "../../../rules/schema/fields";
import { PREPARED } from "../../../rules/schema/prepared-types";
import { valueAt } from "../../../rules/schema/values";
import { plainName } from "../../../rules/text";
import { parseHitDice, requireNumber, requireWithin } from "../../../rules/typed-number";
import { isOneOf } from "../../../rules/vocabulary";
import { fieldIn, labelOf, type Editable } from "./fields";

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
function requireInRange(field: Field & NumberField, path: string, value: number): number {
  const label = labelOf(field, path);
  if (field.unit === "money" && !isWholeSilver(value)) refuse("Refuse.BadMoney", { field: label, value });
  return requireWithin(value, field, label);
}

function readNumber(document: Editable, field: Field & NumberField, { path, value: typed }: Typed): Reading {
  if (!typed.trim() && field.nullable) return { values: { [path]: null } };
  if (path === "system.hitDice") {
    const dice = parseHitDice(typed);
    // "1-4" is a range, where "1-1" is a die less one.
    if (!dice || (dice.modifier ?? 0) < -Math.max(1, dice.count)) refuse("Input.NotHitDice", { value: typed });
    const values = {
      [path]: dice.count,
      "system.hitDiceModifier": dice.modifier ?? 0,
    };
    for (const [own, value] of Object.entries(values)) {
      const limits = fieldIn(document, own);
      if (limits?.kind === "number") requireInRange(limits, own, value);
    }
    return { values };
  }
  const [die] = (field.unit === "die" && parseFormula(typed)?.dice) || [];
  const { value, signed } =
    die?.count === 1 ? { value: die.faces, signed: false } : requireNumber(typed, labelOf(field, path));

  const pool =
    document.documentName === "Actor" && !document.pack && !isOneOf(PREPARED, document.type) ? POOLS[path] : undefined;
  // A monster's maximum is part of its design, and not something that happens at the table.
  const played = pool === "maxHP" && document.type === "monster" ? undefined : pool;
  // In a bonus, the sign is part of the value.
  const adds = signed && (field.counted ?? field.relative ?? false);
  if (played && adds) return { pool: played, by: value };
  const total = requireInRange(field, path, adds ? addExactly(Number(valueAt(document._source, path)), value) : value);
  return played ? { pool: played, to: total } : { values: { [path]: total } };
}

/** Rows write "1d4+INT", in the user's language, for what is stored as "1d4+@int". */
function withScalesNamed(typed: string): string {
  const scaleCalled = (word: string) =>
    SCALES.find((by) => [by, plainName(say(scaleLabel(by)))].includes(plainName(word)));
  return typed.replace(/(?<![@\p{L}])(?!d\d|[x×])\p{L}{2,}/giu, (word) => {
    const scale = scaleCalled(word);
    return scale ? `@${scale}` : word;
  });
}

function readFormula(field: Field & { kind: "formula" }, typed: Typed): string {
  const label = labelOf(field, typed.path);
  const value = withRangeAsDice(field.use === "scaling" ? withScalesNamed(typed.value) : typed.value);
  if (!value.trim()) return "";
  if (field.use === "scaling") return formatScaling(requireScaling(value, label));
  if (field.use === "stock") requireStockable(value, label);
  return formatFormula(requireFormula(value, label));
}

export type Reading = { values: Record<string, unknown> } | Adjustment;

export function readField(document: Editable, typed: Typed): Reading {
  const { path, type, value, checked } = typed;
  const field = fieldIn(document, path);
  if (type === "checkbox") {
    const others =
      field?.kind === "list" && (valueAt(document._source, path) as string[]).filter((other) => other !== value);
    return { values: { [path]: others ? [...others, ...(checked ? [value] : [])] : checked } };
  }
  if (field?.kind === "number") return readNumber(document, field, typed);
  if (field?.kind === "formula") return { values: { [path]: readFormula(field, typed) } };
  const max = field?.long ? MAX_SPEECH : MAX_TEXT;
  if (type === "text" && value.length > max) refuse("Input.TooLong", { field: labelOf(field, path), max });
  if (path === "name" && !value.trim()) refuse("Input.NoName");
  return { values: { [path]: value } };
}
