// Brings a scene from one plan to another. What the plans agree on is left as the GM and the party have it.
import { FURNITURE } from "../../../art/maps/index.js";
import { patch } from "../../foundry/system";
import type { Point } from "../../rules/campaign/floor";
import type { MapPlan } from "../../rules/maps/plan";
import { cornerOfSquare, sceneFrameOf, type ScenePart } from "../../rules/maps/scene-parts";
import { sameValue } from "../../rules/schema/values";
import { freeTokensFromRock, shiftTheRest } from "./shifting";

const PART_TYPES = { walls: "Wall", tiles: "Tile", lights: "AmbientLight", regions: "Region", notes: "Note" } as const;
type PartKind = keyof typeof PART_TYPES;
export type SceneParts = Record<PartKind, ScenePart[]>;

/** The fields that a plan decides for good. The others only begin as it says. */
const PLANNED = ["c", "x", "y", "width", "height", "shapes", "texture", "flags", "entryId", "pageId"];

async function followPlan(
  scene: Scene.Implementation,
  kind: PartKind,
  before: ScenePart[],
  after: ScenePart[],
): Promise<void> {
  // The typings can't follow a kind that varies.
  const type = PART_TYPES[kind] as "Wall";
  const former = new Map(before.map((part) => [part._id, part]));
  const wanted = new Set(after.map(({ _id }) => _id));
  const isOnScene = (id: string): boolean => scene[kind].has(id);
  const changed = after.flatMap((part) => {
    const old = former.get(part._id);
    // A door keeps its name, since pages may call it by that.
    const fields = PLANNED.filter(
      (field) => field in part && !sameValue(old?.[field], part[field]) && !(field === "flags" && part.door),
    );
    const changes = Object.fromEntries(fields.map((field) => [field, part[field]]));
    return fields.length && isOnScene(part._id) ? { _id: part._id, ...changes } : [];
  });
  const added = after.filter(({ _id }) => !former.has(_id) && !isOnScene(_id));
  const gone = [...former.keys()].filter((id) => !wanted.has(id) && isOnScene(id));
  if (added.length)
    await scene.createEmbeddedDocuments(type, added as object[] as WallDocument.CreateData[], { keepId: true });
  if (changed.length) await scene.updateEmbeddedDocuments(type, changed);
  if (gone.length) await scene.deleteEmbeddedDocuments(type, gone);
}

type Drawn = { plan: MapPlan; parts: SceneParts };

export async function redrawScene(scene: Scene.Implementation, before: Drawn, after: Drawn): Promise<void> {
  const { width, height, initial, flags } = sceneFrameOf(after.plan, FURNITURE);
  const [from, to] = [before, after].map(({ plan }) => cornerOfSquare(plan, { x: 0, y: 0 })) as [Point, Point];
  for (const kind of Object.keys(PART_TYPES) as PartKind[])
    await followPlan(scene, kind, before.parts[kind], after.parts[kind]);
  await scene.update(patch({ width, height, initial, flags }));
  if (!sameValue(from, to)) await shiftTheRest(scene, { x: to.x - from.x, y: to.y - from.y });
  await freeTokensFromRock(scene, after.plan);
}
