import { draftAround } from "../../actions/world/drafts";
import { isPlayedBy } from "../../actions/world/secrets";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import type { Town } from "../../rules/creatures/types";
import { isGoods } from "../../rules/items/types";
import { refusalOf } from "../../rules/refusal";
import { requireInTown, shelfSlots, unitsOn } from "../../rules/town/stock";
import { siteEntries } from "../campaign/places";
import { recruitRows, saleSections, wareSections } from "../campaign/town-goods";
import { serviceButtons } from "../campaign/town-services";
import { shopper, shopperButton } from "../play/shopper";
import { asButton } from "../shared/kit/menu";
import type { Button, Chip, RowView, Section, TileView } from "../shared/kit/widgets";
import { tableRow } from "../sheet/roll-tables";

export interface TownContext {
  subtitle: string;
  /** The shopper's name and gold. */
  purse?: TileView;
  shopper?: Button;
  keeper?: Town["keeper"];
  services: Button[];
  /** What the GM can do with it as a place. */
  asPlace: Button[];
  shelves: Chip[];
  isGM: boolean;
  isStocked: boolean;
  wares: Section[];
  belongings: Section[];
  recruits: RowView[];
  tables: RowView[];
}

export async function townContext(actor: Actor.Implementation): Promise<TownContext> {
  const draft = draftAround({ actor: actor.uuid });
  const town = actor.system.snapshot() as Town;
  const member = draft.find(shopper() ?? "");
  const isOpen = !refusalOf(() => {
    requireInTown(draft, town);
  });
  const tables = Object.entries(isPlayedBy(actor) ? town.tables : {});
  return {
    subtitle: t(isOpen ? "Town.Open" : "Town.Away"),
    purse: member && { label: member.name, value: t("Chip.Price", { price: member.gold }) },
    shopper: shopperButton(),
    shelves: (["uncommon", "rare"] as const).map((shelf) => ({
      text: t("Town.Slots", {
        rarity: t(`Rarity.${shelf}`),
        used: unitsOn(town, shelf),
        slots: shelfSlots(town, shelf),
      }),
      tip: t("Town.SellHint"),
    })),
    isGM: isReferee(),
    isStocked: town.items.length > 0,
    keeper: town.keeper.name || town.keeper.greeting ? town.keeper : undefined,
    services: serviceButtons(draft, town),
    asPlace: siteEntries(actor).map(asButton),
    wares: wareSections(draft, town),
    belongings: saleSections(member?.items.filter(isGoods) ?? []),
    recruits: recruitRows(town),
    tables: await Promise.all(
      tables.map(([rarity, reference]) => tableRow(`Rarity.${rarity}`, `system.tables.${rarity}`, reference)),
    ),
  };
}
