import type { Carrier, Creature } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { itemOn } from "../items/inventory";
import { itemsOf } from "../items/summary";
import type { Crystal, ItemState } from "../items/types";
import { worthOf } from "../items/worth";
import { isMage } from "../magic/economy";
import { stockOf, useSupplies } from "../party/supplies";
import { refuse } from "../refusal";
import { peopleOn } from "../retainers/employment";
import { mention, text } from "../text";
import { takeTask } from "./tasks";

const COST_PER_MANA = 50;

const isCrystal = (item: ItemState): item is Crystal => item.type === "crystal";

export const copyCost = ({ mana }: Crystal): number => COST_PER_MANA * Math.max(1, mana);

const carriers = (draft: Draft): Carrier[] => [...peopleOn(draft), draft.actor(draft.world.partyId)];

/** Every crystal that someone in the party carries. */
export const accessibleCrystals = (draft: Draft): { from: string; crystal: Crystal }[] =>
  carriers(draft).flatMap((carrier) => itemsOf(carrier, "crystal").map((crystal) => ({ from: carrier.id, crystal })));

/** It takes the town turn. Raw meteor crystals that the mage carries pay first, 50 GP each. */
export function payForCopy(context: ActionContext, mage: Creature, crystal: Crystal): void {
  context.headline(text("Card.Copies", { item: crystal.name }), crystal.img);
  takeTask(context, mage);
  const components = Math.min(stockOf(mage, "rawCrystal"), copyCost(crystal) / COST_PER_MANA);
  useSupplies(context, mage, "rawCrystal", components);
  if (components) context.remark(text("Card.Components", { count: components }));
  context.now({ kind: "changeGold", who: mage.id, by: components * COST_PER_MANA - copyCost(crystal) });
}
export function copyCrystal(context: ActionContext, order: { from: string; item: string }): void {
  const { creature: mage, draft } = context;
  const source = [mage, ...carriers(draft)].find(({ id }) => id === order.from) ?? refuse("Refuse.NoAccess");
  const crystal = itemOn(source, order.item, isCrystal);
  draft.require(context.rules.magic.allowsCopying, "Refuse.NoCopying");
  draft.require(isMage(mage), "Refuse.NotMage", { name: mention(mage) });
  payForCopy(context, mage, crystal);
  // Capping the price keeps a copy from selling for more than it cost.
  const price = Math.min(crystal.price, worthOf(crystal.mana).price);
  context.now({ kind: "receive", who: mage.id, items: [{ ...crystal, price, holder: "", quantity: 1 }] });
}
