// What can be done with the items and people on any actor's sheet.
import { catalogue, isOnOffer } from "../../actions/library/catalogue";
import { worldCopyOf } from "../../actions/records/links";
import { isOn } from "../../actions/records/rules-in-force";
import { lookUp } from "../../foundry/compendiums";
import { actorAt, fetchItem, openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { iconPath, PARTY_UUID } from "../../foundry/system";
import { act } from "../shared/kit/act";
import type { Click, Command, Commands } from "../shared/kit/commands";
import { menu, type MenuEntry } from "../shared/kit/prompts";
import { addItem } from "./drops";
import { itemMenu } from "./item-menu";

const TRAITS = ["class", "feature"];

/** The keyboard's way to do what dragging from a compendium does. It also makes blank items. */
async function browse(actor: Actor.Implementation, { value: wanted }: Click): Promise<unknown> {
  const fits = (type: string): boolean => (wanted ? type === wanted : !TRAITS.includes(type));
  const typeName = (type: string): string => game.i18n.localize(`TYPES.Item.${type}`);
  const listed = (await catalogue("Item"))
    .filter(isOnOffer)
    .filter(({ type, identifier }) => fits(type) && identifier !== "unarmed");
  const copies = listed.map(({ uuid, name, img, type }): MenuEntry => ({
    label: name,
    img,
    note: typeName(type),
    run: () => fetchItem(uuid).then((item) => item && addItem(actor, item)),
  }));
  const blanks = Object.keys(CONFIG.Item.dataModels)
    .filter((type) => fits(type) && type !== "class" && (type !== "armour" || isOn("armourCounts")))
    .map((type): MenuEntry => ({
      label: t("Sheet.NewItem", { type: typeName(type) }),
      img: iconPath(`type:${type}`),
      run: () =>
        Item.implementation.create(
          { name: typeName(type), type: type as "gear" },
          { parent: actor, renderSheet: true },
        ),
    }));
  return menu(t("Sheet.AddItem"), [...copies, ...blanks]);
}

/** A command for the item of the row that it is in. */
export const withItem =
  (
    run: (item: Item.Implementation, click: Click, actor: Actor.Implementation) => unknown,
  ): Command<Actor.Implementation> =>
  (actor, click) => {
    const item = actor.items.get(click.key);
    return item && run(item, click, actor);
  };

export const commands = {
  addItem: browse,
  openItem: withItem((item) => openSheet(item)),
  usePage: (actor, { key }) => act({ action: "playItemPage", actor: PARTY_UUID, holder: actor.uuid, item: key }),
  itemMenu: withItem((item, { control }, actor) => itemMenu(actor, item, control.closest("[data-key]"))),
  openActor: async (_actor, { key }) =>
    openSheet(actorAt(worldCopyOf(key)) ?? ((await lookUp(key)) as { sheet: unknown } | null)),
} satisfies Commands<Actor.Implementation>;
