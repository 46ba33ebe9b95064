import { text } from "../../text";
import { notFound, type ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "eye",
  announces: true,
  example: "Old Chest",
  async read(written, directory) {
    const { id, name } = (await directory.actor(written, ["town", "place", "chest", "npc"])) ?? notFound(written);
    return { label: text("Button.Show", { name }), press: { by: "party", request: { action: "reveal", to: id } } };
  },
} satisfies ButtonKind;
