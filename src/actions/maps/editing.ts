// Saving a plan over the one that its scene was made from.
import { flagOf, flagPath } from "../../foundry/documents";
import { repictureScene } from "../../foundry/scene-pictures";
import { patch } from "../../foundry/system";
import type { MadeMap } from "../../public";
import type { MapPlan } from "../../rules/maps/plan";
import { valueAt } from "../../rules/schema/values";
import { linkTo } from "../library/imports";
import { journalPageAt, pagesIn } from "../story/pages";
import { dungeonOn, pageBehaviourOf } from "../world/dungeons";
import type { MapContents } from "./contents";
import { pageOfRoom } from "./made-map";
import { linkOfPage, partsFor, settingData, type MapLinks } from "./parts";
import type { MapPictures } from "./pictures";
import { redrawScene } from "./redrawing";

interface Edit {
  name: string;
  plan: MapPlan;
  contents: MapContents;
  pictures: MapPictures;
}

const lastDoorOn = (scene: Scene.Implementation): number =>
  scene.walls.reduce((most, wall) => Math.max(most, Number(/\d+$/.exec(String(flagOf(wall, "name")))?.[0] ?? 0)), 0);

/** Pages that had been deleted have been made again. */
async function mendLinks({ scene, journal, place }: MadeMap, contents: MapContents): Promise<void> {
  for (const [room, { _id }] of contents.pages)
    if (!pageOfRoom(scene, room))
      await pageBehaviourOf(scene, room)?.update(patch({ "system.page": journal.pages.get(_id)?.uuid }));
  const arrival = String(valueAt(place.system, "page.uuid"));
  const [wayIn] = pagesIn(journal);
  const isNewJournal = flagOf(scene, "journal") !== journal.id;
  if (isNewJournal && arrival && wayIn && !journalPageAt(arrival))
    await place.update(patch({ "system.page": linkTo(wayIn) }));
}

export async function bringUpToDate(
  made: MadeMap,
  former: MapPlan,
  { name, plan, contents, pictures }: Edit,
): Promise<void> {
  const { scene, journal, place } = made;
  const formerLinks: MapLinks = {
    pageOf: (room) => linkOfPage(pageOfRoom(scene, room)),
    chestAt: (square) => dungeonOn(scene)?.chestAt(square),
  };
  const before = { plan: former, parts: partsFor(former, formerLinks, []) };
  await redrawScene(scene, before, {
    plan,
    parts: partsFor(plan, contents.linksWith(journal), pictures.areas, lastDoorOn(scene)),
  });
  await repictureScene(scene, pictures.ground);
  await mendLinks(made, contents);
  await contents.addToExisting();
  if (journal.name === scene.name) await journal.update({ name });
  if (place.name === scene.name) await place.update({ name });
  await scene.update(
    patch({ name, [flagPath("journal")]: journal.id, ...(plan.look !== former.look && settingData(plan.look)) }),
  );
}
