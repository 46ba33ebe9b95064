import { currentRules } from "../../../actions/world/rules-in-force";
import { actorAt, itemAt } from "../../../foundry/documents";
import { t, warn } from "../../../foundry/i18n";
import { holderOf } from "../../../rules/items/sockets";
import { isStone, isUsable } from "../../../rules/items/types";
import { onceAtATime } from "../kit/commands";

const SLOTS = 50;

export function isSet(item: Item.Implementation): boolean {
  const stone = item.system.snapshot();
  return (
    isStone(stone) &&
    item.actor !== null &&
    holderOf(item.actor.system.snapshot(), stone, currentRules().magic) !== undefined
  );
}

export const fitsHotbar = (item: Item.Implementation | undefined): item is Item.Implementation =>
  Boolean(item?.actor) && item !== undefined && isUsable(item.system.snapshot());

interface HotbarUse {
  /** Refuse, if the crystal is no longer set. */
  keep?: boolean;
  /** Once that stack has run out, its owner's next with this identifier will do. */
  identifier?: string;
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

/** Foundry doesn't await this hook, so it must answer at once. */
export function onHotbarDrop(_bar: unknown, data: object, slot: number | string): boolean {
  const item = itemAt((data as { uuid?: string }).uuid ?? "");
  if (!fitsHotbar(item)) return true;
  void addToHotbar(item, Number(slot));
  return false;
}

/** The hotbar says nothing of double clicks, so a second press this soon is taken for one. */
const DOUBLE_CLICK_MS = 800;

let presses = 0;
let lastUse = { uuid: "", presses, at: 0 };

/** Tells a second press from a script that calls `useItem` twice. */
export function countPresses(): void {
  for (const type of ["click", "keydown"]) addEventListener(type, () => presses++, { capture: true });
}

export async function useFromHotbar(uuid: string, { keep = false, identifier }: HotbarUse = {}): Promise<void> {
  const owner = actorAt(uuid.replace(/\.Item\.\w+$/, ""));
  const item = itemAt(uuid) ?? owner?.items.find(({ system }) => system.snapshot().identifier === identifier);
  const at = performance.now();
  if (lastUse.uuid === uuid && lastUse.presses !== presses && at - lastUse.at < DOUBLE_CLICK_MS) return;
  lastUse = { uuid, presses, at };
  if (item) await onceAtATime(uuid, async () => (await import("./use-item")).useUnseen(item, keep));
  else warn(t("Refuse.MacroItemGone"));
}
