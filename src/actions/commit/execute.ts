import {
  sameValue,
  subjectOf,
  uuidOf,
  valueAt,
  type Add,
  type Difference,
  type Presence,
  type Swap,
} from "../../rules/engine/differences";
import { addExactly } from "../../rules/money";
import { text } from "../../rules/text";
import type { CardState } from "../pipeline/card";
import { LAST_COMMIT, type Plan, type Store } from "./plan";

/** One write to one document, which is safe to repeat. */
interface Write {
  differences: Difference[];
  /** The document that has to exist for it to make sense. */
  needs: string;
  /** Reads what it needs now, and returns the write itself. */
  prepare: () => () => Promise<void> | undefined;
}

/** An unlinked token inherits its actor's marker, so it needs one of its own. */
const markerFor = (plan: Plan, doc: string): string => (doc.includes(".Token.") ? `${plan.id}@${doc}` : plan.id);

function updateOnce(store: Store, marker: string, doc: string, differences: (Add | Swap)[]): Write {
  const prepare = () => {
    const source = store.read(doc);
    if (valueAt(source, LAST_COMMIT) === marker) return () => undefined;
    const yields = (one: Add | Swap): one is Swap => one.op === "swap" && one.yields === true;
    const overtaken = differences.filter(yields).some(({ path, from }) => !sameValue(valueAt(source, path), from));
    const values: Record<string, unknown> = { [LAST_COMMIT]: marker };
    for (const difference of differences.filter((one) => !overtaken || !yields(one))) {
      const { path } = difference;
      values[path] = difference.op === "add" ? addExactly(Number(valueAt(source, path)), difference.by) : difference.to;
    }
    return () => store.update(doc, values);
  };
  return { differences, needs: doc, prepare };
}

function presenceOnce(store: Store, presence: Presence): Write {
  const uuid = uuidOf(presence);
  const run = () => {
    if (presence.op === "delete") return store.delete(uuid);
    return store.read(uuid) ? undefined : store.create(presence);
  };
  return { differences: [presence], needs: presence.op === "delete" ? uuid : presence.parent, prepare: () => run };
}

const UPDATES = 1;

/** When each kind of document comes and goes. Things arrive before they leave, so a failure loses nothing. */
const PHASES: Record<Exclude<Presence["type"], "ChatMessage">, Record<Presence["op"], number>> = {
  Actor: { create: 0, delete: 4 },
  Item: { create: 0, delete: 2 },
  ActiveEffect: { create: UPDATES, delete: UPDATES },
  Token: { create: UPDATES, delete: 3 },
  Combatant: { create: 2, delete: 2 },
  Combat: { create: 0, delete: 4 },
};

function phasesOf(plan: Plan, store: Store): Write[][] {
  const phases: Write[][] = [[], [], [], [], []];
  const updates = new Map<string, (Add | Swap)[]>();
  for (const difference of plan.differences) {
    if ("doc" in difference && (difference.op === "swap" || difference.by))
      updates.set(difference.doc, [...(updates.get(difference.doc) ?? []), difference]);
  }
  for (const [doc, differences] of updates)
    phases[UPDATES]?.push(updateOnce(store, markerFor(plan, doc), doc, differences));
  for (const difference of plan.differences) {
    if (!("doc" in difference) && difference.type !== "ChatMessage")
      phases[PHASES[difference.type][difference.op]]?.push(presenceOnce(store, difference));
  }
  return phases;
}

/** The actor, token or combat that a document is part of. */
const rootOf = ({ differences: [first] }: Write): string =>
  /^(Scene\.\w+\.)?\w+\.\w+/.exec(first ? subjectOf(first) : "")?.[0] ?? "";

/** Writes to different actors go together, so a commit takes no longer for having more of them. */
function lanesOf(writes: Write[]): Write[][] {
  const lanes = new Map<string, Write[]>();
  for (const write of writes) lanes.set(rootOf(write), [...(lanes.get(rootOf(write)) ?? []), write]);
  return [...lanes.values()];
}

interface Progress {
  landed: Difference[];
  /** Documents that were deleted under the plan. */
  gone: Set<string>;
  failed?: string;
}

async function attempt(store: Store, write: Write, run: () => unknown, progress: Progress): Promise<void> {
  const isGone = (): boolean => write.needs !== "" && !store.read(write.needs);
  try {
    if (!isGone()) await run();
    else if (write.differences[0]?.op !== "delete") throw new Error(write.needs);
    progress.landed.push(...write.differences);
  } catch (error) {
    const [subject = ""] = write.differences.map(subjectOf);
    if (isGone()) progress.gone.add(subject);
    else {
      console.error(error);
      progress.failed ??= subject;
    }
  }
}

/** What a card says once it is known what really landed. */
function amended(state: Partial<CardState>, { landed, gone, failed }: Progress): Partial<CardState> {
  const { differences } = state;
  if (failed === undefined)
    return differences ? { ...state, differences: differences.filter((one) => !gone.has(subjectOf(one))) } : state;
  const reason = text("Refuse.WriteFailed", { document: failed });
  const own = landed.filter((one) => differences?.some((other) => sameValue(one, other)) ?? true);
  return { ...state, status: "failed", differences: own, offers: [], reason };
}

/** Writes a plan, or what is left of it. Resolves to false if it stopped because `mayWrite` said so. */
export async function execute(plan: Plan, store: Store, mayWrite: () => boolean): Promise<boolean> {
  const progress: Progress = { landed: [], gone: new Set() };
  for (const writes of phasesOf(plan, store)) {
    // All read before any writes, since a token's actor changes with the one in the sidebar.
    const runs = new Map(writes.map((write) => [write, write.prepare()]));
    await Promise.all(
      lanesOf(writes).map(async (lane) => {
        for (const write of lane) if (mayWrite()) await attempt(store, write, () => runs.get(write)?.(), progress);
      }),
    );
    if (!mayWrite()) return false;
    if (progress.failed !== undefined) break;
  }

  const posts = plan.differences.flatMap((one) => {
    if (one.op !== "create" || one.type !== "ChatMessage" || store.read(uuidOf(one))) return [];
    const { system } = one.data;
    return store.create(system ? { ...one, data: { ...one.data, system: amended(system, progress) } } : one);
  });
  const marks = plan.marks
    .filter(({ card }) => progress.failed === undefined || card === plan.id)
    .map(({ card, state }) => store.mark({ card, state: card === plan.id ? amended(state, progress) : state }));
  for (const result of await Promise.allSettled([...posts, ...marks]))
    if (result.status === "rejected") console.error(result.reason);
  return true;
}
