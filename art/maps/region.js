import { drawGround, drawRivers } from "./region/ground.js";
import { drawLandmarks } from "./region/landmarks.js";
import { reliefOf } from "./region/relief.js";

/** Crater Country, 400 by 250. It is only terrain, because the interface lays pins and roads over it. */
export function drawRegion() {
  const rivers = drawRivers();
  const picture = drawGround(rivers);
  for (const { x, y, sprite } of reliefOf(rivers)) picture.stamp(sprite, x - (sprite.width >> 1), y - sprite.height);
  drawLandmarks(picture);
  return picture;
}
