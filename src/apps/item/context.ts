import { draftAround } from "../../actions/world/drafts";
import { snapshotAt } from "../../actions/world/snapshots";
import { fetchItem } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isCreature } from "../../rules/creatures/types";
import type { ItemState } from "../../rules/items/types";
import { fromExtensions } from "../shared/kit/extensions";
import { asButton } from "../shared/kit/menu";
import { button, type Button, type Chip, type RowView } from "../shared/kit/widgets";
import { actionRow, itemRow } from "../shared/rows/actions";
import { itemChips } from "../shared/rows/item-chips";

export interface ItemContext {
  subtitle: string;
  chips: Chip[];
  buttons: Button[];
  /** Its row as players will see it: with its holder's numbers, if it has one. */
  preview: RowView;
  features: RowView[];
}

async function featureRowsOf(uuids: string[]): Promise<RowView[]> {
  return (await Promise.all(uuids.map(fetchItem))).map((feature, index) => ({
    subject: String(index),
    name: feature?.name ?? t("Sheet.DeadLink"),
    img: feature?.img ?? undefined,
    buttons: [button("unlistFeature", "Action.Remove")],
  }));
}

function previewOf({ actor }: Item.Implementation, item: ItemState): RowView {
  const holder = snapshotAt(actor?.uuid ?? "");
  const inHand = isCreature(holder) ? actionRow(draftAround({ actor: holder.id }), holder, item) : undefined;
  const { name, img, count, tags, cost, chips: lines = itemChips(item) } = inHand ?? itemRow(item);
  return { name, img, count, tags, cost, chips: lines };
}

export async function itemContext(document: Item.Implementation): Promise<ItemContext> {
  const item = document.system.snapshot();
  return {
    subtitle: game.i18n.localize(`TYPES.Item.${item.type}`),
    chips: itemChips(item),
    buttons: fromExtensions((extension) => extension.forItem?.(document)).map(asButton),
    preview: previewOf(document, item),
    features: await featureRowsOf(item.type === "class" ? item.features : []),
  };
}
