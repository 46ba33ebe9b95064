import { draftAround, memberUuids } from "../../actions/world/snapshots";
import { actorAt } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { isGoods, type Goods } from "../../rules/items/types";
import { accessibleCrystals, copyCost } from "../../rules/town/copying";
import { act } from "../shared/kit/act";
import type { Click, Commands } from "../shared/kit/dispatch";
import { ask, pick } from "../shared/kit/prompts";
import { choiceOf, companions } from "./targeting";

let chosenShopper = "";

const ownMembers = (): string[] =>
  memberUuids().filter((uuid) => {
    const member = actorAt(uuid);
    return member?.isOwner && !member.statuses.has("dead");
  });

/** The member that this user acts as in a shop or at the stash. */
export function shopper(): string | undefined {
  const own = ownMembers();
  const characters = own.filter((uuid) => actorAt(uuid)?.type === "character");
  return [chosenShopper, game.user.character?.uuid, ...characters, ...own].find((uuid) => own.includes(uuid ?? ""));
}

export async function chooseShopper(actor: Actor.Implementation): Promise<void> {
  const own = companions().filter(({ id }) => ownMembers().includes(id));
  chosenShopper =
    (
      await pick(
        t("Town.Shopper"),
        own.map((member) => choiceOf(member, t("Chip.Price", { price: member.gold }))),
      )
    )?.id ?? chosenShopper;
  actor.render();
}

/** Runs a command as the shopper, if the user has one. */
export const asShopper =
  (run: (member: string, actor: Actor.Implementation, click: Click) => unknown) =>
  (actor: Actor.Implementation, click: Click): unknown => {
    const member = shopper();
    if (!member) warn(t("Refuse.NoSubject"));
    return member && run(member, actor, click);
  };

async function quantityFor(
  item: Item.Implementation | undefined,
  key: string,
  askFirst: boolean,
): Promise<number | undefined> {
  if (!askFirst || !item) return 1;
  return (await ask(item.name, t(key), { quantity: { label: t("Field.quantity"), value: 1 } }))?.quantity;
}

export async function askCopy({ uuid }: Actor.Implementation): Promise<unknown> {
  const sources = new Map(
    accessibleCrystals(draftAround({ actor: uuid })).map((source) => [source.crystal.name, source]),
  );
  const choices = [...sources.values()].map(({ from, crystal }) => ({
    from,
    item: crystal.id,
    label: crystal.name,
    img: crystal.img,
    note: t("Chip.Price", { price: copyCost(crystal) }),
  }));
  const chosen = await pick(t("Action.Copy"), choices, t("Refuse.NoAccess"));
  return chosen && act({ action: "copy", actor: uuid, from: chosen.from, item: chosen.item });
}

export const goodsOf = (uuid: string | undefined): Goods[] =>
  actorAt(uuid ?? "")
    ?.system.snapshot()
    .items.filter(isGoods) ?? [];

export const TOWN_COMMANDS: Commands<Actor.Implementation> = {
  chooseShopper,
  buy: asShopper(async (member, town, { key, value, ask: askFirst }) => {
    const quantity = await quantityFor(town.items.get(key), "Action.Buy", askFirst || value === "many");
    return quantity !== undefined && act({ action: "buy", actor: member, to: town.uuid, item: key, quantity });
  }),
  sell: asShopper(async (member, town, { key, value, ask: askFirst }) => {
    const quantity = await quantityFor(actorAt(member)?.items.get(key), "Action.Sell", askFirst || value === "many");
    return quantity !== undefined && act({ action: "sell", actor: member, to: town.uuid, item: key, quantity });
  }),
  recruit: asShopper((member, town, { key }) => act({ action: "recruit", actor: member, to: town.uuid, recruit: key })),
  copy: asShopper((member) => {
    const mage = actorAt(member);
    return mage && askCopy(mage);
  }),
  restock: ({ uuid }, { value }) => act({ action: "restock", actor: uuid, fresh: value === "fresh" }),
};
