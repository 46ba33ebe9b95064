import { text } from "../../text";
import { readFinds } from "../goods";
import type { ButtonKind, Press } from "../kind";

export default {
  forGM: true,
  icon: "gem",
  example: "3d6x10 gp, 100 sp, 2 torches",
  async read(written, directory, { page, buttons, index, mark, settings }) {
    const place = { page, buttons, index, mark, settings };
    const hoard = await directory.actor(written, ["chest", "encounter"]);
    if (hoard) {
      const press: Press =
        hoard.type === "chest"
          ? { by: "window", window: "chest", uuid: hoard.id }
          : { by: "party", request: { action: "payHoard", to: hoard.id } };
      return { label: text("Button.Treasure", { name: hoard.name }), press };
    }
    const { finds, missing, name } = await readFinds(written, directory);
    return {
      label: text("Button.Treasure", { name }),
      press: { by: "party", request: { action: "findTreasure", place, finds, missing } },
    };
  },
} satisfies ButtonKind;
