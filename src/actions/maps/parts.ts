// A plan's parts, with this world's pictures, words and links.
import { flagPath } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { tileByCorner } from "../../foundry/scene-pictures";
import { iconPath, systemPath } from "../../foundry/system";
import type { Area } from "../../rules/campaign/floor";
import { settingOfLook } from "../../rules/map-making/looks";
import type { MapPlan } from "../../rules/maps/plan";
import { scenePartsOf, type SceneLinks, type ScenePart } from "../../rules/maps/scene-parts";
import type { SceneParts } from "./redrawing";

export type MapLinks = Pick<SceneLinks, "pageOf" | "chestAt">;

export const linkOfPage = (page: JournalEntryPage | undefined): ReturnType<MapLinks["pageOf"]> =>
  page && { journal: page.parent?.id ?? "", page: page.id ?? "", name: page.name };

export function settingData(look: string): Record<string, unknown> {
  const { backdrop, isDaylit } = settingOfLook(look);
  return { [flagPath("backdrop")]: backdrop, "environment.globalLight.enabled": isDaylit };
}

/** Doors are numbered on from `lastDoor`. */
export function partsFor(plan: MapPlan, links: MapLinks, areaPictures: string[], lastDoor = 0): SceneParts {
  const parts = scenePartsOf(plan, {
    ...links,
    areaPictures,
    thingPicture: (name) => systemPath(`assets/things/${plan.look}/${name}.png`),
    doorName: (number) => t("Map.DoorName", { number: lastDoor + number }),
    pinIcon: iconPath("map:pin"),
  });
  return { ...parts, tiles: parts.tiles.map((tile) => tileByCorner(tile as ScenePart & Area)) };
}
