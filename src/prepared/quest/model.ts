import { ActorModel } from "../../data/actors/actor-model";
import type { Quest } from "../../rules/creatures/types";

export default class QuestData extends ActorModel<"quest"> {
  static override readonly documentType = "quest";

  snapshot(): Quest {
    return { ...this.carrier(), ...this.state("quest") };
  }
}

declare module "../../data/models" {
  interface PreparedModels {
    quest: typeof QuestData;
  }
}
