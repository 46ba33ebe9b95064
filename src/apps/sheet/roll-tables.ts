import { lookUp } from "../../foundry/compendiums";
import { t } from "../../foundry/i18n";
import { pickTable } from "../campaign/pick-link";
import { save } from "../shared/editing/edit";
import type { Command } from "../shared/kit/commands";
import { button, chips, type RowView } from "../shared/kit/widgets";

/** Sets the field named by the control to a roll table of the user's choice. */
export const chooseTable =
  (gives: "Actor" | "Item"): Command<Actor.Implementation> =>
  async (actor, { value }) => {
    const uuid = await pickTable(t("Town.ChooseTable"), gives);
    if (uuid) await save(actor, value, uuid);
  };

export async function tableRow(key: string, path: string, reference: string): Promise<RowView> {
  const name = ((await lookUp(reference)) as { name: string } | null)?.name ?? t("Sheet.DeadLink");
  return {
    name: t(key),
    chips: chips(name),
    buttons: [
      button("chooseTable", "Action.Choose", { value: path, quiet: true, name: `${t("Action.Choose")}: ${t(key)}` }),
    ],
  };
}
