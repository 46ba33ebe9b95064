import { text } from "../../text";
import type { ButtonKind } from "../kind";

/** With no name, everyone leaves. */
export default {
  forGM: true,
  icon: "right-from-bracket",
  example: "Odile",
  async read(written, directory) {
    const exits = (written && (await directory.speaker(written))?.name) || written;
    return {
      label: text("Story.Exit", { name: exits || text("Prompt.Everyone") }),
      press: { by: "party", request: { action: "setStage", exits } },
    };
  },
} satisfies ButtonKind;
