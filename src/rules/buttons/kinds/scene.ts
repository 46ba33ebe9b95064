import { text } from "../../text";
import { notFound, type ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "map",
  example: "Black Cave",
  read(written, directory) {
    const { uuid, name } = directory.scene(written) ?? notFound(written);
    return {
      label: text("Button.Scene", { name }),
      press: { by: "party", request: { action: "enterScene", scene: uuid, activates: true } },
    };
  },
} satisfies ButtonKind;
