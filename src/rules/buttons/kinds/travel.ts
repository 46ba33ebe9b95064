import { text } from "../../text";
import { notFound, type ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "route",
  announces: true,
  example: "Black Cave",
  async read(written, directory) {
    const { id, name } = (await directory.actor(written, ["town", "place"])) ?? notFound(written);
    return { label: text("Travel.To", { name }), press: { by: "party", request: { action: "headFor", to: id } } };
  },
} satisfies ButtonKind;
