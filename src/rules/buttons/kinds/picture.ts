import { text } from "../../text";
import type { ButtonKind } from "../kind";
import { fileNameOf, pictureNamed } from "../pictures";

/** One of our backdrops, or an image's path. With neither, the picture goes. */
export default {
  forGM: true,
  icon: "image",
  example: "marsh",
  async read(written, directory) {
    const picture = written && (await pictureNamed(written, directory));
    return {
      label: written ? text("Story.Picture", { name: fileNameOf(written) }) : text("Story.NoPicture"),
      press: { by: "party", request: { action: "setStage", picture } },
    };
  },
} satisfies ButtonKind;
