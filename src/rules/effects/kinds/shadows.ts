import { text } from "../../text";
import { defineKind } from "../kind";

export default defineKind(
  "shadows",
  {},
  {
    on: ["crystal", "consumable"],
    general: true,
    describe: () => text("Effect.shadows.line"),
    keepUp: () => ({ shadows: true }),
  },
);
