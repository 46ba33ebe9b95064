import { choicesIn } from "../../campaign/dialogue";
import { refuse } from "../../refusal";
import { text } from "../../text";
import { cannotRead, type ButtonKind } from "../kind";

const MAX_TITLE = 120;

/** "Chapter 2 | Bells Under the Water", or the title alone. */
export default {
  forGM: true,
  icon: "heading",
  example: "Chapter 2 | The Long Way Down",
  read(written) {
    const [first = cannotRead(written), ...rest] = choicesIn(written);
    const [heading, title] = rest.length ? [first, rest.join(" ")] : ["", first];
    if (written.length > MAX_TITLE) refuse("Input.TooLong", { field: text("Steps.title.name"), max: MAX_TITLE });
    return {
      label: text("Story.TitleCard", { name: title }),
      press: { by: "party", request: { action: "showTitle", heading, title } },
    };
  },
} satisfies ButtonKind;
