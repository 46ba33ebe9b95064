import { text } from "../../text";
import { defineKind, rounds } from "../kind";

export default defineKind(
  "expose",
  { rounds },
  {
    harmful: true,
    apart: true,
    describe: () => text("Effect.expose.line"),
    linger: (_effect, { user }) => ({ exposedBy: user.id }),
  },
);
