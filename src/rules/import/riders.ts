// What the words after an attack's damage, such as "+ poison", do in this game.
import type { Effect } from "../effects/kind";
import condition from "../effects/kinds/condition";
import damage from "../effects/kinds/damage";
import drain from "../effects/kinds/drain";
import type { Ability, Condition, DamageType } from "../vocabulary";
import type { Attack } from "./attacks";
import { cleanDice } from "./dice";
import { ELEMENT_WORDS, named } from "./traits";
import { stemsOf } from "./words";

const inflicts = (inflicted: Condition, save: Ability, rounds: number) => (): Effect =>
  condition.make({ condition: inflicted, save, rounds });

const RIDERS: [word: string, RegExp, () => Effect][] = [
  ["poison", /\b(poison|venom|toxi)/i, inflicts("poisoned", "con", 3)],
  ["paralysis", /\bparaly/i, inflicts("paralysed", "con", 2)],
  ["petrification", /\bpetrif|turn(s|ed)? to stone/i, inflicts("paralysed", "con", 0)],
  ["drain", /\bdrain/i, () => drain.make()],
  ["sleep", /\bsleep/i, inflicts("asleep", "wis", 3)],
  ["charm", /\bcharm/i, inflicts("charmed", "wis", 3)],
  ["fear", /\bfear\b/i, inflicts("afraid", "wis", 2)],
  ["confusion", /\bconfus/i, inflicts("confused", "wis", 2)],
  ["slow", /\bslow\b/i, inflicts("slowed", "con", 3)],
  ["blindness", /\bblind/i, inflicts("blinded", "con", 2)],
];

export const elementIn = (words: string): DamageType | undefined =>
  named(ELEMENT_WORDS, words)[0] as DamageType | undefined;

/** An attack with no damage may be named for what it does, as a "charm" is. */
export function ridersOf({ name, damage: dealt, effect = "" }: Pick<Attack, "name" | "damage" | "effect">): Effect[] {
  const words = `${effect} ${dealt ? "" : (name ?? "")}`;
  const extra = effect.split(" + ").flatMap((part) => {
    const [, dice = "", what = ""] = /^(\d*d\d+(?:[+-]\d+)?) (.*)/.exec(part) ?? [];
    const formula = cleanDice(dice);
    const damageType = elementIn(what);
    return formula && damageType ? damage.make({ formula, damageType }) : [];
  });
  return [...extra, ...RIDERS.filter(([, pattern]) => pattern.test(words)).map(([, , make]) => make())];
}

const CARRIERS = ["sting", "stinger", "bite", "fang", "touch", "tentacle"];

/** Some books list poison, paralysis and drain apart from the attacks. They go on the likeliest one. */
export function withSpecials(attacks: Attack[], special: string): Attack[] {
  const claims = special.replace(/\([^)]*\)|\b(immun|resist|unaffected)[^;]*/gi, "");
  const missing = RIDERS.slice(0, 4).filter(
    ([, pattern]) =>
      pattern.test(claims) && !attacks.some(({ name, effect }) => pattern.test(`${name ?? ""} ${effect ?? ""}`)),
  );
  const carrier =
    CARRIERS.flatMap((word) => attacks.find(({ name }) => stemsOf(name).includes(word)) ?? [])[0] ??
    attacks.findLast(({ option }) => option === 1);
  return attacks.map((attack) =>
    attack === carrier && missing.length
      ? { ...attack, effect: [attack.effect, ...missing.map(([word]) => word)].filter(Boolean).join(" + ") }
      : attack,
  );
}
