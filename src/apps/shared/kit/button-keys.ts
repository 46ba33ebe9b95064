const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** Works some buttons as a console does: the arrows move, Enter presses, and Escape leaves. */
export function workButtons(event: KeyboardEvent, buttons: Iterable<HTMLElement>, leave: () => unknown): void {
  const [stops, target, step] = [[...buttons], event.target as HTMLElement, STEPS[event.key]];
  if (event.key === "Escape") leave();
  else if (step) stops.at((stops.indexOf(target) + step) % stops.length)?.focus();
  else if (event.key === "Enter" || event.key === " ") target.click();
  else return;
  // Foundry would otherwise pause the game, close every window or move a token.
  event.preventDefault();
  event.stopPropagation();
}
