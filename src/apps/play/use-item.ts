import type { Performed } from "../../actions/posting";
import { snapshotAt } from "../../actions/world";
import type { ItemUse } from "../../documents/item";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isCreature } from "../../rules/creatures/types";
import { isUsable, type Usable } from "../../rules/items/use";
import { FROM_WINDOW } from "../kit/commands";
import { ask } from "../kit/prompts";
import { chooseTargets } from "./targeting";

function askOptions(item: Usable): Promise<ItemUse | null> {
  return ask(item.name, t("Action.Roll"), {
    modifier: { label: t("Prompt.Modifier"), value: 0 },
    damageModifier: { label: t("Prompt.DamageModifier"), value: 0 },
  });
}

/** Uses an item from a window or the hotbar, asking for whatever is missing. Backing out spends nothing. */
export async function useFromWindow(item: Item.Implementation, preset: ItemUse, askFirst: boolean): Performed {
  const snapshot = item.system.snapshot();
  const user = snapshotAt(item.actor?.uuid ?? "");
  if (!user || !isCreature(user) || !isUsable(snapshot)) return item.use(preset);
  const options = askFirst ? await askOptions(snapshot) : {};
  const targets = options && (await chooseTargets(user, snapshot));
  if (!targets) return null;
  return item.use({ ...preset, ...options, targets: targets.flatMap((uuid) => actorAt(uuid) ?? []) }, FROM_WINDOW);
}
