import { flagOf } from "../../foundry/documents";
import { levelOf } from "../../foundry/generation";
import { memberUuids } from "./snapshots";

type Point = Record<"x" | "y", number>;

const ABREAST = 3;

/** Empty squares in rows from a corner. */
function freePlaces({ grid: { size }, tokens }: Scene.Implementation, corner: Point, count: number): Point[] {
  const places: Point[] = [];
  for (let index = 0; places.length < count; index++) {
    const [x, y] = [corner.x + (index % ABREAST) * size, corner.y + Math.floor(index / ABREAST) * size];
    const covers = (start: number, cells: number, at: number): boolean =>
      start < at + size && at < start + cells * size;
    if (!tokens.some((other) => covers(other.x, other.width, x) && covers(other.y, other.height, y)))
      places.push({ x, y });
  }
  return places;
}

/** Puts the members who have no token on a scene at its entrance. */
export async function placeParty(scene: Scene.Implementation): Promise<void> {
  const { sceneX, sceneY, size } = scene.dimensions;
  // The entrance is measured from the map's corner, and a token from the corner of the padding around it.
  const { x, y } = (flagOf(scene, "start") as Point | undefined) ?? { x: size * 3, y: size * 3 };
  const absent = game.actors.filter(
    ({ uuid, id }) => memberUuids().includes(uuid) && !scene.tokens.some(({ actorId }) => actorId === id),
  );
  const places = freePlaces(scene, { x: sceneX + x, y: sceneY + y }, absent.length);
  const tokens = await Promise.all(
    absent.map((actor, index) => actor.getTokenDocument({ ...places[index], ...levelOf(scene) })),
  );
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
  );
}
