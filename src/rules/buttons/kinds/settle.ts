import { text } from "../../text";
import { notFound, type ButtonKind } from "../kind";

/** With no name, it settles the fight that the page is in. */
export default {
  forGM: true,
  icon: "handshake",
  announces: true,
  example: "Snik's Gang",
  async read(written, directory, { label }) {
    const encounter = written ? ((await directory.actor(written, ["encounter"])) ?? notFound(written)) : undefined;
    return {
      label: encounter ? text("Story.Settle", { name: encounter.name }) : text("Hoard.Pay"),
      press: { by: "party", request: { action: "settleFight", to: encounter?.id, label } },
    };
  },
} satisfies ButtonKind;
