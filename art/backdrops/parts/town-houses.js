// The shells of buildings. A plot is a middle, a base, a half width and the height of the walls.
import { box, oval } from "../../kit/parts.js";
import { glow, tint, wash } from "./light.js";
import { hash, noise } from "./noise.js";
import { area, disc, penAt, repeat } from "./pen.js";
import { curvedBlocks, ribbed } from "./town-surfaces.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */
/** @import { Ink } from "./pen.js" */
/** `rise` is the height of the roof, and `beams` the colour of any timber frame. @typedef {{ wall: Ink, roof: Ink, rise: number, beams?: string }} Style */

export const OUTLINE = "#1c1428";

/** Like `penAt`, but it can also outline and shade, which parts a building from what is behind it. @param {Picture} scene @param {number} x @param {number} y @param {Parameters<typeof penAt>[3]} [options] */
export function builderAt(scene, x, y, options) {
  const pen = penAt(scene, x, y, options);
  const builder = {
    /** @param {string} path @param {Ink} ink */
    fill(path, ink) {
      pen.fill(path, ink);
      return builder;
    },
    /** @param {string} path @param {Ink} ink */
    line(path, ink, width = 1) {
      pen.line(path, ink, width);
      return builder;
    },
    /** @param {string} path @param {Ink} ink */
    solid(path, ink) {
      pen.line(path, wash(scene, OUTLINE, 0.68), 2).fill(path, ink);
      return builder;
    },
    /** @param {string} path */
    shade(path, strength = 0.35) {
      pen.fill(path, wash(scene, "#201840", strength));
      return builder;
    },
  };
  return builder;
}

/** The patch of shade that seats something on the ground. @param {Picture} scene @param {number[]} foot Its place and half width. */
export function groundShadow(scene, [x, base, half]) {
  penAt(scene).fill(oval(x + 3, base, half + 5, 3), wash(scene, "#181430", 0.35));
}

/** Posts, rails and braces, in storeys from the eaves down. @param {Picture} scene @param {number[]} plot @param {string} colour */
function timberFrame(scene, [x, base, half, height], colour) {
  const rail = Math.min(height, 20);
  const upper = `M${-half} ${-rail}l6 ${rail - height}M${half - 1} ${-rail}l-6 ${rail - height}`;
  builderAt(scene, x, base)
    .fill(box(-half, -height, 2, height), colour)
    .fill(box(half - 2, -height, 2, height), colour)
    .fill(box(-half, -rail - 1, half * 2, 2), colour)
    .line(`M${-half} ${-height}H${half - 1}M${-half}-1H${half - 1}${upper}`, colour)
    .shade(box(-half, 1 - rail, half * 2, 2), 0.25);
}

/** A house with its gable to the viewer, and its right side in shade. @param {Picture} scene @param {number[]} plot @param {Style} style */
export function gabled(scene, plot, { wall, roof, rise, beams }, depth = 7) {
  const [x, base, half, height] = plot;
  const [top, reach, eaves] = [-height - rise, half + 3, 2 - height];
  const side = `M${half} 0l${depth}-2V${-height}H${half}z`;
  const verge = `M${-reach} ${eaves}L0 ${top}L${reach} ${eaves}v-3L0 ${top - 4}L${-reach} ${eaves - 3}z`;
  const slope = `M0 ${top - 3}h${depth}L${reach + depth} ${eaves - 1}L${reach} ${eaves}z`;
  const pen = builderAt(scene, x, base);
  if (depth) pen.solid(side, wall).shade(side, 0.5);
  pen.solid(`M${-half} 0V${-height}L0 ${top}L${half} ${-height}V0z`, wall);
  if (beams) {
    timberFrame(scene, plot, beams);
    pen.line(`M0 ${top}v${Math.round(rise * 0.45)}m${-half * 0.4} 0h${half * 0.8}`, beams);
  }
  pen.shade(`M${-half} ${-height}L0 ${top}L${half} ${-height}v3L0 ${top + 5}L${-half} ${3 - height}z`);
  if (depth) pen.solid(slope, roof).shade(slope, 0.2);
  pen.solid(verge, roof);
}

/** A house with its eaves to the viewer. @param {Picture} scene @param {number[]} plot @param {Style} style */
export function hipped(scene, plot, { wall, roof, rise, beams }, inset = 6) {
  const [x, base, half, height] = plot;
  const [top, reach, ridge] = [-height - rise, half + 4, half - inset];
  const pen = builderAt(scene, x, base).solid(box(-half, -height, half * 2, height), wall);
  if (beams) timberFrame(scene, plot, beams);
  pen
    .shade(box(-half, -height, half * 2, 4))
    .solid(
      `M${-reach} ${-height}Q${1 - half} ${-height - rise * 0.4} ${-ridge} ${top}H${ridge}Q${half - 1} ${-height - rise * 0.4} ${reach} ${-height}z`,
      roof,
    );
}

/** A wall with battlements. @param {Picture} scene @param {number[]} plot @param {Ink} wall */
export function battlemented(scene, [x, base, half, height], wall) {
  const count = Math.round(half / 3.5) + 1;
  const pitch = (half * 2) / (count - 1);
  const teeth = repeat(
    count,
    (index) =>
      `V${-height - 4}H${Math.round(index * pitch) - half - 2}h4v3${index < count - 1 ? `H${Math.round((index + 1) * pitch) - half - 2}` : ""}`,
  );
  builderAt(scene, x, base)
    .solid(box(-half, -height, half * 2, height), wall)
    .shade(box(-half, 4 - height, half * 2, 3))
    .solid(`M${-half - 2} ${4 - height}${teeth}V${4 - height}z`, wall);
}

/** A round tower under a pointed roof. @param {Picture} scene @param {number[]} plot @param {Ramp} stone @param {Ramp} roof */
export function turret(scene, [x, base, half, height], stone, roof, rise = half * 2.4) {
  builderAt(scene, x, base - height)
    .solid(box(-half, 0, half * 2, height), curvedBlocks(stone))
    .shade(box(-half, 0, half * 2, 4))
    .solid(
      `M${-half - 2} 0Q${-half / 2} ${-rise * 0.35} 0 ${-rise}Q${half / 2} ${-rise * 0.35} ${half + 2} 0Q0 2 ${-half - 2} 0z`,
      ribbed(roof, 4),
    );
}

/** Small, far houses along a line, with no outline so that they keep their distance. @param {Picture} scene @param {number[]} span Its ends, and the gap from house to house. @param {(x: number) => number} baseAt @param {{ walls: Ramp, roofs: Ramp[], light: string, halo?: number }} look Two wall colours, and three in each roof. */
export function rooftops(scene, [from, to, gap], baseAt, { walls, roofs, light, halo }) {
  for (let at = from; at < to; at += gap) {
    const [x, base] = [at + Math.round(hash(at, from) * 4), Math.round(baseAt(at) + hash(at, gap) * 4)];
    const [half, roof] = [5 + Math.round(hash(x, 2) * 2), roofs[Math.floor(hash(x, base) * roofs.length)]];
    const [eaves, isGabled] = [base - 8, hash(x, 7) > 0.45];
    scene.rect(x - half, eaves, half * 2 + 4, 16, walls[0]).rect(x + 3, eaves - half - 2, 2, 5, roof[0]);
    scene.rect(x - half, eaves + 1, half * 2, 15, walls[1]);
    area(scene, [x - half - 1, eaves - half, x + half + 6, eaves + 1], (column, y) => {
      const [off, drop] = [column - x + 0.5, y - eaves + half + 1];
      const reach = isGabled ? drop : half - 2 + drop / 2;
      if (off < -reach || off > reach + 4) return undefined;
      if (isGabled && Math.abs(off) < reach - 2) return walls[Number(Math.abs(off) < reach - 3)];
      return roof[drop === 1 || off < 1.5 - reach ? 2 : Number(y % 2 === 0 || off < reach - 2)];
    });
    for (const off of [-3, 2]) {
      if (halo) glow(scene, [x + off + 1, eaves + 3, 5], light, halo);
      scene.rect(x + off, eaves + 2, 2, 3, light);
    }
  }
}

/** Smoke or steam, thinning as it drifts to the right. @param {Picture} scene @param {number[]} source Its place and height. @param {string} colour */
export function smoke(scene, [x, y, height], colour) {
  const tinted = tint(scene, colour, 0.6, 3);
  for (let up = 1; up < height; up += 2 + up / 8) {
    const puff = [x + up ** 1.5 / 12 + noise(up / 4, x) * 2, y - up, 1.8 + up / 7, 1.5 + up / 10];
    disc(scene, puff, (column, row) => tinted(column, row, 1.05 - up / height));
  }
}

/** @param {Picture} scene @param {number[]} foot Its place and height. @param {Ink} brick @param {string} fumes */
export function chimney(scene, [x, base, height], brick, fumes) {
  smoke(scene, [x, base - height - 2, 28], fumes);
  builderAt(scene, x, base)
    .solid(box(-3, -height, 6, height), brick)
    .solid(box(-4, -height - 2, 8, 2), brick);
}
