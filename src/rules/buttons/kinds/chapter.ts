import { text } from "../../text";
import { parseNumber } from "../../typed-number";
import { cannotRead, notFound, type ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "book",
  example: "2",
  async read(written, directory) {
    const number = parseNumber(written)?.value ?? cannotRead(written);
    const name = (await directory.chapter(number)) ?? notFound(written);
    return { label: text("Welcome.Chapter", { number, name }), press: { by: "window", window: "chapter", number } };
  },
} satisfies ButtonKind;
