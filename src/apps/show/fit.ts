// How big the window and its pixels are.
import { scaleFor } from "./scale";

const WANTED = { width: 1040, height: 770 };
/** On an upright tablet the party's gauges have a row of their own. */
const UPRIGHT_HEIGHT = 1040;
/** The room that Foundry's sidebar takes. */
const SIDEBAR = 340;
const MARGIN = 8;
const BACKDROP = { width: 640, height: 256 };

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Clear of the sidebar if there is room, and never off the screen. */
export function usualBox({ innerWidth, innerHeight }: Window): Box {
  const width = Math.min(WANTED.width, innerWidth - 2 * MARGIN);
  const isUpright = innerHeight > innerWidth;
  const height = Math.min(isUpright ? UPRIGHT_HEIGHT : WANTED.height, innerHeight - 2 * MARGIN);
  return { width, height, left: Math.max(MARGIN, (innerWidth - SIDEBAR - width) / 2), top: (innerHeight - height) / 2 };
}

export const fullBox = ({ innerWidth: width, innerHeight: height }: Window): Box => ({
  left: 0,
  top: 0,
  width,
  height,
});

/** Tells the style sheet how many screen pixels make one of the art's. */
export function fitStage(frame: HTMLElement): void {
  const stage = frame.querySelector<HTMLElement>(".jrpg-stage");
  if (!stage?.clientHeight) return;
  const room = { width: stage.clientWidth, height: stage.clientHeight };
  const scale = scaleFor(room, { width: Number(stage.dataset.width), height: Number(stage.dataset.height) });
  const covering = Math.ceil(Math.max(scale, room.width / BACKDROP.width, room.height / BACKDROP.height));
  // The message box keeps below the turn order.
  frame.ownerDocument.body.style.setProperty("--jrpg-stage-top", `${stage.getBoundingClientRect().top}px`);
  frame.style.setProperty("--px", `${scale}px`);
  frame.style.setProperty("--backdrop-px", `${covering}px`);
}
