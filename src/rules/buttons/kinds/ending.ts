import { choicesIn, requireSayable } from "../../campaign/dialogue";
import { text } from "../../text";
import { cannotRead, type ButtonKind } from "../kind";
import { fileNameOf, pictureNamed } from "../pictures";

/** A picture, and after a bar any words to go under it. */
export default {
  forGM: true,
  icon: "panorama",
  example: "dawn | And the well ran cold again.",
  async read(written, directory) {
    const [name = cannotRead(written), ...rest] = choicesIn(written);
    const words = rest.join(" ");
    if (words) requireSayable(words, []);
    return {
      label: text("Story.Ending", { name: fileNameOf(name) }),
      press: { by: "party", request: { action: "showEnding", picture: await pictureNamed(name, directory), words } },
    };
  },
} satisfies ButtonKind;
