// The game screen is the battle screen's frame or, shrunk, a message box over the canvas.
import { isHost } from "../../foundry/referee";
import { hasGameScreen } from "../../foundry/system";
import { isPartyOnMap } from "../show/backdrop";
import type { Box } from "../show/fit";
import { frameBox } from "../show/frame";
import { prefersSmall } from "./launch";

export type ScreenSize = "large" | "box" | "boxWithStage" | "overFight";

const WIDTH = 780;
const HEIGHTS = { box: 290, boxWithStage: 570, overFight: 250 };
/** Clear of Foundry's hotbar. */
const FOOTROOM = 80;
/** Clear of the battle screen's turn order. */
const HEADROOM = 150;

/** The share of the battle screen's width that is to the right of its commands. */
const BESIDE_COMMANDS = 0.7;
const NARROWEST = 620;

/** It leaves the stage, the results and the commands in view. In a narrow frame it can only spare the commands. */
function boxOverFight(frame: Box): Box {
  const width = Math.round(frame.width * BESIDE_COMMANDS);
  const height = Math.min(HEIGHTS.overFight, innerHeight);
  if (width < NARROWEST) return { width: frame.width, height, left: frame.left, top: HEADROOM };
  return { width, height, left: frame.left + frame.width - width, top: frame.top + frame.height - height };
}

export function boxFor(size: ScreenSize): Box {
  const frame = frameBox();
  if (size === "large") return frame;
  if (size === "overFight") return boxOverFight(frame);
  const width = Math.min(WIDTH, frame.width);
  const height = Math.min(HEIGHTS[size], innerHeight);
  const top = Math.max(0, innerHeight - height - FOOTROOM);
  return { width, height, left: frame.left + (frame.width - width) / 2, top };
}

/** Foundry's canvas shows a host every room and hidden monster, so for them the screen stays over it. */
const showsCanvas = (): boolean => isPartyOnMap() && !isHost();

/** It shrinks by itself on a map. The user's own choice holds until the party comes to a map or leaves it. */
export class Shrinking {
  #chosen: { isSmall: boolean; wasUsuallySmall: boolean } | undefined;

  get isSmall(): boolean {
    const isUsuallySmall = prefersSmall() || showsCanvas();
    if (this.#chosen?.wasUsuallySmall !== isUsuallySmall || !hasGameScreen()) this.#chosen = undefined;
    return this.#chosen?.isSmall ?? isUsuallySmall;
  }

  toggle(): void {
    this.#chosen = { isSmall: !this.isSmall, wasUsuallySmall: prefersSmall() || showsCanvas() };
  }
}
