// Every file in `kinds` is a kind of journal button, and its name is the word after the slash.
import type { ButtonKind } from "./kind";

const FILES = import.meta.glob<ButtonKind>("./kinds/*.ts", { import: "default" });

/** Each loads when a text first has one. */
export const BUTTON_KINDS = new Map(
  Object.entries(FILES).map(([path, load]) => [path.slice("./kinds/".length, -".ts".length), load]),
);
