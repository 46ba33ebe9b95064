import { currentRules } from "../../actions/records/rules-in-force";
import { inform, t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import type { Hoard } from "../../rules/creatures/types";
import { pickLink } from "../campaign/pick-link";
import { addEntry } from "../shared/editing/edit";
import { entry } from "../shared/kit/menu";
import { button, chips, type Button, type Chip, type RowView, type Section } from "../shared/kit/widgets";
import { inventorySections } from "../shared/rows/inventory";
import { linkRow, type Controls } from "./controls";

/** What a chest holds, an encounter leaves or a quest pays. */
export function hoardSection(controls: Controls, hoard: Hoard, title: string): Section {
  const { actor, isEditable } = controls;
  const label = t("Field.hoardGold");
  const coins: RowView = {
    name: label,
    img: iconPath("party:coins"),
    chips: chips(hoard.coins && `+ ${hoard.coins}`),
    field: { path: "system.gold", value: hoard.gold, label, unit: "" },
  };
  const goods = inventorySections(currentRules(), hoard)
    .flatMap(({ rows }) => rows)
    .map((row): RowView => ({
      ...row,
      count: undefined,
      buttons: isEditable ? row.buttons : [],
      field: {
        path: `items.${row.itemId ?? ""}.system.quantity`,
        value: row.count ?? 1,
        label: `${t("Field.quantity")}: ${row.name}`,
        unit: "×",
      },
    }));
  const rolls = hoard.rolls.map(({ table, times }, index): RowView => {
    const row = linkRow(table);
    const path = `system.rolls.${index}`;
    return {
      ...row,
      field: { path: `${path}.times`, value: times, label: `${t("Field.times")}: ${row.name}`, unit: "×" },
      buttons: controls.remove(path, row.name),
    };
  });
  const addRoll = async (): Promise<unknown> => {
    const table = await pickLink("table", t("Hoard.AddRoll"));
    return table && addEntry(actor, "system.rolls", { table });
  };
  return {
    title,
    rows: [coins, ...goods, ...rolls],
    buttons: [
      ...(isEditable ? [button("addItem", "Sheet.AddItem", { quiet: true })] : []),
      ...controls.edit("Hoard.AddRoll", addRoll),
    ],
  };
}

export const paidChip = ({ paid }: Hoard, key: string): Chip | false => paid && { text: t(key), tone: "gold" };

/** Copies the text of a journal's button for this. */
export function copyButton(controls: Controls, command: string): Button {
  const { uuid, name } = controls.actor;
  const run = async (): Promise<void> => {
    const written = `[[/${command} ${uuid}]]{${name.replace(/[{}]/g, "")}}`;
    await game.clipboard.copyPlainText(written);
    inform(t("Prepared.Copied", { text: written }));
  };
  return controls.press(entry("Prepared.Copy", { run }));
}
