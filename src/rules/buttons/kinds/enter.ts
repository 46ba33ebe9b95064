import { text } from "../../text";
import { cannotRead, isUuid, notFound, type ButtonKind } from "../kind";

/** Someone who has no actor comes on with no picture. */
export default {
  forGM: true,
  icon: "right-to-bracket",
  example: "Odile",
  async read(written, directory) {
    const known = await directory.speaker(written || cannotRead(written));
    const enters = known ?? (isUuid(written) ? notFound(written) : { name: written, img: "" });
    return {
      label: text("Story.Enter", { name: enters.name }),
      press: { by: "party", request: { action: "setStage", enters } },
    };
  },
} satisfies ButtonKind;
