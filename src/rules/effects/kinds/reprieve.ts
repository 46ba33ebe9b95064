import { text } from "../../text";
import { defineKind } from "../kind";

/** `techniques/reprieve.ts` plays it. */
export default defineKind(
  "reprieve",
  {},
  { on: ["technique"], general: true, describe: () => text("Effect.reprieve.line") },
);
