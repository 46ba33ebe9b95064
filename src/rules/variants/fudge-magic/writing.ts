// Pages, prayers and scrolls are crystals in another form, so they are cast like any other.
import type { Creature } from "../../creatures/types";
import type { Play } from "../../engine/play";
import type { Table } from "../../engine/table";
import { isInnate } from "../../items/give";
import { itemsOf } from "../../items/inventory";
import type { Crystal, Gear } from "../../items/types";
import { MINUTES } from "../../party/clock";
import { stockOf } from "../../party/supplies";
import { refuse } from "../../refusal";
import type { Rules } from "../../rule-set";
import { mention, text } from "../../text";
import { accessibleCrystals, payForCopy } from "../../town/copying";
import { costOfSpell, isArcane, isDivine, skillIn } from "./economy";

const [SCROLL_COST, SCROLL_PRICE] = [10, 20];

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

export const knownSpell = ({ rules, creature }: Play, id: string): Crystal =>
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
export function beginBook(play: Play, { book }: { book: Gear }): void {
  const { creature } = play;
  if (!mayBeginBook(creature)) refuse("Refuse.Duplicate");
  const arcane = itemsOf(creature, "crystal").filter(({ school, form }) => school === "black" && !form);
  const pages = newTo(creature, arcane).map((crystal) => inForm(crystal, "page"));
  play.headline(book.name, book.img);
  play.pay({ kind: "receive", who: creature.id, items: [book, ...pages] });
}

export const scribable = (table: Table, caster: Creature): Crystal[] =>
  newTo(
    caster,
    accessibleCrystals(table).map(({ crystal }) => crystal),
  ).filter(({ school, mana }) => school === "black" && mana <= skillIn(caster, "black"));

export function scribe(play: Play, { spell }: { spell: string }): void {
  const { creature, table } = play;
  const name = mention(creature);
  const crystal =
    scribable(table, creature).find(({ identifier }) => identifier === spell) ?? refuse("Fudge.CannotScribe", { name });
  if (!isArcane(creature) || !stockOf(creature, "spellbook")) refuse("Fudge.NoBook", { name, item: crystal.name });
  payForCopy(play, creature, crystal);
  play.pay({ kind: "receive", who: creature.id, items: [inForm(crystal, "page")] });
}

/** A divine caster may cast any divine spell within their skill. This puts those on the sheet. */
export function learnPrayers(play: Play, { spells }: { spells: Crystal[] }): void {
  const { creature } = play;
  const within = spells.filter(
    ({ school, mana }) => isDivine(creature) && school === "white" && mana <= skillIn(creature, "white"),
  );
  const prayers = newTo(creature, within).map((crystal) => inForm(crystal, "prayer"));
  if (!prayers.length) refuse("Fudge.NoNewPrayers", { name: mention(creature) });
  play.headline(text("Fudge.LearnPrayers"), "type:crystal");
  play.pay({ kind: "receive", who: creature.id, items: prayers });
}

export const scrollCost = (crystal: Crystal): number => SCROLL_COST * costOfSpell(crystal);

export function writeScroll(play: Play, { item, name }: { item: string; name: string }): void {
  const { creature, table } = play;
  const crystal = knownSpell(play, item);
  const level = costOfSpell(crystal);
  table.require(table.place === "town", "Refuse.NotInTown");
  play.headline(name, crystal.img);
  play.remark(text("Fudge.Days", { days: level }));
  play.takes = { minutes: level * MINUTES.day };
  play.pay({ kind: "changeGold", who: creature.id, by: -scrollCost(crystal) });
  play.pay({
    kind: "receive",
    who: creature.id,
    items: [{ ...inForm(crystal, "scroll", SCROLL_PRICE * level), name }],
  });
}
