import { asCard, isSettled, type CardMessage } from "../../../actions/cards/card";

export interface Click {
  /** The control's `data-value`. */
  value: string;
  /** The item id or other key of the row that the control is in. */
  key: string;
  /** Shift is held, which always means "ask me first". */
  ask: boolean;
  control: HTMLElement;
}

export type Command<Subject> = (subject: Subject, click: Click) => unknown;
export type Commands<Subject> = Record<string, Command<Subject>>;

/** Controls whose action has not settled yet. */
const busy = new Map<string, CardMessage | true>();

/** Runs a control's action unless its last one is still under way, so that a double click is one action. */
export async function onceAtATime(id: string, run: () => unknown): Promise<void> {
  const last = busy.get(id);
  if (last === true || (last && game.messages.has(last.id) && !isSettled(last))) return;
  busy.set(id, true);
  let card: CardMessage | undefined;
  try {
    card = asCard(((await run()) ?? undefined) as { type: string } | undefined);
  } finally {
    if (card && !isSettled(card)) busy.set(id, card);
    else busy.delete(id);
  }
}

/** `scope` is what the control belongs to. */
export function runClick(scope: string, event: MouseEvent, control: HTMLElement, run: (click: Click) => unknown): void {
  const { action = "", value = "" } = control.dataset;
  const key = control.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
  if (event.detail <= 1)
    void onceAtATime([scope, key, action, value].join("|"), () => run({ value, key, ask: event.shiftKey, control }));
}

/** A handler for a window's `actions`. Foundry doesn't await them, and would run a double click twice. */
export const command = <App extends { id: string }>(run: Command<App>) =>
  function (this: App, event: MouseEvent, control: HTMLElement): void {
    runClick(this.id, event, control, (click) => run(this, click));
  };
