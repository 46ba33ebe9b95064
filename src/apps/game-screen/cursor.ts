// The game screen's keys, and where its cursor goes.
import { SYSTEM_ID } from "../../foundry/system";

/** The key that hurried the words along must not answer them too. */
const CHOICE_MS = 400;
const SCROLL_STEP = 80;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, ArrowRight: 1, ArrowLeft: -1 };

export interface KeyedScreen {
  next(): void;
  back(): void;
  togglePartyMenu(): void;
}

const stopsIn = (frame: HTMLElement): HTMLElement[] => [
  ...frame.querySelectorAll<HTMLElement>(".jrpg-screen-menu .jrpg-menu button"),
];

/** The key is the user's to rebind. Foundry doesn't announce it while a button has the cursor. */
const isPartyMenuKey = ({ code, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  key === "ContextMenu" ||
  (!ctrlKey &&
    !metaKey &&
    !altKey &&
    game.keybindings.get(SYSTEM_ID, "partyMenu").some((binding) => binding.key === code));

const cornerOf = (stop: Element): DOMRect => stop.getBoundingClientRect();

/** Up and down go through one column and then the next, and left and right go along a row. */
function stopsAlong(stops: HTMLElement[], from: Element, isAcross: boolean): HTMLElement[] {
  if (isAcross) return stops.filter((stop) => Math.abs(cornerOf(stop).top - cornerOf(from).top) < 1);
  return stops.toSorted((a, b) => Math.round(cornerOf(a).left - cornerOf(b).left));
}

/** Beside a menu, left and right scroll whatever is being read. With only one entry to choose, so do up and down. */
function moveCursor(frame: HTMLElement, { key, target }: KeyboardEvent, step: number): void {
  const all = stopsIn(frame);
  const isAcross = key === "ArrowLeft" || key === "ArrowRight";
  const reading = frame.querySelector(".jrpg-reading") ?? frame.querySelector(".jrpg-telling");
  if (reading && (isAcross || all.length <= 1)) reading.scrollBy(0, step * SCROLL_STEP);
  const stops = stopsAlong(all, target as HTMLElement, isAcross);
  stops.at((Math.max(stops.indexOf(target as HTMLElement), step < 0 ? 0 : -1) + step) % stops.length)?.focus();
}

export function onScreenKey(frame: HTMLElement, event: KeyboardEvent, screen: KeyedScreen): void {
  const step = STEPS[event.key];
  const target = event.target as HTMLElement;
  // Foundry would otherwise cycle through tokens.
  if (event.key === "Tab") event.stopPropagation();
  if (event.key === "Escape") screen.back();
  else if (step) moveCursor(frame, event, step);
  else if (isPartyMenuKey(event)) {
    if (!event.repeat) screen.togglePartyMenu();
  } else if (event.key !== "Enter" && event.key !== " ") return;
  else if (!target.matches("button, a")) screen.next();
  // A held key reads on, but never chooses.
  else if (!event.repeat || target.dataset.action === "next")
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, shiftKey: event.shiftKey }));
  // Foundry would otherwise pause the game, close every window or move a token.
  event.preventDefault();
  event.stopPropagation();
}

/** The first of the wanted entries that is there, or else the first that is safe to start on. */
function startOf(frame: HTMLElement, wanted: string[]): HTMLElement | undefined {
  const stops = stopsIn(frame);
  const found = wanted.flatMap((id) => stops.filter(({ dataset }) => dataset.value === id));
  return found[0] ?? stops.find(({ dataset }) => "starts" in dataset);
}

/** In a list that the user has just opened or gone back to, the cursor is there at once. */
export function cursorToList(frame: HTMLElement, wanted: string[]): void {
  (startOf(frame, wanted) ?? frame.querySelector<HTMLElement>(".jrpg-telling"))?.focus();
}

/** Otherwise it rests on the words, and moves to a new menu after a moment. */
export function cursorToWords(frame: HTMLElement): void {
  const words = frame.querySelector<HTMLElement>(".jrpg-telling");
  if (!frame.contains(frame.ownerDocument.activeElement)) words?.focus();
  const menu = startOf(frame, []);
  setTimeout(() => {
    if (frame.ownerDocument.activeElement === words && menu?.isConnected) menu.focus();
  }, CHOICE_MS);
}
