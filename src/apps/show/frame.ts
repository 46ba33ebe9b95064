// To a player the battle screen and the game screen are one, so each takes over where the other stood.
import type { CardMessage } from "../../actions/cards/card";
import { fullBox, usualBox, type Box } from "./fit";

interface FramedWindow {
  element: HTMLElement;
  minimized: boolean;
  position: { left: number; top: number; width: number | "auto"; height: number | "auto" };
  setPosition(box: Box): unknown;
}

/** The screens that are open, and what each asks of the other. */
export const openScreens: {
  battle?: { placeCursor(): void };
  /** `tune` takes the place of the usual music. */
  game?: { tune: string; reads(card: CardMessage): boolean };
  /** The battle screen has come or gone. */
  onHandover?: () => void;
} = {};

let holder: FramedWindow | undefined;
let isFull = false;
/** Where the frame was last left, which holds only while the browser's window keeps its size. */
let left: { box: Box; within: string } | undefined;

const sizeOfView = (): string => `${innerWidth}x${innerHeight}`;

function noteBox(): void {
  if (!holder || holder.minimized || isFull || holder.element.ownerDocument !== document) return;
  const { width, height, ...corner } = holder.position;
  left = {
    box: { left: corner.left, top: corner.top, width: Number(width), height: Number(height) },
    within: sizeOfView(),
  };
}

export const fillsWindow = (): boolean => isFull;

export function frameBox(view: Window = window): Box {
  noteBox();
  if (isFull) return fullBox(view);
  return left?.within === sizeOfView() && view === window ? left.box : usualBox(view);
}

export function holdFrame(screen: FramedWindow): void {
  holder = screen;
  screen.element.classList.toggle("is-full", isFull);
}

/** Call while the window still has its element. */
export function releaseFrame(screen: FramedWindow): void {
  screen.element.classList.remove("is-full");
  if (holder !== screen) return;
  noteBox();
  holder = undefined;
}

export function toggleFill(screen: FramedWindow): void {
  noteBox();
  holder = undefined;
  isFull = !isFull;
  const box = frameBox(screen.element.ownerDocument.defaultView ?? window);
  holdFrame(screen);
  screen.setPosition(box);
}
