import { routineOf } from "../../rules/combat/routines";
import { creatureOf } from "../play/snapshot";
import { act } from "../shared/kit/act";
import type { Commands } from "../shared/kit/commands";
import { chooseTargets } from "../play/targeting";

export const commands = {
  morale: ({ uuid }) => act({ action: "morale", actor: uuid }),

  async routine(actor, { value }) {
    const option = Number(value);
    const monster = creatureOf(actor);
    const [weapon] = routineOf(monster, option);
    const targets = weapon ? await chooseTargets(monster, weapon) : [];
    return targets && act({ action: "routine", actor: actor.uuid, targets, option });
  },
} satisfies Commands<Actor.Implementation>;
