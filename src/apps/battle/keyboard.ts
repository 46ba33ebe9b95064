const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** The controls that the cursor is among: the reachable targets and Cancel, else the open list, else the commands. */
function cursorStops(frame: HTMLElement): HTMLElement[] {
  const among = (selector: string): HTMLElement[] => [...frame.querySelectorAll<HTMLElement>(selector)];
  const targets = among("[data-rank]").sort((a, b) => Number(a.dataset.rank) - Number(b.dataset.rank));
  const menus = [
    [...targets, ...among("[data-action=back]")],
    among("[data-action=entry]"),
    among("[data-action=command]"),
  ];
  return menus.find((stops) => stops.length) ?? [];
}

/** Puts the cursor on the entry with this key, or else the first where Enter is safe. With none, it rests on no button. */
export function placeCursor(frame: HTMLElement, key: string): void {
  const stops = cursorStops(frame);
  const stop =
    stops.find(({ dataset }) => key && dataset.value === key) ??
    stops.find(({ dataset }) => "starts" in dataset || dataset.action === "back");
  (stop ?? frame.querySelector<HTMLElement>(".jrpg-commands"))?.focus();
}

/** Arrows move the cursor and Escape steps back. Enter is the buttons' own. */
export function onBattleKey(frame: HTMLElement, event: KeyboardEvent, back: () => boolean): void {
  // Foundry would otherwise pause the game, or cycle through tokens.
  if (event.key === " " || event.key === "Tab") event.stopPropagation();
  const step = STEPS[event.key];
  const stops = cursorStops(frame);
  // A held Enter would run through the menus, and on into the next turn.
  const isHeld = event.repeat && (event.key === "Enter" || event.key === " ");
  if (step)
    stops.at((Math.max(stops.indexOf(event.target as HTMLElement), step < 0 ? 0 : -1) + step) % stops.length)?.focus();
  else if (!isHeld && (event.key !== "Escape" || !back())) return;
  // Foundry would otherwise close every window, or move the selected token.
  event.preventDefault();
  event.stopPropagation();
}
