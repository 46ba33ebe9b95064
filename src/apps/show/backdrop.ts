import { artLoaded, artPath, type Art } from "../../actions/library/art";
import { partyActor, partySnapshot, storedStory } from "../../actions/records/party";
import { OFFSTAGE_ID } from "../../actions/world/board";
import { draftAround } from "../../actions/world/drafts";
import { flagOf, flagPath } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { iconPath, PARTY_UUID, patch } from "../../foundry/system";
import { siteHere } from "../../rules/campaign/roads";
import type { Site } from "../../rules/creatures/types";
import { browse, gallery, type MenuEntry } from "../shared/kit/prompts";
import { isMissing } from "./images";

/** A fight's scene remembers its backdrop. With no scene, the party does. */
function holderFor(combat?: Combat.Implementation) {
  const fought = combat?.scene ?? combat?.combatants.find(({ token }) => Boolean(token))?.token?.parent;
  return fought ?? game.scenes.active ?? partyActor();
}

export const siteNow = (): Site | undefined =>
  partyActor() ? siteHere(draftAround({ actor: PARTY_UUID })) : undefined;

function usualBackdrop(): string {
  const site = siteNow();
  if (site?.type === "place" && site.kind === "dungeon") return "cave";
  return partySnapshot()?.place === "town" ? "town" : "plains";
}

/** The id of one of ours, or the path of an image. The fight's own comes first, then a page's, its map's, and then the place's. */
export function backdropOf(combat?: Combat.Implementation): string {
  const holder = holderFor(combat);
  const remembered = holder && flagOf(holder, "backdrop");
  const ofPlace = siteNow()?.backdrop;
  const isMap = holder instanceof Scene && holder.id !== OFFSTAGE_ID;
  const staged = storedStory()?.stage.picture;
  const chosen = [combat && flagOf(combat, "backdrop"), staged, isMap && remembered, ofPlace, remembered].find(Boolean);
  return typeof chosen === "string" ? chosen : usualBackdrop();
}

export function backdropView(art: Art, combat: Combat.Implementation): { src: string; isOurs: boolean } {
  const chosen = backdropOf(combat);
  const id = chosen in art.backdrops || !isMissing(chosen) ? chosen : usualBackdrop();
  const isOurs = id in art.backdrops;
  return { src: isOurs ? artPath("backdrops", id) : id, isOurs };
}

export function pickBackdrop(combat: Combat.Implementation): Promise<unknown> {
  const holders: ({ update(changes: object): Promise<unknown> } | undefined)[] = [combat, holderFor(combat)];
  return askBackdrop(backdropOf(combat), (backdrop) =>
    Promise.all(holders.map(async (holder) => holder?.update(patch({ [flagPath("backdrop")]: backdrop })))),
  );
}

export async function askBackdrop(
  current: string,
  keep: (backdrop: string) => unknown,
  first: MenuEntry[] = [],
): Promise<unknown> {
  const { backdrops } = await artLoaded();
  return gallery(t("Show.Backdrop"), [
    ...first,
    ...Object.keys(backdrops).map((id) => ({
      label: t(`Backdrop.${id}`),
      img: artPath("backdrops", id),
      run: () => keep(id),
    })),
    {
      label: t("Look.File"),
      img: iconPath("show:file"),
      run: () => browse("image", current in backdrops ? "" : current, keep),
    },
  ]);
}
