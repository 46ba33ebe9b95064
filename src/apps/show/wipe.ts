import { prop, removeAfter } from "./motion";
import type { Animate } from "./puppet";

const WIPE = { bars: 8, duration: 520, apart: 35 };

/** Dark bars slide away to either side. */
export function wipeOver(layer: HTMLElement, animate: Animate): void {
  for (let bar = 0; bar < WIPE.bars; bar++) {
    const strip = prop(layer, "jrpg-wipe", { bar, bars: WIPE.bars });
    const frames = { translate: ["0", bar % 2 ? "101%" : "-101%"], easing: "steps(14)" };
    const timing = { duration: WIPE.duration, delay: 120 + bar * WIPE.apart, fill: "backwards" } as const;
    removeAfter(strip, animate(strip, frames, timing));
  }
}
