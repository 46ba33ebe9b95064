// An item's effects, each in one line.
import { explain } from "../../../actions/cards/lines";
import { say } from "../../../actions/cards/wording";
import { t } from "../../../foundry/i18n";
import type { Creature } from "../../../rules/creatures/types";
import { fixedFormula, formatScaling, requireScaling, scaleLabel, type Amount } from "../../../rules/dice/scaling";
import { signed } from "../../../rules/dice/terms";
import type { Boost, Effect, Words } from "../../../rules/effects/kind";
import { kindOf } from "../../../rules/effects/registry";
import { harmOf, isSustained } from "../../../rules/effects/traits";
import type { Aimed, Nexus } from "../../../rules/items/types";
import { usesLeft } from "../../../rules/items/uses";
import { asRefused } from "../../../rules/refusal";
import type { Modifier } from "../../../rules/schema/modifiers";
import type { Condition } from "../../../rules/vocabulary";
import { chips, type Chip } from "../kit/widgets";

export const modifierChips = (modifiers: readonly Modifier[]): Chip[] =>
  modifiers.flatMap(({ stat, value, perLevel }) =>
    chips(
      value && `${signed(value)} ${t(`Stat.${stat}`)}`,
      perLevel && t("Chip.PerLevel", { bonus: signed(perLevel), stat: t(`Stat.${stat}`) }),
    ),
  );

const listed = (words: string[]): string => words.join(", ") || t("Effect.Nothing");

export const conditionNames = (conditions: readonly Condition[]): string =>
  listed(conditions.map((condition) => t(`Condition.${condition}`).toLocaleLowerCase()));

/** A formula as it reads when nobody holds it: "1d6+level". */
export const formulaWords = (formula: string, name: string): string =>
  formatScaling(requireScaling(formula || "0", name), (by) => say(scaleLabel(by)));

/** What a formula comes to in the hands of whoever holds the item. */
export type Reckon = (effect: Effect, formula: string, boost?: Boost) => Amount;

function qualifiers(effect: Effect, isKeptUp: boolean): string[] {
  const { who, affects: only, chance, save, rounds = 0 } = effect;
  if (kindOf(effect).general) return [];
  return chips(
    who !== "target" && t(`Effect.On.${who}`),
    only && t("Chip.Only", { tag: t(`Tag.${only}`) }),
    chance < 6 && t("Sheet.InSix", { chance }),
    save && t("Roll.Save", { ability: t(`Ability.${save}`) }),
    rounds && !isKeptUp && t("Chip.Rounds", { rounds }),
  ).map(({ text }) => text);
}

const PLAIN_WORDS: Words = {
  conditions: conditionNames,
  modifiers: (modifiers) => listed(modifierChips(modifiers).map(({ text }) => text)),
  dice: (formula) => formula,
};

function lineOf(effect: Effect, words: Words, isKeptUp: boolean): string {
  const notes = qualifiers(effect, isKeptUp).join(", ");
  return `${say(kindOf(effect).describe(effect, words))}${notes && ` (${notes})`}`;
}

/** An effect that is on no item yet. */
export const effectLine = (effect: Effect): string => lineOf(effect, PLAIN_WORDS, false);

export function effectChip(item: Aimed | Nexus, effect: Effect, reckon?: Reckon): Chip {
  let tip = t(`Effect.${effect.type}.hint`);
  const words: Words = {
    ...PLAIN_WORDS,
    dice(formula, boost) {
      const amount = reckon?.(effect, formula, boost);
      if (amount?.terms.some(({ value }) => value)) tip = explain(amount.terms);
      return amount ? fixedFormula(amount) : formulaWords(formula, item.name);
    },
  };
  try {
    const line = lineOf(effect, words, isSustained(item));
    const adds = item.type === "weapon" && effect.who === "target" && /^[\d(]/.test(line) && harmOf(effect);
    return { text: `${adds ? "+" : ""}${line}`, tip };
  } catch (error) {
    return { text: say(asRefused(error).refused), tone: "hurt" };
  }
}

function usesChip(item: Aimed | Nexus, user?: Creature): Chip[] {
  const { max, per } = item.uses;
  const left = usesLeft(item, user);
  const words = t(`Chip.Uses.${per}`, { count: max });
  return max
    ? [
        {
          text: left < max ? t("Chip.UsesLeft", { uses: words, left: String(left) }) : words,
          tone: left ? undefined : "hurt",
        },
      ]
    : [];
}

/** What an item's effects do, whom it is aimed at and how it is used. */
export function effectChips(item: Aimed | Nexus, user?: Creature, reckon?: Reckon): Chip[] {
  const lines = item.effects.map((effect) => effectChip(item, effect, reckon));
  if (item.type === "weapon") return [...lines, ...(lines.length ? usesChip(item, user) : [])];
  const manner = { chain: item.chain, sustain: isSustained(item), interrupt: item.interrupt, slow: item.slow };
  return [
    ...chips(["area", "foes", "allies"].includes(item.target) && t(`Target.${item.target}`).toLocaleLowerCase()),
    ...chips(item.type === "technique" && item.trigger !== "" && t(`Trigger.${item.trigger}`)),
    ...lines,
    ...chips(item.type === "technique" && item.free && t("Chip.NoAction")),
    ...Object.entries(manner).flatMap(([name, holds]) =>
      holds ? { text: t(`Field.${name}`).toLocaleLowerCase(), tip: t(`Hint.${name}`) } : [],
    ),
    ...usesChip(item, user),
  ];
}
