// v14 keeps a scene's picture on a level, and places a tile by its anchor.
import { isV14 } from "./generation";

const LEVEL_ID = "defaultLevel0000";

interface Level {
  id: string;
  background: { src: string | null };
  update(changes: object): Promise<unknown>;
}

function firstLevelOf(scene: Scene.Implementation): Level | undefined {
  const { levels, _source } = scene as { levels?: Map<string, Level> & { contents: Level[] }; _source: object };
  return levels?.get((_source as { initialLevel?: string }).initialLevel ?? "") ?? levels?.contents[0];
}

export const pictureOfScene = (scene: Scene.Implementation): string =>
  (isV14() ? firstLevelOf(scene)?.background.src : scene.background.src) ?? "";

/** For a new scene's data. */
export const scenePicturing = (name: string, src: string): object =>
  isV14()
    ? { levels: [{ _id: LEVEL_ID, name, background: { src } }], initialLevel: LEVEL_ID }
    : { background: { src } };

export async function repictureScene(scene: Scene.Implementation, src: string): Promise<unknown> {
  return isV14() ? firstLevelOf(scene)?.update({ background: { src } }) : scene.update({ background: { src } });
}

type Placed = Record<"x" | "y" | "width" | "height", number> & { texture?: object };

/** A tile's data, given by its top left corner. */
export const tileByCorner = <Tile extends Placed>(tile: Tile): Tile =>
  isV14() ? { ...tile, texture: { ...tile.texture, anchorX: 0, anchorY: 0 } } : tile;

export function cornerOfTile({ x, y, width, height, texture }: Placed): Record<"x" | "y", number> {
  const { anchorX = 0, anchorY = 0 } = isV14() ? (texture as Partial<Record<"anchorX" | "anchorY", number>>) : {};
  return { x: x - width * anchorX, y: y - height * anchorY };
}
