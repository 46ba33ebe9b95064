import { perform, type PerformOptions } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { ActorModel } from "../../data/actors/actor-model";
import { PUBLIC } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import { actorUuids, type Target } from "../../foundry/tokens";
import type { Chest } from "../../rules/creatures/types";

export default class ChestData extends ActorModel<"chest"> {
  static override readonly documentType = "chest";

  snapshot(): Chest {
    return { ...this.carrier(), ...this.state("chest") };
  }

  /** `by` is who lifts the lid, and so whom a trap catches. */
  async open({ by, ...options }: PerformOptions & { by?: Target } = {}): Performed {
    const to = await (await import("../../actions/campaign/import-requests")).inWorld(this.actor.uuid);
    return perform(
      { action: "openChest", actor: PARTY_UUID, to, by: by && actorUuids([by])[0] },
      { audience: PUBLIC, ...options },
    );
  }
}

declare module "../../data/models" {
  interface PreparedModels {
    chest: typeof ChestData;
  }
}
