import { actorsOfType } from "../../foundry/actor-index";
import type { Party } from "../../rules/creatures/types";
import { ActorModel } from "./actor-model";

export class PartyData extends ActorModel<"party"> {
  static override readonly documentType = "party";

  /** The town that the GM chose, or else the world's only one. */
  get currentTown(): string {
    const towns = actorsOfType("town")
      .filter(({ system }) => !system.roams)
      .map(({ uuid }) => uuid);
    return towns.find((uuid) => uuid === this.town || towns.length === 1) ?? "";
  }

  snapshot(): Party {
    return { ...this.carrier(), ...this.state("party"), town: this.currentTown };
  }
}
