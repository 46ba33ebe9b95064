import type { Creature, Keeper } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { itemOn, itemsOf } from "../items/inventory";
import type { Crystal, Item } from "../items/types";
import { worthOf } from "../items/worth";
import { isMage } from "../magic/economy";
import { stockOf, useSupplies } from "../party/supplies";
import { refuse } from "../refusal";
import { peopleOn } from "../retainers/employment";
import { mention, text } from "../text";
import { takeTask } from "./tasks";

const COST_PER_MANA = 50;

const isCrystal = (item: Item): item is Crystal => item.type === "crystal";

export const copyCost = ({ mana }: Crystal): number => COST_PER_MANA * Math.max(1, mana);

const carriers = (table: Table): Keeper[] => [...peopleOn(table), table.actor(table.world.partyId)];

/** Every crystal that someone in the party carries. */
export const accessibleCrystals = (table: Table): { from: string; crystal: Crystal }[] =>
  carriers(table).flatMap((keeper) => itemsOf(keeper, "crystal").map((crystal) => ({ from: keeper.id, crystal })));

/** It takes the town turn. Raw meteor crystals that the mage carries pay first, 50 GP each. */
export function payForCopy(play: Play, mage: Creature, crystal: Crystal): void {
  play.headline(text("Card.Copies", { item: crystal.name }), crystal.img);
  takeTask(play, mage);
  const components = Math.min(stockOf(mage, "rawCrystal"), copyCost(crystal) / COST_PER_MANA);
  useSupplies(play, mage, "rawCrystal", components);
  if (components) play.remark(text("Card.Components", { count: components }));
  play.pay({ kind: "changeGold", who: mage.id, by: components * COST_PER_MANA - copyCost(crystal) });
}
export function copyCrystal(play: Play, order: { from: string; item: string }): void {
  const { creature: mage, table } = play;
  const source = [mage, ...carriers(table)].find(({ id }) => id === order.from) ?? refuse("Refuse.NoAccess");
  const crystal = itemOn(source, order.item, isCrystal);
  table.require(play.rules.magic.allowsCopying, "Refuse.NoCopying");
  table.require(isMage(mage), "Refuse.NotMage", { name: mention(mage) });
  payForCopy(play, mage, crystal);
  // Capping the price keeps a copy from selling for more than it cost.
  const price = Math.min(crystal.price, worthOf(crystal.mana).price);
  play.pay({ kind: "receive", who: mage.id, items: [{ ...crystal, price, holder: "", quantity: 1 }] });
}
