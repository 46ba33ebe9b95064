import { text } from "../text";
import { cannotRead, type ButtonKind } from "./kind";

/** A step that has no words, and only steers a page. */
export const markerKind = (name: string, icon: string): ButtonKind => ({
  forGM: true,
  icon,
  example: "",
  read: (written) => (written ? cannotRead(written) : { label: text(`Steps.${name}.name`), press: { by: "story" } }),
});
