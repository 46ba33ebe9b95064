import { openJournal } from "../../../actions/commit/host";
import { asCard, cardAt, isSettled } from "../../../actions/cards/card";
import { asActor, asItem } from "../../../foundry/documents";

/** A window that shows more than its own document. */
export interface Watcher {
  /** Whether a change to this actor, or (undefined) to a combat or the rules, may show in it. */
  watches(actor: Actor.Implementation | undefined): boolean;
  /** It shows what is on the latest cards. */
  readonly watchesCards?: boolean;
  render(): unknown;
}

/** Writes that belong together arrive within this of each other. */
const BURST_MS = 30;
/** A commit whose writer has left would otherwise freeze every window. */
const LONGEST_WAIT_MS = 3000;

const stale = new Set<Watcher>();
let staleSince = 0;
let changes = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A commit's card is the last thing that it writes. */
function isMidCommit(): boolean {
  const plan = openJournal();
  const card = plan && cardAt(plan.id);
  return plan !== null && !(card && isSettled(card));
}

/** Redraws the windows that need it, once for a whole commit. */
export function redrawStale(): void {
  if (!stale.size) return;
  const left = staleSince + LONGEST_WAIT_MS - performance.now();
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      if (isMidCommit() && left > 0) {
        redrawStale();
        return;
      }
      for (const watcher of stale) watcher.render();
      stale.clear();
    },
    isMidCommit() ? left : Math.min(left, BURST_MS),
  );
}

const standing: Watcher[] = [];

/** For something that shows the world and is no window. */
export const watchAlways = (watcher: Watcher): unknown => standing.push(watcher);

function markStale(shows: (watcher: Partial<Watcher>) => boolean | undefined): void {
  changes++;
  if (!stale.size) staleSince = performance.now();
  for (const app of [...foundry.applications.instances.values(), ...standing]) {
    const watcher = app as Partial<Watcher>;
    if (shows(watcher)) stale.add(watcher as Watcher);
  }
  redrawStale();
}

/** Goes up whenever something that a window may show has changed. */
export const changeCount = (): number => changes;

export function refreshWindows(): void {
  markStale((watcher) => watcher.watches?.(undefined));
}

/** Foundry redraws a sheet only for its own document. */
export function keepWindowsCurrent(): void {
  Hooks.on("userConnected", refreshWindows);
  for (const verb of ["create", "update", "delete"] as const) {
    for (const kind of ["Combat", "Combatant", "Token", "JournalEntryPage"] as const)
      Hooks.on(`${verb}${kind}`, refreshWindows);
    for (const kind of ["Actor", "Item", "ActiveEffect"] as const) {
      Hooks.on(`${verb}${kind}`, (document: { parent: unknown }) => {
        const holder = kind === "Actor" ? document : document.parent;
        const actor = asActor(asItem(holder)?.parent ?? holder);
        if (actor) markStale((watcher) => watcher.watches?.(actor));
      });
    }
    Hooks.on(`${verb}ChatMessage`, (message: { type: string }) => {
      const card = asCard(message);
      if (card && isSettled(card)) markStale(({ watchesCards }) => watchesCards);
    });
  }
}
