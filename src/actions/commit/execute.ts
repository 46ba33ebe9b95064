import {
  subjectOf,
  uuidOf,
  type Add,
  type Difference,
  type CreateOrDelete,
  type Swap,
} from "../../rules/engine/differences";
import { addExactly } from "../../rules/money";
import { sameValue, valueAt } from "../../rules/schema/values";
import { text } from "../../rules/text";
import type { CardState } from "../cards/card";
import { LAST_COMMIT, type Plan, type Store } from "./plan";

/** The differences that one write makes: a document's coming or going, or all the changes to its fields. */
type Batch = Difference[];

const createOrDeleteIn = ([first]: Batch): CreateOrDelete | undefined =>
  first && !("doc" in first) ? first : undefined;
const subjectIn = ([first]: Batch): string => (first ? subjectOf(first) : "");

/** An unlinked token inherits its actor's marker, so it needs one of its own. */
const markerFor = (plan: Plan, doc: string): string => (doc.includes(".Token.") ? `${plan.id}@${doc}` : plan.id);

/** Reads what a write needs now, and returns the write itself, which is safe to repeat. */
function prepare(store: Store, plan: Plan, batch: Batch): () => Promise<void> | undefined {
  const createOrDelete = createOrDeleteIn(batch);
  const doc = subjectIn(batch);
  if (createOrDelete?.op === "delete") return () => store.delete(doc);
  if (createOrDelete) return () => (store.read(doc) ? undefined : store.create(createOrDelete));

  const source = store.read(doc);
  const marker = markerFor(plan, doc);
  if (valueAt(source, LAST_COMMIT) === marker) return () => undefined;
  const differences = batch.filter((one) => "doc" in one);
  const yields = (one: Add | Swap): one is Swap => one.op === "swap" && one.yields === true;
  const overtaken = differences.filter(yields).some(({ path, from }) => !sameValue(valueAt(source, path), from));
  const values: Record<string, unknown> = { [LAST_COMMIT]: marker };
  for (const difference of differences.filter((one) => !overtaken || !yields(one))) {
    const { path } = difference;
    values[path] = difference.op === "add" ? addExactly(Number(valueAt(source, path)), difference.by) : difference.to;
  }
  return () => store.update(doc, values);
}

/** The order of a plan's writes. Things arrive before they leave, so a failure loses nothing. */
const PHASES = ["arrivals", "updates", "order", "tokensLeave", "departures", "formerScene"] as const;
type Phase = (typeof PHASES)[number];

const COMING_AND_GOING: Record<Exclude<CreateOrDelete["type"], "ChatMessage">, Record<CreateOrDelete["op"], Phase>> = {
  Scene: { create: "arrivals", delete: "departures" },
  Note: { create: "updates", delete: "updates" },
  Actor: { create: "arrivals", delete: "departures" },
  Item: { create: "arrivals", delete: "order" },
  ActiveEffect: { create: "updates", delete: "updates" },
  Token: { create: "updates", delete: "tokensLeave" },
  Combatant: { create: "order", delete: "order" },
  Combat: { create: "order", delete: "departures" },
};

function phaseOfUpdate(batch: (Add | Swap)[], createsAndDeletes: CreateOrDelete[]): Phase {
  // Everyone is taken to a scene once its tokens are there.
  const activation = batch.find(({ doc, path }) => /^Scene\.\w+$/.test(doc) && path === "active");
  if (activation?.op === "swap") return activation.to ? "departures" : "formerScene";
  // The turn is set once the order is settled.
  const changesOrder = createsAndDeletes.some(
    ({ type, parent }) => type === "Combatant" && parent === subjectIn(batch),
  );
  return changesOrder ? "order" : "updates";
}

function phasesOf({ differences }: Plan): Batch[][] {
  const createsAndDeletes = differences.filter((one): one is CreateOrDelete => !("doc" in one));
  const updates = differences.filter(
    (one): one is Add | Swap => one.op === "swap" || (one.op === "add" && one.by !== 0),
  );
  const batches = [...new Set(updates.map(({ doc }) => doc))].map((doc) => updates.filter((one) => one.doc === doc));
  return PHASES.map((phase) => {
    const changed = batches.filter((batch) => phaseOfUpdate(batch, createsAndDeletes) === phase);
    const moved = createsAndDeletes
      .filter(({ type, op }) => type !== "ChatMessage" && COMING_AND_GOING[type][op] === phase)
      .map((createOrDelete) => [createOrDelete]);
    return phase === "order" ? [...moved, ...changed] : [...changed, ...moved];
  });
}

/** The actor, token or combat that a document is part of. */
const rootOf = (batch: Batch): string => /^(Scene\.\w+\.)?\w+\.\w+/.exec(subjectIn(batch))?.[0] ?? "";

interface Progress {
  landed: Difference[];
  /** Documents that were deleted under the plan. */
  gone: Set<string>;
  failed?: string;
}

async function attempt(store: Store, batch: Batch, run: () => unknown, progress: Progress): Promise<void> {
  const createOrDelete = createOrDeleteIn(batch);
  const subject = subjectIn(batch);
  const needed = createOrDelete?.op === "create" ? createOrDelete.parent : subject;
  const isGone = (): boolean => needed !== "" && !store.read(needed);
  try {
    if (!isGone()) await run();
    else if (createOrDelete?.op !== "delete") throw new Error(needed);
    progress.landed.push(...batch);
  } catch (error) {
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
  for (const batches of phasesOf(plan)) {
    // All read before any writes, since a token's actor changes with the one in the sidebar.
    const writes = batches.map((batch) => ({ batch, run: prepare(store, plan, batch) }));
    // Writes to different actors go together, so a commit takes no longer for having more of them.
    await Promise.all(
      [...new Set(batches.map(rootOf))].map(async (root) => {
        for (const { batch, run } of writes)
          if (rootOf(batch) === root && mayWrite()) await attempt(store, batch, run, progress);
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
    .map((mark) => store.mark(mark.card === plan.id ? { ...mark, state: amended(mark.state, progress) } : mark));
  for (const result of await Promise.allSettled([...posts, ...marks]))
    if (result.status === "rejected") console.error(result.reason);
  return true;
}
