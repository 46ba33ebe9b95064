import { catalogue } from "../../../foundry/compendiums";
import { fetchItem } from "../../../foundry/documents";
import { inform, t, warn } from "../../../foundry/i18n";
import { entriesFor } from "../../shared/extensions";
import { edit, removeEntry } from "../../shared/forms/edit";
import type { Commands } from "../../shared/kit/dispatch";
import { pick } from "../../shared/kit/prompts";
import { button, type Section } from "../../shared/kit/widgets";
import { itemChips } from "../../views/item-chips";

const FEATURES = "system.features";

export async function listFeature(item: Item.Implementation, uuid: string | undefined): Promise<void> {
  const feature = await fetchItem(uuid ?? "");
  if (!feature) return;
  if (item.type !== "class") warn(t("Refuse.DoesNotFit", { name: item.name, item: feature.name }));
  else if (feature.type !== "feature") warn(t("Refuse.NotFeature", { item: feature.name }));
  else {
    await edit(item, FEATURES, (listed) => [...new Set([...(listed as string[]), feature.uuid])]);
    inform(t("Sheet.FeatureListed", { class: item.name, item: feature.name }));
  }
}

export const ITEM_COMMANDS: Commands<Item.Implementation> = {
  async listFeature(item) {
    const features = (await catalogue("Item")).filter(({ type }) => type === "feature");
    await listFeature(
      item,
      (
        await pick(
          t("Sheet.AddFeature"),
          features.map((entry) => ({ ...entry, label: entry.name })),
        )
      )?.uuid,
    );
  },
  entry: async (item, { value }) => (await entriesFor(item)).find(({ label }) => label === value)?.run(),
  unlistFeature: (item, { key }) => removeEntry(item, `${FEATURES}.${key}`),
};

async function featureList(uuids: string[]): Promise<Section[]> {
  const features = await Promise.all(uuids.map(fetchItem));
  const rows = features.map((feature, index) => ({
    subject: String(index),
    name: feature?.name ?? t("Sheet.DeadLink"),
    img: feature?.img ?? undefined,
    buttons: [button("unlistFeature", "Action.Remove")],
  }));
  return [{ rows, note: t("Sheet.DropFeatures"), buttons: [button("listFeature", "Sheet.AddFeature")] }];
}

export async function itemView(item: Item.Implementation): Promise<object> {
  const buttons = (await entriesFor(item)).map(({ label }) => ({
    action: "entry",
    value: label,
    label,
    quiet: true,
    anyone: true,
  }));
  return {
    header: {
      subtitle: game.i18n.localize(`TYPES.Item.${item.type}`),
      chips: itemChips(item.system.snapshot()),
      buttons,
    },
    page: "features",
    pages: { features: item.isOfType("class") ? await featureList(item.system.features) : [] },
  };
}
