/** Every stage shows at least this much of the art. */
export const LEAST_STAGE = { width: 320, height: 132 };

/** How close figures may stand, as a share of what they would like, before the stage is drawn smaller or at its smallest. */
const SQUEEZE = 0.82;
const LAST_SQUEEZE = 0.6;

type Size = Record<"width" | "height", number>;

/** The whole number by which the art is enlarged. */
export function scaleFor(stage: Size, layout: Size): number {
  const fitting = (squeeze: number, height: number): number =>
    Math.floor(Math.min(stage.width / Math.max(LEAST_STAGE.width, layout.width * squeeze), stage.height / height));
  const crowded = Math.min(2, fitting(LAST_SQUEEZE, LEAST_STAGE.height));
  return Math.max(1, crowded, fitting(SQUEEZE, layout.height));
}
