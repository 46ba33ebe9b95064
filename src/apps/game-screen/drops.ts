import { actorBehind } from "../../actions/library/imports";
import { actorAt } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { settleIn } from "../campaign/places";
import { dropOf } from "../sheet/drag-data";
import { siteNow } from "../show/backdrop";

/** The GM drags an NPC onto the screen to have them live where the party is. */
export function takeDropsOnStage(frame: HTMLElement): void {
  frame.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  frame.addEventListener("drop", (event) => {
    event.preventDefault();
    const { type, uuid } = dropOf(event);
    if (isReferee() && type === "Actor" && uuid) void settleHere(uuid);
  });
}

async function settleHere(uuid: string): Promise<void> {
  const dropped = await actorBehind(uuid);
  const site = actorAt(siteNow()?.id ?? "");
  if (dropped?.type === "npc" && site) await settleIn(dropped, site);
  else warn(t(site ? "Game.OnlyNPCs" : "Game.Nowhere"));
}
