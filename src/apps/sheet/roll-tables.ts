import { catalogue } from "../../actions/library/catalogue";
import { lookUp } from "../../foundry/compendiums";
import { t } from "../../foundry/i18n";
import { save } from "../shared/editing/edit";
import type { Command } from "../shared/kit/commands";
import { pick } from "../shared/kit/prompts";
import { button, chips, type RowView } from "../shared/kit/widgets";

/** Lists the tables that give one kind of document, or only text. */
export async function pickTable(title: string, gives: "Actor" | "Item"): Promise<string | undefined> {
  const listed = await catalogue("RollTable");
  const tables = await Promise.all(listed.map(({ uuid }) => fromUuid<RollTable>(uuid)));
  const other = gives === "Actor" ? "Item" : "Actor";
  const suits = (_entry: unknown, index: number): boolean => {
    const kinds = tables[index]?.results.map(({ documentUuid }) => documentUuid?.split(".").at(-2)) ?? [];
    return kinds.includes(gives) || !kinds.includes(other);
  };
  return (
    await pick(
      title,
      listed.filter(suits).map(({ uuid, name, img }) => ({ uuid, label: name, img })),
    )
  )?.uuid;
}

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
