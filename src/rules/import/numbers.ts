import { text } from "../text";
import type { Block } from "./blocks";
import type { QuestionList } from "./questions";

const DESCENDING_BASE = 19;
const MAX_AC = 50;
const MAX_HIT_DICE = 100;

const hasDescendingSign = ({ save = "", move = "", hoard }: Block["values"]): boolean =>
  hoard !== undefined || /^([FCMTDEH]|Fighter|Cleric|Thief|NM)[: ]{0,2}\d*$/i.test(save) || /\d' ?\(\d+'\)/.test(move);

export function readAC(values: Block["values"], asker: QuestionList): { ac: number | null; descending?: number } {
  const printed = values.ac ?? "";
  const [, first, second] = (/^(-?\d{1,3})(?: ?\[(-?\d{1,3})\])?/.exec(printed) ?? []).map((part?: string) =>
    part === undefined ? undefined : Number(part),
  );
  const choose = (key: string, ...options: number[]): number | null => {
    const answer = asker.ask("ac", text(key, { value: printed }), options.map(String), String(options[0]));
    return answer === undefined ? null : Number(answer);
  };
  if (first === undefined || first > MAX_AC)
    return { ac: asker.askNumber("ac", text("Import.AskAC", { value: printed }), 0, MAX_AC) };
  if (second !== undefined) {
    const isPair = [19, 20].includes(first + second) && first <= second;
    return { ac: isPair ? second : choose("Import.AskPair", Math.max(first, second), Math.min(first, second)) };
  }
  if (first >= 10) return { ac: first };
  return hasDescendingSign(values)
    ? { ac: DESCENDING_BASE - first, descending: first }
    : { ac: choose("Import.AskDescending", DESCENDING_BASE - first, first) };
}

export interface ListedHitDice {
  hd: number | null;
  hdMod: number;
  stars: number;
  hp?: number;
  hpFormula?: string;
}

export const EACH = "each";

/** One reading, or several when the user wants a monster of each size in a range. */
export function readHitDice(values: Block["values"], asker: QuestionList): ListedHitDice[] {
  const printed = values.hd ?? "";
  const [dice = "", aside = ""] = printed.split(/[([]/, 2);
  const listed = /^([\d/, ]+)hp/i.exec(aside)?.[1] ?? /^[\d/, ]+/.exec(values.hp ?? "")?.[0] ?? "";
  const hitPoints = (listed.match(/\d+/g) ?? []).map(Number);
  const stars = (dice.match(/\*/g) ?? []).length;
  const plain = dice
    .replaceAll("*", "")
    .replace(/^(\d) 1\/2/, "$1.5")
    .replaceAll(" ", "")
    .toLowerCase();
  const reading = (hd: number | null, hdMod = 0, hp = hitPoints[0]): ListedHitDice => ({
    hd,
    hdMod,
    stars,
    ...(hp !== undefined && hd !== null && { hp }),
  });

  const [, fixed] = /^(\d+)(?:hp|hitpoints?)/.exec(plain) ?? [];
  if (fixed) return [reading(0, 0, Number(fixed))];
  const [, faces] = /^(?:1?d|1-)(\d)(?:hp|hitpoints?)/.exec(plain) ?? /^1?d([1-7])$/.exec(plain) ?? [];
  if (faces) return [{ ...reading(0.5), hpFormula: `1d${faces}` }];
  const [, denominator] = /^1\/([2-8])/.exec(plain) ?? [];
  if (denominator) return [reading(1 / Number(denominator))];

  const [matched, count = "", joint = "", other = ""] =
    /^(\d{1,3}(?:\.\d+)?)(?:d8)?(?:([+-]|to)(\d{1,3}))?(?![\dd])/.exec(plain) ?? [];
  const [low, high] = [Number(count), Number(other)];
  if (!matched || low > MAX_HIT_DICE)
    return [reading(asker.askNumber("hd", text("Import.AskHD", { value: printed }), 0, MAX_HIT_DICE))];
  if (joint !== "to" && !(joint === "-" && high > low)) return [reading(low, joint === "-" ? 0 - high : high)];
  const range = Array.from({ length: Math.max(1, Math.min(high - low + 1, 20)) }, (_, step) => low + step);
  const answer = asker.ask("hd", text("Import.AskRange", { value: dice.trim() }), [
    ...range.map(String),
    { value: EACH, label: text("Import.OneOfEach") },
  ]);
  const chosen = range.filter((hd) => answer === EACH || answer === String(hd));
  return chosen.length
    ? chosen.map((hd) =>
        hitPoints.length === range.length ? reading(hd, 0, hitPoints[hd - low]) : { hd, hdMod: 0, stars },
      )
    : [reading(null)];
}

export function readMorale(printed: string | undefined, asker: QuestionList): number | null {
  const [number] = /^\d+/.exec(printed ?? "") ?? [];
  if (number === undefined) return null;
  const morale = Number(number);
  return morale >= 2 && morale <= 12
    ? morale
    : asker.askNumber("morale", text("Import.AskMorale", { value: number.slice(0, 9) }), 2, 12);
}

const MORALE_IN_SIX = [4, 4, 1, 1, 1, 2, 3, 3, 4, 5, 5, 5, 6];

/** From the 2-12 scale. Blank is average. */
export const moraleInSix = (morale: number | null): number => MORALE_IN_SIX[morale ?? 0] ?? 4;
