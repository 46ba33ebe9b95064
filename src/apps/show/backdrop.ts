import { artLoaded, artPath, type Art } from "../../actions/library/art";
import { sceneDelved } from "../../actions/records/living-scenes";
import { partyActor, partySnapshot, storedStory } from "../../actions/records/party";
import { OFFSTAGE_ID } from "../../actions/world/board";
import { draftAround } from "../../actions/world/drafts";
import { flagOf, flagPath } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { iconPath, PARTY_UUID, patch } from "../../foundry/system";
import { siteHere } from "../../rules/campaign/roads";
import type { Site } from "../../rules/creatures/types";
import { valueAt } from "../../rules/schema/values";
import { browse, gallery, type MenuEntry } from "../shared/kit/prompts";
import { isMissing } from "./images";

/** A fight's scene remembers its backdrop. With no scene, the party does. */
function holderFor(combat?: Combat.Implementation) {
  const fought = combat?.scene ?? combat?.combatants.find(({ token }) => Boolean(token))?.token?.parent;
  return fought ?? game.scenes.active ?? partyActor();
}

export const siteNow = (): Site | undefined =>
  partyActor() ? siteHere(draftAround({ actor: PARTY_UUID })) : undefined;

function usualBackdrop(site = siteNow()): string {
  if (site?.type === "town") return "town";
  if (site?.type === "place" && site.kind === "dungeon") return "cave";
  return !site && partySnapshot()?.place === "town" ? "town" : "plains";
}

/** Whether the party is on the map that everyone sees, and hasn't only left it behind. */
export function isPartyOnMap(): boolean {
  // A place's page may be played wherever the party is, and then takes it to the map with no journey.
  if (sceneDelved()) return true;
  const { active } = game.scenes;
  if (!active || active.id === OFFSTAGE_ID || partySnapshot()?.journey.to) return false;
  const site = siteNow();
  const isInAnotherTown = site?.type === "town" && !site.scene.uuid.endsWith(active.id);
  const isAnotherPlaces = game.actors.some(
    (actor) => actor.uuid !== site?.id && String(valueAt(actor._source, "system.scene.uuid")).endsWith(active.id),
  );
  return !isInAnotherTown && !isAnotherPlaces;
}

/** What a town or place looks like when no page has set a picture. */
export function sceneryOf(site: Site | undefined): string {
  const isOutOfTown = site?.type !== "town" || sceneDelved() !== undefined;
  const ofMap = game.scenes.active && isOutOfTown && isPartyOnMap() && flagOf(game.scenes.active, "backdrop");
  return (
    ([ofMap, site?.backdrop].find((one) => typeof one === "string" && one !== "") as string | undefined) ??
    usualBackdrop(site)
  );
}

export function pictureView(art: Art, chosen: string): { src: string; isOurs: boolean } {
  const id = chosen in art.backdrops || !isMissing(chosen) ? chosen : usualBackdrop();
  const isOurs = id in art.backdrops;
  return { src: isOurs ? artPath("backdrops", id) : id, isOurs };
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
