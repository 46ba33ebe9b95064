import { readRecord, writeRecord } from "../../foundry/settings";
import { allCards, asCard, type CardMessage } from "../card";
import type { Plan } from "./plan";
import { foundryStore } from "./store";
import { Writer, type Desk, type Work } from "./writer";

const POLL_MS = 1000;

/** The prefix keeps Foundry from reading the text as JSON of its own. */
const JOURNAL_PREFIX = "plan:";

export function openJournal(): Plan | null {
  const stored = readRecord("journal");
  return stored.startsWith(JOURNAL_PREFIX) ? (JSON.parse(stored.slice(JOURNAL_PREFIX.length)) as Plan) : null;
}

/** Work that the writer finds for itself by looking at the world. */
export type Chore = () => Work | undefined;

/** Starts this tab's writer. It does nothing unless the tab belongs to the active GM. */
export function startWriter(chores: Chore[], hooks: readonly Hooks.HookName[]): void {
  const isPending = (message: CardMessage): boolean =>
    message.system.status === "pending" && game.messages.has(message.id);
  let queue = allCards()
    .filter(isPending)
    .sort((a, b) => a.timestamp - b.timestamp);

  const nextCard = (): Work | undefined => {
    queue = queue.filter(isPending);
    const [message] = queue;
    return (
      message && {
        id: message.id,
        plan: async () => (await import("./planning")).planFor(message.id, message.system, message.author),
      }
    );
  };

  // A chore that is still due straight after it was done has failed, and would otherwise repeat for ever.
  const lastDone = new Map<Chore, string>();
  const nextChore = (chore: Chore): Work | undefined => {
    const work = chore();
    if (work?.id === lastDone.get(chore)) return undefined;
    lastDone.delete(chore);
    if (!work) return undefined;
    const plan = (): Promise<Plan> => {
      lastDone.set(chore, work.id);
      return work.plan();
    };
    return { id: work.id, plan };
  };

  const desk: Desk = {
    ...foundryStore,
    isActiveGM: () => game.user.isActiveGM,
    lease: () => readRecord("writer"),
    setLease: (tab) => writeRecord("writer", tab),
    journal: openJournal,
    setJournal: (plan) => writeRecord("journal", plan ? JOURNAL_PREFIX + JSON.stringify(plan) : "none"),
    nextWork: () =>
      // Chores come first, so that a card played in a new round sees that round begun.
      chores.reduce<Work | undefined>((work, chore) => work ?? nextChore(chore), undefined) ?? nextCard(),
    now: () => performance.now(),
    sleep: (ms) => new Promise((done) => setTimeout(done, ms)),
  };

  const writer = new Writer(desk, `tab-${foundry.utils.randomID()}`);
  const wake = (): void => void writer.wake();
  Hooks.on("createChatMessage", (message) => {
    const card = asCard(message);
    if (card) queue = [...queue, card].filter(isPending);
    wake();
  });
  for (const hook of hooks) Hooks.on(hook, wake);
  setInterval(wake, POLL_MS);
  wake();
}
