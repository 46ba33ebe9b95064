import { text } from "../text";
import { parseNumber } from "../typed-number";
import { QuestionList } from "./questions";
import type { Printed } from "./runs";
import { typedWhole } from "./typed";

const MAX_AC = 50;
/** What a descending AC is taken from, in the basic and the advanced editions. */
const BASIC = 19;
const ADVANCED = 20;

export interface ArmourClass {
  ac: number | null;
  /** The printed AC, when it was taken to be descending. */
  descending?: number;
}

export const isAdvanced = (values: Printed): boolean =>
  values.advanced !== undefined || /^\d+"/.test(values.move ?? "");

const isAscending = ({ init, act, level, abilities, save = "" }: Printed): boolean =>
  (init ?? act ?? level ?? abilities) !== undefined || /^(Fort|Ref)/i.test(save);

const isBasic = ({ save = "", move = "", hoard }: Printed): boolean =>
  hoard !== undefined ||
  /^([FCMTDEH]|MU|Fighter|Cleric|Thief|NM)[: ]{0,2}\d*$/i.test(save) ||
  /\d' ?\(\d+'\)/.test(move);

/** What the block takes its AC from, if it prints a descending one. */
export function descendingBase({ ac, descending, source }: ArmourClass & { source: string }): number | undefined {
  const printed = descending ?? Number(/\b(?:AC|Armou?r Class) ?:?\s(-?\d+)/i.exec(source)?.[1]);
  return [BASIC, ADVANCED].find((base) => base - printed === ac && printed < 10);
}

/** An ascending AC, or a pair such as "5 [14]". With a `base`, one under 10 is descending, as in its block. */
export function typedAC(typed: string, base?: number): number {
  const { value = NaN } = parseNumber(typed) ?? {};
  if (base && value < 10) return typedWhole("ac", String(base - value), 0, MAX_AC);
  const paired = typed.includes("[") && readAC({ ac: typed }, new QuestionList("", {})).ac;
  return typedWhole("ac", paired ? String(paired) : typed, 0, MAX_AC);
}

export function readAC(values: Printed, asker: QuestionList): ArmourClass {
  const printed = values.ac ?? "";
  const [first, bracketed, aside] = (/^(-?\d{1,3})(?!\d)(?: ?\[(-?\d{1,3})\]| ?[(/](\d\d))?/.exec(printed) ?? [])
    .slice(1)
    .map((part?) => (part === undefined ? undefined : Number(part)));
  const choose = (key: string, ...options: number[]): number | null => {
    const choices = options.filter((option) => option >= 0).map(String);
    const answer = asker.askChoice("ac", text(key, { value: printed }), choices, choices[0]);
    return answer === undefined ? null : Number(answer);
  };
  if (first === undefined || first > MAX_AC || first < BASIC + 1 - MAX_AC)
    return {
      ac: asker.askTyped("ac", text(printed ? "Import.AskAC" : "Import.AskNoAC", { value: printed }), typedAC) ?? null,
    };
  const isPair = (second = NaN): boolean => [BASIC, ADVANCED].includes(first + second) && first <= second;
  if (bracketed !== undefined)
    return {
      ac: isPair(bracketed)
        ? bracketed
        : choose("Import.AskPair", Math.max(first, bracketed), Math.min(first, bracketed)),
    };
  if (first >= 10 || (isAscending(values) && first >= 0)) return { ac: first };
  if (isAdvanced(values)) return { ac: ADVANCED - first, descending: first };
  if (isPair(aside)) return { ac: aside ?? null };
  return isBasic(values)
    ? { ac: BASIC - first, descending: first }
    : { ac: choose("Import.AskDescending", BASIC - first, ADVANCED - first, first) };
}
