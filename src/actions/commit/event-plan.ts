import { flagOf, flagPath } from "../../foundry/documents";
import type { Difference } from "../../rules/engine/differences";
import { valueAt } from "../../rules/schema/values";
import type { Work } from "./writer";
import type { resolveEvent } from "./event-planning";

/** The rules load with the first event. */
export const planEvent: typeof resolveEvent = async (...event) =>
  (await import("./event-planning")).resolveEvent(...event);

/** Work that needs no rule and leaves no card. */
export const plainWork = (id: string, differences: Difference[]): Work => ({
  id,
  plan: () => Promise.resolve({ id: foundry.utils.randomID(), differences, marks: [] }),
});

/** Sets one of Foundry's own fields. Undo leaves it alone if someone has changed it since. */
export const swapOn = (document: { uuid: string; _source: object }, path: string, to: unknown): Difference => ({
  op: "swap",
  doc: document.uuid,
  path,
  from: valueAt(document._source, path),
  to,
  incidental: true,
});

export const recordFlag = (document: { uuid: string; flags: object }, flag: string, to: unknown): Difference => ({
  op: "swap",
  doc: document.uuid,
  path: flagPath(flag),
  from: flagOf(document, flag) ?? null,
  to,
});

/** Plain work, if there is anything to write. */
export const workOn = (differences: Difference[]): Work | undefined =>
  differences.length ? plainWork(JSON.stringify(differences), differences) : undefined;

/** Work that only loads the code that some other work needs. */
export const loadingWork = (id: string, load: () => Promise<unknown>): Work => ({
  id,
  async plan() {
    await load();
    return plainWork(id, []).plan();
  },
});
