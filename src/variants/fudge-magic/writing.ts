// Pages, prayers and scrolls are crystals in another form, so they are cast like any other.
import type { Creature } from "../../rules/creatures/types";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { itemsOf } from "../../rules/items/summary";
import { isInnate, type Crystal, type Gear } from "../../rules/items/types";
import { MINUTES } from "../../rules/party/clock";
import { stockOf } from "../../rules/party/supplies";
import { refuse } from "../../rules/refusal";
import type { Rules } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { accessibleCrystals, payForCopy } from "../../rules/town/copying";
import { costOfSpell, isArcane, isDivine, skillIn } from "./economy";

const SCROLL_COST = 10;
const SCROLL_PRICE = 20;

const inForm = (crystal: Crystal, form: Crystal["form"], price = 0): Crystal => ({
  ...crystal,
  form,
  price,
  ruleSet: "fudgeMagic",
  holder: "",
  quantity: 1,
  make: crystal.make + 1,
});

export const knownBy = (rules: Rules, caster: Creature): Crystal[] =>
  itemsOf(caster, "crystal").filter(
    (crystal) => !rules.magic.cost(caster, crystal).burns && !rules.magic.obstacle(caster, crystal),
  );

export const knownSpell = ({ rules, creature }: ActionContext, id: string): Crystal =>
  knownBy(rules, creature).find((crystal) => crystal.id === id) ??
  refuse("Fudge.NotKnown", { name: mention(creature) });

/** One of each spell that the caster has no page or prayer for yet. */
function newTo(caster: Creature, crystals: readonly Crystal[]): Crystal[] {
  const had = itemsOf(caster, "crystal").filter(isInnate);
  const fresh = crystals.filter(({ identifier }) => !had.some((own) => own.identifier === identifier));
  return [...new Map(fresh.map((crystal) => [crystal.identifier, crystal])).values()];
}

export const mayBeginBook = (caster: Creature): boolean => isArcane(caster) && !stockOf(caster, "spellbook");

/** It starts with the spells of the caster's crystals, set or loose. Pages from a lost book are written out again. */
export function beginBook(context: ActionContext, { book }: { book: Gear }): void {
  const { creature } = context;
  if (!mayBeginBook(creature)) refuse("Refuse.Duplicate");
  const arcane = itemsOf(creature, "crystal").filter(({ school, form }) => school === "black" && !form);
  const pages = newTo(creature, arcane).map((crystal) => inForm(crystal, "page"));
  context.headline(book.name, book.img);
  context.now({ kind: "receive", who: creature.id, items: [book, ...pages] });
}

export const scribable = (draft: Draft, caster: Creature): Crystal[] =>
  newTo(
    caster,
    accessibleCrystals(draft).map(({ crystal }) => crystal),
  ).filter(({ school, mana }) => school === "black" && mana <= skillIn(caster, "black"));

export function scribe(context: ActionContext, { spell }: { spell: string }): void {
  const { creature, draft } = context;
  const name = mention(creature);
  const crystal =
    scribable(draft, creature).find(({ identifier }) => identifier === spell) ?? refuse("Fudge.CannotScribe", { name });
  if (!isArcane(creature) || !stockOf(creature, "spellbook")) refuse("Fudge.NoBook", { name, item: crystal.name });
  payForCopy(context, creature, crystal);
  context.now({ kind: "receive", who: creature.id, items: [inForm(crystal, "page")] });
}

/** A divine caster may cast any divine spell within their skill. This puts those on the sheet. */
export function learnPrayers(context: ActionContext, { spells }: { spells: Crystal[] }): void {
  const { creature } = context;
  const within = spells.filter(
    ({ school, mana }) => isDivine(creature) && school === "white" && mana <= skillIn(creature, "white"),
  );
  const prayers = newTo(creature, within).map((crystal) => inForm(crystal, "prayer"));
  if (!prayers.length) refuse("Fudge.NoNewPrayers", { name: mention(creature) });
  context.headline(text("Fudge.LearnPrayers"), "type:crystal");
  context.now({ kind: "receive", who: creature.id, items: prayers });
}

export const scrollCost = (crystal: Crystal): number => SCROLL_COST * costOfSpell(crystal);

export function writeScroll(context: ActionContext, { item, name }: { item: string; name: string }): void {
  const { creature, draft } = context;
  const crystal = knownSpell(context, item);
  const level = costOfSpell(crystal);
  draft.require(draft.place === "town", "Refuse.NotInTown");
  context.headline(name, crystal.img);
  context.remark(text("Fudge.Days", { days: level }));
  context.takes = { minutes: level * MINUTES.day };
  context.now({ kind: "changeGold", who: creature.id, by: -scrollCost(crystal) });
  context.now({
    kind: "receive",
    who: creature.id,
    items: [{ ...inForm(crystal, "scroll", SCROLL_PRICE * level), name }],
  });
}
