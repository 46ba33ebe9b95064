const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** The controls that the cursor is among: the reachable targets, else the open list, else the commands. */
export function cursorStops(frame: HTMLElement): HTMLElement[] {
  const among = (selector: string): HTMLElement[] => [...frame.querySelectorAll<HTMLElement>(selector)];
  const targets = among("[data-rank]").sort((a, b) => Number(a.dataset.rank) - Number(b.dataset.rank));
  return [targets, among("[data-action=entry]"), among("[data-action=command]")].find((stops) => stops.length) ?? [];
}

/** Arrows move the cursor and Escape steps back. Enter is the buttons' own. */
export function onBattleKey(frame: HTMLElement, event: KeyboardEvent, back: () => boolean): void {
  // Foundry would otherwise pause the game, or cycle through tokens.
  if (event.key === " " || event.key === "Tab") event.stopPropagation();
  const step = STEPS[event.key];
  const stops = cursorStops(frame);
  if (step)
    stops.at((Math.max(stops.indexOf(event.target as HTMLElement), step < 0 ? 0 : -1) + step) % stops.length)?.focus();
  else if (event.key !== "Escape" || !back()) return;
  // Foundry would otherwise close every window, or move the selected token.
  event.preventDefault();
  event.stopPropagation();
}
