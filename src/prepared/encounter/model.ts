import type { PerformOptions } from "../../actions/pipeline/perform";
import { foesAtHome } from "../../actions/records/links";
import { ActorModel } from "../../data/actors/actor-model";
import type { Encounter } from "../../rules/creatures/types";

export default class EncounterData extends ActorModel<"encounter"> {
  static override readonly documentType = "encounter";

  snapshot(): Encounter {
    return { ...this.carrier(), ...this.state("encounter"), foes: foesAtHome(this.foes) };
  }

  /** Resolves to its Combat, ready to begin. While that lasts, it is always the same one. */
  async start(options?: PerformOptions): Promise<Combat.Implementation | null> {
    return (await import("../../actions/campaign/fights")).gatherFight(
      { encounters: [this.actor.uuid], waits: true },
      options,
    );
  }
}

declare module "../../data/models" {
  interface PreparedModels {
    encounter: typeof EncounterData;
  }
}
