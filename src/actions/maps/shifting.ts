// Moving what stands on a map that has changed under it.
import { COMMITTING } from "../../foundry/documents";
import { throughWalls } from "../../foundry/generation";
import { takePlace, type Point } from "../../rules/campaign/floor";
import { isPlannedPart } from "../../rules/maps/part-ids";
import { isRockAt, type MapPlan } from "../../rules/maps/plan";
import { squareUnder } from "../../rules/maps/scene-parts";
import { entranceOf, floorOf } from "../world/floor";

interface Placed {
  id: string | null;
}

/** It is nobody's step, so it plays no page. */
function carry(token: TokenDocument.Implementation, to: Point): Promise<unknown> {
  const options: object = { ...throughWalls(token.id ?? ""), ...COMMITTING };
  return token.update(to, options);
}

/** The padding has grown or shrunk, so whatever isn't the plan's moves with the map. */
export async function shiftTheRest(scene: Scene.Implementation, by: Point): Promise<void> {
  const point = ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });
  const line = (ends: readonly number[]): number[] => ends.map((at, index) => at + (index % 2 ? by.y : by.x));
  const shape = (source: Point | { points: number[] }) => ({
    ...source,
    ...("points" in source ? { points: line(source.points) } : point(source)),
  });
  const loose = <Part extends Placed>(parts: Iterable<Part>, changes: (part: Part) => object) =>
    [...parts].filter(({ id }) => !isPlannedPart(id ?? "")).map((part) => ({ _id: part.id ?? "", ...changes(part) }));
  for (const token of scene.tokens.contents) await carry(token, point(token));
  await scene.updateEmbeddedDocuments("Note", loose(scene.notes, point));
  await scene.updateEmbeddedDocuments("Tile", loose(scene.tiles, point));
  await scene.updateEmbeddedDocuments("AmbientLight", loose(scene.lights, point));
  await scene.updateEmbeddedDocuments(
    "Wall",
    loose(scene.walls, ({ c }) => ({ c: line(c) })),
  );
  await scene.updateEmbeddedDocuments(
    "Region",
    loose(scene.regions, (region) => ({ shapes: (region.toObject().shapes as Point[]).map(shape) })),
  );
}

export async function freeTokensFromRock(scene: Scene.Implementation, plan: MapPlan): Promise<void> {
  const floor = floorOf(scene);
  for (const token of scene.tokens.filter((one) => isRockAt(plan, squareUnder(plan, one))))
    await carry(token, takePlace(floor, entranceOf(scene), token.width));
}
