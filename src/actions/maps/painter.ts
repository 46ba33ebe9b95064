// Draws a plan in the browser, with the code that the build uses.
import { drawAreaPatch, drawPatch, rgbaOf, TILE, type Box as MapBox, type Picture } from "../../../art/maps/index.js";
import type { Area } from "../../rules/campaign/floor";
import type { MapPlan, StoryArea } from "../../rules/maps/plan";
import { sketchOfPlan, SQUARE_SIZE } from "../../rules/maps/scene-parts";

/** In squares. A patch of this size takes a few frames. */
const PATCH = 16;
/** In pixels. Foundry smooths a picture, so each is enlarged by a whole number, as far as this. */
const LARGEST_SIDE = 6000;

export const boxOfArea = ({ x, y, width, height }: Area): MapBox => ({ left: x, top: y, columns: width, rows: height });

export function patchesOf({ x, y, width, height }: Area): Area[] {
  const starts = (length: number): number[] => Array.from({ length: Math.ceil(length / PATCH) }, (_, at) => at * PATCH);
  return starts(height).flatMap((down) =>
    starts(width).map((across) => ({
      x: x + across,
      y: y + down,
      width: Math.min(PATCH, width - across),
      height: Math.min(PATCH, height - down),
    })),
  );
}

export function canvasOfPicture(picture: Picture): OffscreenCanvas {
  const easel = new OffscreenCanvas(picture.width, picture.height);
  easel.getContext("2d")?.putImageData(new ImageData(rgbaOf(picture), picture.width, picture.height), 0, 0);
  return easel;
}

/** The ground of a plan, or one of its areas. */
export function paintPatch(plan: MapPlan, patch: Area, area?: StoryArea): OffscreenCanvas {
  const [sketch, box] = [sketchOfPlan(plan), boxOfArea(patch)];
  return canvasOfPicture(area ? drawAreaPatch(sketch, area, box) : drawPatch(sketch, box));
}

/** Lets the browser draw and listen. A tab in the background has no need to, and its timers are slowed. */
export const breathe = (): Promise<unknown> =>
  document.hidden ? Promise.resolve() : new Promise((resume) => setTimeout(resume));

/** `onPatch` is told how many squares have just been drawn. */
export async function paintPng(
  plan: MapPlan,
  whole: Area,
  area: StoryArea | undefined,
  onPatch: (squares: number) => void,
): Promise<Blob> {
  const longest = Math.max(whole.width, whole.height) * TILE;
  const side = TILE * Math.min(SQUARE_SIZE / TILE, Math.floor(LARGEST_SIDE / longest));
  const easel = new OffscreenCanvas(whole.width * side, whole.height * side);
  const brush = Object.assign(easel.getContext("2d") ?? {}, {
    imageSmoothingEnabled: false,
  }) as OffscreenCanvasRenderingContext2D;
  for (const patch of patchesOf(whole)) {
    const { x, y, width, height } = patch;
    brush.drawImage(
      paintPatch(plan, patch, area),
      (x - whole.x) * side,
      (y - whole.y) * side,
      width * side,
      height * side,
    );
    onPatch(width * height);
    await breathe();
  }
  return easel.convertToBlob({ type: "image/png" });
}
