// What can be done with the items and people on any actor's sheet.
import { worldCopyOf } from "../../actions/records/links";
import { lookUp } from "../../foundry/compendiums";
import { actorAt, openSheet } from "../../foundry/documents";
import { PARTY_UUID } from "../../foundry/system";
import { act } from "../shared/kit/act";
import type { Click, Command, Commands } from "../shared/kit/commands";
import { windows } from "../windows";
import { itemMenu } from "./item-menu";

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
  addItem: (actor, { value: type }) => windows.catalogue({ actor, type }),
  openItem: withItem((item) => openSheet(item)),
  usePage: (actor, { key }) => act({ action: "playItemPage", actor: PARTY_UUID, holder: actor.uuid, item: key }),
  itemMenu: withItem((item, { control }, actor) => itemMenu(actor, item, control.closest("[data-key]"))),
  openActor: async (_actor, { key }) =>
    openSheet(actorAt(worldCopyOf(key)) ?? ((await lookUp(key)) as { sheet: unknown } | null)),
} satisfies Commands<Actor.Implementation>;
