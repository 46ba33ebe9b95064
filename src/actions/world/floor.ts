import { flagOf } from "../../foundry/documents";
import type { Area, Barrier, Floor, Point } from "../../rules/campaign/floor";

/** Foundry's numbers for a wall that stops nobody, an ordinary door, and a door that stands open. */
const PASSABLE = 0;
const DOOR = 1;
const OPEN = 1;

export interface StoredWall {
  c: [number, number, number, number];
  move?: number | null;
  door?: number | null;
  ds?: number | null;
}

export const barriersOf = (walls: readonly StoredWall[]): Barrier[] =>
  walls
    .filter(({ move, door, ds }) => move !== PASSABLE && !(door && ds === OPEN))
    .map(({ c: [x, y, toX, toY], door }) => ({ from: { x, y }, to: { x: toX, y: toY }, isDoor: door === DOOR }));

/** `leaving` are the UUIDs of tokens whose places are free. */
export function floorOf(scene: Scene.Implementation, leaving: readonly string[] = []): Floor {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  return {
    size,
    bounds: { x: sceneX, y: sceneY, width: sceneWidth, height: sceneHeight },
    barriers: barriersOf(scene._source.walls),
    taken: scene.tokens
      .filter(({ uuid }) => !leaving.includes(uuid))
      .map(({ x, y, width, height }) => ({ x, y, width: width * size, height: height * size }))
      .concat((flagOf(scene, "clutter") as Area[] | undefined) ?? []),
  };
}

/** Where the party comes in. On a scene that doesn't say, that is the middle. */
export function entranceOf(scene: Scene.Implementation): Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const middleOf = (length: number): number => Math.floor(length / size / 2) * size;
  // The entrance is measured from the map's corner, and a token from the corner of the padding around it.
  const { x, y } = (flagOf(scene, "start") as Point | undefined) ?? {
    x: middleOf(sceneWidth),
    y: middleOf(sceneHeight),
  };
  return { x: sceneX + x, y: sceneY + y };
}
