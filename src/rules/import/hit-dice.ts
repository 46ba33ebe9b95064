import { text } from "../text";
import { parseHitDice } from "../typed-number";
import type { QuestionList } from "./questions";
import type { Printed } from "./runs";
import { unreadable } from "./typed";

export interface ListedHitDice {
  hd: number | null;
  hdMod: number;
  stars: number;
  hp?: number;
  /** Its hit points, when they are not rolled on d8s. */
  hpFormula?: string;
  /** It is one size of a range. */
  isOneSize?: true;
}

export const EACH = "each";
export const MAX_HIT_DICE = 100;
const AVERAGE_DIE = 4.5;
const MAX_SIZES = 20;

type Dice = Pick<ListedHitDice, "hd" | "hdMod" | "hp" | "hpFormula">;

/** One size of monster: "3+1*", "1/2", "1d4 hp", "1 hit point" or "7d10". */
export function plainHitDice(printed: string): Dice | undefined {
  const plain = printed
    .replace(/[*†‡]|\b(hd|hit dice|each)$/gi, "")
    .replace(/^(\d) 1\/2/, "$1.5")
    .replaceAll(" ", "")
    .replace(",", ".")
    .toLowerCase();
  const [, fixed] = /^([1-8])(?:hp|hitpoints?)$/.exec(plain) ?? [];
  if (fixed) return { hd: 0, hdMod: 0, hp: Number(fixed) };
  const [, faces] = /^(?:1?d|1-)([1-7])(?:hp|hitpoints?)$/.exec(plain) ?? /^1?d([1-7])$/.exec(plain) ?? [];
  if (faces) return { hd: 0.5, hdMod: 0, hpFormula: `1d${faces}` };
  const { count: eights = Infinity, modifier = 0 } =
    parseHitDice(plain.replace(/(?<=[d+-]\d+)(?:hp|hitpoints?)$/, "")) ?? {};
  // "5-7" is a range of sizes, and "6/9" is two of them.
  const isSeveral = (modifier < -eights && !plain.includes("d")) || /^(?!1\/[2-8](?!\d))\d+\//.test(plain);
  if (eights <= MAX_HIT_DICE) return isSeveral ? undefined : { hd: eights, hdMod: modifier };

  const [, count, die = "0", sign, other = "0"] =
    /^(\d{1,3}(?:\.\d+)?)d(\d{1,2})(?:([+-])(\d{1,3}))?(?:hp|hitpoints?)?$/.exec(plain) ?? [];
  const hd = Number(count);
  const hdMod = sign === "-" ? 0 - Number(other) : Number(other);
  if (die === "0" || hd > MAX_HIT_DICE) return undefined;
  const dice = hd < 1 ? `1d${Math.ceil(hd * Number(die)) || 1}` : `${Math.floor(hd)}d${die}`;
  return { hd, hdMod, hpFormula: `${dice}${sign ?? ""}${sign ? other : ""}` };
}

export const typedHitDice = (typed: string): Dice => plainHitDice(typed) ?? unreadable("hd", typed);

/** "5 to 7", "5-7", "3, 4 or 5" or "6/9". */
function sizesIn(printed: string): number[] {
  const plain = printed.replaceAll("*", "").trim();
  const numbers = (plain.match(/\d+/g) ?? []).map(Number).filter((number) => number <= MAX_HIT_DICE);
  const [low = 0, high = 0] = numbers;
  if (/^\d+ ?(-|to) ?\d+$/.test(plain))
    return Array.from({ length: Math.max(0, Math.min(high - low + 1, MAX_SIZES)) }, (_, step) => low + step);
  return /^\d+((,? or |, |\/)\d+){1,9}$/.test(plain) ? [...new Set(numbers)] : [];
}

/** One reading, or several when the user wants a monster of each size in a range. */
export function readHitDice(values: Printed, asker: QuestionList): ListedHitDice[] {
  const printed = values.hd ?? /^[\d/]+/.exec(values.level ?? "")?.[0] ?? "";
  const [dice = "", aside = ""] = printed.split(/[([]/, 2);
  const listed =
    /^([\d/, ]+)hp|^hp ([\d/, ]+)/i.exec(aside)?.[0] ?? /^[\d/, ]+(?![\dd-])/.exec(values.hp ?? "")?.[0] ?? "";
  const hitPoints = (listed.match(/\d+/g) ?? []).map(Number).filter((hp) => hp > 0 && hp < 1e6);
  const stars = dice.split("*").length - 1;
  const [hp = Number(/^(\d{1,4}) ?(hp|hit points)/i.exec(dice)?.[1])] = hitPoints;
  const sizes = /\d, \d/.test(dice) || !plainHitDice(dice) ? sizesIn(dice) : [];
  if (!sizes.length) {
    const question = text(printed ? "Import.AskHD" : "Import.AskNoHD", { value: printed });
    const likeliest = hp ? String(Math.min(MAX_HIT_DICE, Math.max(1, Math.round(hp / AVERAGE_DIE)))) : undefined;
    const read = plainHitDice(dice) ?? asker.askTyped("hd", question, typedHitDice, likeliest);
    return [read ? { ...read, stars, ...(hp && { hp }) } : { hd: null, hdMod: 0, stars }];
  }
  const answer = asker.askChoice("hd", text("Import.AskRange", { value: dice.trim() }), [
    ...sizes.map(String),
    { value: EACH, label: text("Import.OneOfEach") },
  ]);
  const chosen = sizes.flatMap((hd, index): ListedHitDice[] =>
    answer === EACH || answer === String(hd)
      ? [{ hd, hdMod: 0, stars, isOneSize: true, ...(hitPoints.length === sizes.length && { hp: hitPoints[index] }) }]
      : [],
  );
  return chosen.length ? chosen : [{ hd: null, hdMod: 0, stars }];
}
