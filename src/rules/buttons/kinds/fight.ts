import type { ActorState } from "../../creatures/types";
import { highestOf, requireFormula } from "../../dice/formula";
import { refuse } from "../../refusal";
import { listLabel, text } from "../../text";
import { countedLabel, notFound, type ButtonKind, type Directory } from "../kind";
import { countedIn, missingLabels, readList } from "../lists";

async function foeIn(part: string, directory: Directory): Promise<{ monster: ActorState; count: string } | undefined> {
  // "The Seven Sisters" may be one monster.
  const whole = await directory.actor(part, ["monster"]);
  if (whole) return { monster: whole, count: "1" };
  const { count, name } = countedIn(part);
  const monster = await directory.actor(name, ["monster"]);
  if (monster && highestOf(requireFormula(count, name)) < 1) refuse("Button.Nothing", { word: part });
  return monster && { monster, count };
}

export default {
  forGM: true,
  icon: "hand-fist",
  example: "2 slimes, 1d4 cave bats",
  async read(written, directory) {
    const encounter = await directory.actor(written, ["encounter"]);
    if (encounter)
      return {
        label: text("Button.Fight", { name: encounter.name }),
        press: { by: "party", request: { action: "beginFight", encounters: [encounter.id] } },
      };
    const { things, missing } = await readList(written, (part) => foeIn(part, directory));
    if (!things.length) notFound(missing[0] ?? written);
    const labels = things.map(({ monster, count }) => countedLabel(monster.name, count));
    const foes = things.map(({ monster, count }) => ({ actor: monster.id, count }));
    return {
      label: text("Button.Fight", { name: listLabel([...labels, ...missingLabels(missing)]) }),
      press: { by: "party", request: { action: "beginFight", foes, missing } },
    };
  },
} satisfies ButtonKind;
