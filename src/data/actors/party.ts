import type { Party } from "../../rules/creatures/types";
import { PLACES } from "../../rules/vocabulary";
import { choice, list, words } from "../fields";
import { ActorModel, keeperSchema } from "./actor-model";

const partySchema = () => ({ place: choice(PLACES, "Place"), drawn: list(words()), ...keeperSchema() });

export class PartyData extends ActorModel<ReturnType<typeof partySchema>> {
  static override defineSchema = partySchema;

  snapshot(): Party {
    return { ...this.keeper(this.gold), type: "party", place: this.place };
  }
}
