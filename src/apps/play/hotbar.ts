import { actorAt, itemAt } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { isUsable } from "../../rules/items/types";
import { onceAtATime } from "../shared/kit/commands";

export const fitsHotbar = (item: Item.Implementation | undefined): item is Item.Implementation =>
  Boolean(item?.actor) && item !== undefined && isUsable(item.system.snapshot());

interface HotbarUse {
  /** Refuse, if the crystal is no longer set. */
  keep?: boolean;
  /** Once that stack has run out, its owner's next with this identifier will do. */
  identifier?: string;
}

/** Foundry doesn't await this hook, so it must answer at once. */
export function onHotbarDrop(_bar: unknown, data: object, slot: number | string): boolean {
  const item = itemAt((data as { uuid?: string }).uuid ?? "");
  if (!fitsHotbar(item)) return true;
  void import("./hotbar-buttons").then(({ addToHotbar }) => addToHotbar(item, Number(slot)));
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
