import { choice } from "../../schema/fields";
import { text } from "../../text";
import { POSITIONS } from "../../vocabulary";
import { defineKind } from "../kind";

export default defineKind(
  "move",
  { position: choice(POSITIONS, "Position", { label: "movesTo" }) },
  {
    describe: ({ position }) => text(`Effect.move.${position}`),
    apply({ position }, { context }, { id: who, fight }) {
      if (context.draft.combat && fight.position !== position)
        context.onConfirm({ kind: "place", who, position, announce: true });
    },
  },
);
