import { text } from "../../text";
import { cannotRead, type ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "arrow-right",
  example: "Far Bank#The Gate",
  read(written, directory, { uuid }) {
    const name = directory.destination(written || cannotRead(written), uuid);
    return { label: text("Story.Go", { name }), press: { by: "story" } };
  },
} satisfies ButtonKind;
