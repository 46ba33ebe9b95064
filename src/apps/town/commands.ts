import { actorAt } from "../../foundry/documents";
import { PUBLIC } from "../../foundry/generation";
import { t } from "../../foundry/i18n";
import type { Town } from "../../rules/creatures/types";
import { siteEntries } from "../campaign/places";
import { quantityFor } from "../campaign/town-goods";
import { prayers } from "../campaign/town-services";
import { askCopy } from "../play/copying";
import { asShopper, chooseShopper, petitioner } from "../play/shopper";
import { act } from "../shared/kit/act";
import type { Commands } from "../shared/kit/commands";
import { entryIn } from "../shared/kit/menu";
import { pick } from "../shared/kit/prompts";
import { chooseTable } from "../sheet/roll-tables";

export const commands = {
  chooseTable: chooseTable("Item"),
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
  copy: asShopper(askCopy),
  lodge: asShopper((member, town) => act({ action: "lodge", actor: member, to: town.uuid }, { audience: PUBLIC })),
  temple: asShopper(
    async (member, town) =>
      (await pick(t("Field.temple"), prayers(member, town.system.snapshot() as Town), t("Town.AllWell")))?.run(),
    petitioner,
  ),
  entry: (town, { value }) => entryIn(siteEntries(town), value)?.run?.([]),
  restock: ({ uuid }, { value }) => act({ action: "restock", actor: uuid, fresh: value === "fresh" }),
} satisfies Commands<Actor.Implementation>;
