export const DEFAULT_LEVEL = "defaultLevel0000";

/** The first build of v14 whose scenes keep their own levels. */
const LEVELS_SINCE = "14.353";

/** A tile stays where it was seen: an upright one by a new anchor, and a turned one by a new position. */
function anchored(tile) {
  const { x = 0, y = 0, width, height, rotation, texture } = tile;
  return rotation
    ? { ...tile, x: x + width / 2, y: y + height / 2 }
    : { ...tile, texture: { ...texture, anchorX: 0, anchorY: 0 } };
}

/**
 * A scene as v14 keeps it. An older one gets a level built from its flat fields, whatever levels it lists, and its
 * tiles are converted. It is then stamped, so that this happens once.
 */
export function sceneForV14(scene, isOlder = Number(scene._stats?.coreVersion) < Number(LEVELS_SINCE)) {
  const { background, levels, tiles = [], _stats } = scene;
  const rebuilt = {
    levels: [{ _id: DEFAULT_LEVEL, name: "Level", background }],
    initialLevel: DEFAULT_LEVEL,
  };
  return {
    ...scene,
    ...((!levels || (isOlder && background)) && rebuilt),
    ...(isOlder && { tiles: tiles.map(anchored), _stats: { ..._stats, coreVersion: LEVELS_SINCE } }),
  };
}
