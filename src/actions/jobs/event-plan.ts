import { flagOf, flagPath } from "../../foundry/documents";
import type { Difference } from "../../rules/engine/differences";
import type { Work } from "../commit/writer";
import type { resolveEvent } from "./event-planning";

/** The rules load with the first event. */
export const planEvent: typeof resolveEvent = async (...event) =>
  (await import("./event-planning")).resolveEvent(...event);

/** Work that needs no rule and leaves no card. */
export const plainWork = (id: string, differences: Difference[]): Work => ({
  id,
  plan: () => Promise.resolve({ id: foundry.utils.randomID(), differences, marks: [] }),
});

export const recordFlag = (document: { uuid: string; flags: object }, flag: string, to: unknown): Difference => ({
  op: "swap",
  doc: document.uuid,
  path: flagPath(flag),
  from: flagOf(document, flag) ?? null,
  to,
});
