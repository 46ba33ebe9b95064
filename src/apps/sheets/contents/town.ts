import { draftAround } from "../../../actions/world/snapshots";
import type { Town } from "../../../rules/creatures/types";
import { ACTOR_COMMANDS } from "../../play/actor-commands";
import { chooseTable } from "../../play/party-commands";
import { TOWN_COMMANDS } from "../../play/town-commands";
import { townView } from "../../views/town";
import type { Contents } from "../actor-sheet";

export const townContents: Contents = {
  commands: { ...ACTOR_COMMANDS, ...TOWN_COMMANDS, chooseTable },
  view: (town) => townView(draftAround({ actor: town.uuid }), town.system.snapshot() as Town),
};
