import { text } from "../../text";
import { notFound, type ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "scale-balanced",
  example: "Pedlar",
  async read(written, directory) {
    const { id, name } = (await directory.actor(written, ["town"])) ?? notFound(written);
    return { label: text("Story.Shop", { name }), press: { by: "party", request: { action: "openShop", to: id } } };
  },
} satisfies ButtonKind;
