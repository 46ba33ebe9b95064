// The words of buttons that roll dice, which may come in any order: "dex-2 2d6 cold, half on a save".
import { formatFormula, parseFormula } from "../dice/formula";
import { withRangeAsDice } from "../dice/ranges";
import { plainCharacters, plainName } from "../text";
import { parseNumber } from "../typed-number";
import { ABILITIES, DAMAGE_TYPES, EDGES, INFLICTED, isOneOf, type Ability, type DamageType } from "../vocabulary";
import { cannotRead } from "./kind";

const ABILITY_NAMES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

const OTHER_TYPE_NAMES: Record<string, DamageType> = {
  cold: "ice",
  frost: "ice",
  flame: "fire",
  heat: "fire",
  burning: "fire",
  electric: "lightning",
  electrical: "lightning",
  electricity: "lightning",
  shock: "lightning",
  radiant: "radiance",
  holy: "radiance",
  necrotic: "shadow",
  dark: "shadow",
  falling: "physical",
  crushing: "physical",
  ...Object.fromEntries(EDGES.map((edge) => [edge, "physical" as const])),
};

const OTHER_CONDITION_NAMES: Record<string, (typeof INFLICTED)[number]> = {
  poison: "poisoned",
  venom: "poisoned",
  paralyzed: "paralysed",
  paralysis: "paralysed",
  paralyze: "paralysed",
  paralyse: "paralysed",
  sleep: "asleep",
  slow: "slowed",
  fear: "afraid",
  frightened: "afraid",
  confusion: "confused",
  charm: "charmed",
  silence: "silenced",
  blind: "blinded",
  blindness: "blinded",
  bleed: "bleeding",
  weak: "weakened",
  weakness: "weakened",
};

/** They say nothing that the other words don't. */
const FILLERS = new Set(
  `a an the or and for on of to if at with be is are take takes taking save saves saving throw check roll vs versus against
  damage dmg points hp success successful successfully fail failed failure else knocked fall falls made`.split(/\s+/),
);

/** Dice with what is added to them, a range, a number with or without a sign, or a word. */
const TOKEN =
  /\d*d\d+(?: ?\+ ?\d*d\d+| ?[+-] ?\d+(?![d\d]))*|\d+ ?(?:-|to) ?\d+(?:[+-]\d+)*(?![d\d])|(?:[+-] ?)?\d+(?:[+-]\d+)*(?![d\d])|[^\s\d,;:.()+-]+/g;

export const isOnlyFiller = (words: string): boolean =>
  plainName(words)
    .split(/\s+/)
    .every((word) => FILLERS.has(word));

/** A button's words, from which each reader takes what it knows. */
export class RollWords {
  readonly #words: string[];

  constructor(written: string) {
    this.#words = plainName(plainCharacters(written)).match(TOKEN) ?? [];
  }

  #take<Found>(read: (word: string) => Found | undefined): Found | undefined {
    for (const [at, word] of this.#words.entries()) {
      const found = read(word);
      if (found === undefined) continue;
      this.#words.splice(at, 1);
      return found;
    }
    return undefined;
  }

  oneOf<Word extends string>(words: readonly Word[], otherNames: Record<string, Word> = {}): Word | undefined {
    return this.#take((word) => (isOneOf(words, word) ? word : new Map(Object.entries(otherNames)).get(word)));
  }

  ability(): Ability | undefined {
    return this.#take((word) => ABILITIES[ABILITY_NAMES.findIndex((name) => word.length > 2 && name.startsWith(word))]);
  }

  /** With `isBare`, a number needs no sign to be one. */
  modifier(isBare = false): number {
    const read = (word: string) => (isBare || /^[+-]/.test(word) ? parseNumber(word)?.value : undefined);
    return this.#take(read) ?? 0;
  }

  dice(): string | undefined {
    const formula = this.#take((word) =>
      word.startsWith("-") ? undefined : (parseFormula(withRangeAsDice(word)) ?? undefined),
    );
    return formula && formatFormula(formula);
  }

  damageType(): DamageType {
    return this.oneOf(DAMAGE_TYPES, OTHER_TYPE_NAMES) ?? "physical";
  }

  condition(): (typeof INFLICTED)[number] | undefined {
    return this.oneOf(INFLICTED, OTHER_CONDITION_NAMES);
  }

  /** Refuses if a word is left that may have meant something. */
  requireAllRead(): void {
    const unread = this.#words.find((word) => !FILLERS.has(word));
    if (unread) cannotRead(unread);
  }
}
