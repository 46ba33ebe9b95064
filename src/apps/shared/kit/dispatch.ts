import { asCard, isSettled, type CardMessage } from "../../../actions/pipeline/card";

export interface Click {
  /** The control's `data-value`. */
  value: string;
  /** The item id or other key of the row that the control is in. */
  key: string;
  /** Shift is held, which always means "ask me first". */
  ask: boolean;
  control: HTMLElement;
}

export type Commands<Subject> = Record<string, (subject: Subject, click: Click) => unknown>;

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

export function dispatch<Subject>(
  commands: Commands<Subject>,
  subject: Subject,
  scope: string,
  event: MouseEvent,
  control: HTMLElement,
  after?: Promise<unknown>,
): void {
  const { action = "", value = "" } = control.dataset;
  const key = control.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
  const command = commands[action];
  // Foundry sends right clicks this way too.
  if (!command || event.button !== 0 || event.detail > 1) return;
  void onceAtATime([scope, key, action, value].join("|"), async () => {
    await after;
    return command(subject, { value, key, ask: event.shiftKey, control });
  });
}
