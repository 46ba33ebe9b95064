import { clausesOf, readCondition } from "../../story/conditions";
import { text } from "../../text";
import { notFound, type ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "question",
  example: "lever and verse >= 3",
  async read(written, directory) {
    for (const clause of clausesOf(readCondition(written, (name) => directory.isName(name)))) {
      if (clause.is !== "quest" && clause.is !== "beaten") continue;
      if (!(await directory.actor(clause.name, [clause.is === "quest" ? "quest" : "encounter"]))) notFound(clause.name);
    }
    return { label: text("Story.If", { words: written }), press: { by: "story" } };
  },
} satisfies ButtonKind;
