// Making a macro for an item.
import { currentRules } from "../../actions/records/rules-in-force";
import { t, warn } from "../../foundry/i18n";
import { holderOf } from "../../rules/items/sockets";
import { isStone } from "../../rules/items/types";

const SLOTS = 50;

export function isSet(item: Item.Implementation): boolean {
  const stone = item.system.snapshot();
  return (
    isStone(stone) &&
    item.actor !== null &&
    holderOf(item.actor.system.snapshot(), stone, currentRules().magic) !== undefined
  );
}

function optionsFor(item: Item.Implementation): string {
  if (item.type === "consumable") return `, { identifier: ${JSON.stringify(item.system.snapshot().identifier)} }`;
  return isSet(item) ? ", { keep: true }" : "";
}

/** The macro names the item by UUID, so renaming it changes nothing. One made from a set crystal never burns it. */
export async function addToHotbar(item: Item.Implementation, slot?: number): Promise<void> {
  const free =
    slot ?? Array.from({ length: SLOTS }, (_, index) => index + 1).find((candidate) => !game.user.hotbar[candidate]);
  if (!free) {
    warn(t("Refuse.HotbarFull"));
    return;
  }
  const command = `game.system.api.useItem(${JSON.stringify(item.uuid)}${optionsFor(item)});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  const macro =
    existing ?? (await Macro.implementation.create({ name: item.name, img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, free);
}
