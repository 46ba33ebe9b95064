import { generateNexus } from "./actions/nexus-generator";
import { partyFounded } from "./actions/party";
import { perform } from "./actions/perform";
import { useItem } from "./apps/play/hotbar";
import { ROLL_CLASSES } from "./dice/rolls";
import { findBundled } from "./foundry/compendiums";
import { PARTY_UUID } from "./foundry/system";

/** `game.system.api`. These names are public: docs/macros.md describes them. */
export const api = {
  find: findBundled,
  useItem,
  rolls: ROLL_CLASSES,
  generateNexus,

  async setPlace(place: string) {
    await partyFounded();
    return perform({ action: "setPlace", actor: PARTY_UUID, place });
  },
};
