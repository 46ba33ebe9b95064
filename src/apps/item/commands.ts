import { catalogue } from "../../actions/library/catalogue";
import { fetchItem } from "../../foundry/documents";
import { inform, t, warn } from "../../foundry/i18n";
import { isGrantable } from "../../rules/items/types";
import { editList, removeEntry } from "../shared/editing/edit";
import type { Commands } from "../shared/kit/commands";
import { fromExtensions } from "../shared/kit/extensions";
import { entryIn } from "../shared/kit/menu";
import { pick } from "../shared/kit/prompts";

const FEATURES = "system.features";

export async function listFeature(item: Item.Implementation, uuid: string | undefined): Promise<void> {
  const feature = await fetchItem(uuid ?? "");
  if (!feature) return;
  if (item.type !== "class") warn(t("Refuse.DoesNotFit", { name: item.name, item: feature.name }));
  else if (!isGrantable(feature.system.snapshot())) warn(t("Refuse.NotFeature", { item: feature.name }));
  else {
    await editList(item, FEATURES, (listed) => [...new Set([...listed, feature.uuid])]);
    inform(t("Sheet.FeatureListed", { class: item.name, item: feature.name }));
  }
}

export const commands = {
  async listFeature(item) {
    const features = (await catalogue("Item")).filter(({ type }) => type === "feature" || type === "technique");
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
  entry: (item, { value }) =>
    entryIn(
      fromExtensions((extension) => extension.forItem?.(item)),
      value,
    )?.run?.([]),
  unlistFeature: (item, { key }) => removeEntry(item, `${FEATURES}.${key}`),
} satisfies Commands<Item.Implementation>;
