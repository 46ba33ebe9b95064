import { text } from "../../text";
import { defineKind } from "../kind";

/** A crystal that has it is armed instead of cast. It fires inside another's spell: see `magic/absorb.ts`. */
export default defineKind("absorb", {}, { on: ["crystal"], general: true, describe: () => text("Effect.absorb.line") });
