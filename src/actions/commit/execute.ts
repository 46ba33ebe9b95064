import {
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
import { LAST_COMMIT, type Plan, type Store } from "./plan";

interface Write {
  differences: Difference[];
  run: () => Promise<void>;
}

function updateOnce(store: Store, marker: string, doc: string, differences: (Add | Swap)[]): Write {
  const run = async (): Promise<void> => {
    const source = store.read(doc);
    if (!source) throw new Error(doc);
    if (valueAt(source, LAST_COMMIT) === marker) return;
    const values: Record<string, unknown> = { [LAST_COMMIT]: marker };
    for (const difference of differences) {
      const { path } = difference;
      values[path] = difference.op === "add" ? addExactly(Number(valueAt(source, path)), difference.by) : difference.to;
    }
    await store.update(doc, values);
  };
  return { differences, run };
}

function presenceOnce(store: Store, presence: Presence): Write {
  const run = async (): Promise<void> => {
    const exists = store.read(uuidOf(presence)) !== undefined;
    if (presence.op === "create" && !exists) await store.create(presence);
    if (presence.op === "delete" && exists) await store.delete(uuidOf(presence));
  };
  return { differences: [presence], run };
}

/** One write per document, each safe to repeat. Things arrive before they leave, so a failure loses nothing. */
function writesOf(plan: Plan, store: Store): Write[] {
  const updates = new Map<string, (Add | Swap)[]>();
  const presences: Presence[] = [];
  for (const difference of plan.differences) {
    if (!("doc" in difference)) presences.push(difference);
    else if (difference.op === "swap" || difference.by)
      updates.set(difference.doc, [...(updates.get(difference.doc) ?? []), difference]);
  }
  const comings = (test: (presence: Presence) => boolean) =>
    presences.filter(test).map((presence) => presenceOnce(store, presence));
  const isEarly = ({ op, type }: Presence): boolean => op === "create" && (type === "Actor" || type === "Item");
  return [
    ...comings(isEarly),
    ...[...updates].map(([doc, differences]) => updateOnce(store, plan.id, doc, differences)),
    ...comings((presence) => presence.op === "create" && !isEarly(presence)),
    ...comings(({ op }) => op === "delete"),
  ];
}

/** Writes a plan, or what is left of it. Resolves to false if it stopped because `mayWrite` said so. */
export async function execute(plan: Plan, store: Store, mayWrite: () => boolean): Promise<boolean> {
  const landed: Difference[] = [];
  let { marks } = plan;
  for (const write of writesOf(plan, store)) {
    if (!mayWrite()) return false;
    try {
      await write.run();
      landed.push(...write.differences);
    } catch {
      const reason = text("Refuse.WriteFailed", { document: write.differences.map(subjectOf)[0] ?? "" });
      const own = marks.at(-1)?.state;
      marks = [{ card: plan.id, state: { ...own, status: "failed", differences: landed, offers: [], reason } }];
      break;
    }
  }
  for (const mark of marks) {
    if (!mayWrite()) return false;
    await store.mark(mark);
  }
  return true;
}
