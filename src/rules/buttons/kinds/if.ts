import { clausesOf, readCondition } from "../../story/conditions";
import { text } from "../../text";
import { notFound, type ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "question",
  example: "lever and verse >= 3",
  async read(written, directory) {
    let words = written;
    for (const clause of clausesOf(readCondition(written, (name) => directory.isName(name)))) {
      if (clause.is !== "quest" && clause.is !== "beaten") continue;
      const actor = await directory.actor(clause.name, [clause.is === "quest" ? "quest" : "encounter"]);
      const { name } = actor ?? notFound(clause.name);
      // A UUID would tell the GM nothing.
      words = words.replace(/[\w.-]*Actor\.\w+/g, (uuid) =>
        uuid.toLowerCase() === clause.name.toLowerCase() ? name : uuid,
      );
    }
    return { label: text("Story.If", { words }), press: { by: "story" } };
  },
} satisfies ButtonKind;
