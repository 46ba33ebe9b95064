import { roadsAtHome } from "../../actions/records/links";
import { ActorModel } from "../../data/actors/actor-model";
import type { Outland } from "../../rules/creatures/types";

export default class PlaceData extends ActorModel<"place"> {
  static override readonly documentType = "place";

  snapshot(): Outland {
    return { ...this.carrier(), ...this.state("place"), roads: roadsAtHome(this.roads) };
  }
}

declare module "../../data/models" {
  interface PreparedModels {
    place: typeof PlaceData;
  }
}
