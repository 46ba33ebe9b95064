import { diceLanding } from "../../foundry/dice-so-nice";
import { SYSTEM_ID } from "../../foundry/system";
import { allCards, asCard, isSettled, type CardMessage } from "../cards/card";
import { asJournal, fromJournal, type Plan } from "./plan";
import { foundryStore, marked } from "./store";
import { PATIENCE_MS, Writer, type Work, type WriterHost } from "./writer";

const POLL_MS = 1000;

let last = { stored: "", plan: null as Plan | null };

export function openJournal(): Plan | null {
  const stored = game.settings.get(SYSTEM_ID, "journal");
  if (stored !== last.stored) last = { stored, plan: fromJournal(stored) };
  return last.plan;
}

/** Work that the writer finds for itself by looking at the world. It is told which card is next in the queue. */
export type Job = (waiting: CardMessage | undefined) => Work | undefined;

const workFor = ({ id, system, author }: CardMessage): Work => ({
  id,
  plan: async () => fromJournal(system.journal) ?? (await import("./planning")).planFor(id, system, author),
});

/** A job that is still due straight after it was done has failed, and would otherwise repeat for ever. */
function guarded(job: Job): Job {
  let done = "";
  return (waiting) => {
    const work = job(waiting);
    if (work?.id === done) return undefined;
    done = "";
    if (!work) return undefined;
    const plan = async (): Promise<Plan> => {
      done = work.id;
      try {
        return await work.plan();
      } catch (error) {
        // Nothing was written, so it is safe to try again.
        setTimeout(() => (done = done === work.id ? "" : done), PATIENCE_MS);
        throw error;
      }
    };
    return { id: work.id, plan };
  };
}

let running: Writer | undefined;

/** Whether a commit is under way, as far as this tab knows. Only the writer's own tab knows of one that is being planned. */
export const isWriting = (): boolean =>
  running?.isBusy === true || openJournal() !== null || !allCards().every(isSettled);

const awaitingIdle: (() => void)[] = [];

/** Resolves when the writer next runs out of work. */
export const writerIdle = (): Promise<void> => new Promise((done) => awaitingIdle.push(done));

/** Starts this tab's writer. It does nothing unless the tab belongs to the active GM. */
export function startWriter(jobs: Job[], hooks: readonly Hooks.HookName[]): void {
  const isOpen = (message: CardMessage): boolean =>
    !isSettled(message) && !marked.has(message) && game.messages.has(message.id);
  const entry = (message: CardMessage) => ({ message, since: performance.now() });
  /** A result would give away dice that are still tumbling. */
  const tumbling = new WeakSet<CardMessage>();
  let queue = allCards()
    .filter(isOpen)
    .sort((a, b) => a.timestamp - b.timestamp)
    .map(entry);
  const guardedJobs = jobs.map(guarded);

  function nextWork(): Work | undefined {
    queue = queue.filter(({ message }) => isOpen(message));
    // A player was writing this alone, and has left or stopped.
    const abandoned = queue.find(
      ({ message: { system, author }, since }) =>
        system.status === "direct" && (!author?.active || performance.now() - since > PATIENCE_MS),
    );
    if (abandoned) return workFor(abandoned.message);
    const waiting = queue.find(({ message }) => message.system.status === "pending")?.message;
    const job = guardedJobs.reduce<Work | undefined>((work, next) => work ?? next(waiting), undefined);
    return job ?? (waiting && !tumbling.has(waiting) ? workFor(waiting) : undefined);
  }

  const host: WriterHost = {
    ...foundryStore,
    isActiveGM: () => game.user.isActiveGM,
    lease: () => game.settings.get(SYSTEM_ID, "writer"),
    setLease: (tab) => game.settings.set(SYSTEM_ID, "writer", tab),
    journal: openJournal,
    setJournal: (plan) => game.settings.set(SYSTEM_ID, "journal", plan ? asJournal(plan) : "none"),
    nextWork,
    handoverMs: () => game.settings.get(SYSTEM_ID, "handoverMs"),
    now: () => performance.now(),
    sleep: (ms) => new Promise((done) => setTimeout(done, ms)),
  };
  const writer = new Writer(host, `tab-${foundry.utils.randomID()}`);
  running = writer;
  const wake = (): void =>
    void writer.wake().then(() => {
      if (!writer.isBusy) for (const done of awaitingIdle.splice(0)) done();
    });

  Hooks.on("createChatMessage", (message) => {
    const card = asCard(message);
    const landing = card && diceLanding(card);
    if (landing) {
      tumbling.add(card);
      void landing.then(() => {
        tumbling.delete(card);
        wake();
      });
    }
    queue = [...queue, ...(card ? [entry(card)] : [])].filter(({ message: queued }) => isOpen(queued));
    wake();
  });
  for (const hook of hooks) Hooks.on(hook, wake);
  setInterval(wake, POLL_MS);
  wake();
}
