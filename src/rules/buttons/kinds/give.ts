import { text } from "../../text";
import { readFinds } from "../goods";
import type { ButtonKind } from "../kind";

/** Unlike treasure, it gives every time, and earns no XP. */
export default {
  forGM: true,
  icon: "gift",
  example: "2 torches",
  async read(written, directory) {
    const { finds, missing, name } = await readFinds(written, directory);
    return {
      label: text("Story.Give", { name }),
      press: { by: "party", request: { action: "handOut", finds, missing } },
    };
  },
} satisfies ButtonKind;
