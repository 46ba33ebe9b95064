import type { Party } from "../../rules/creatures/types";
import { PLACES } from "../../rules/vocabulary";
import { FEATS, SESSION_POINTS } from "../../variants/teamwork/vocabulary";
import { choice, choices, decimal, flag, group, list, optionalWhole, whole, words } from "../fields";
import { ActorModel, carrierSchema } from "./actor-model";

const partySchema = () => ({
  place: choice(PLACES, "Place"),
  town: words(),
  clock: whole(),
  torch: whole(0, { max: 100 }),
  dark: flag(true),
  resting: flag(),
  team: group({
    xp: whole(),
    points: whole(SESSION_POINTS),
    feats: choices(FEATS, "Team.Feat"),
    cheatedIn: optionalWhole(),
    headquarters: words(),
    discount: decimal(),
  }),
  session: whole(),
  week: whole(),
  xp: whole(),
  encounters: words("crater-country-encounters"),
  unlocked: list(words()),
  drawn: list(words()),
  ...carrierSchema(),
});

export class PartyData extends ActorModel<ReturnType<typeof partySchema>> {
  static override defineSchema = partySchema;

  /** The town that the GM chose, or else the world's only one. */
  get currentTown(): string {
    const towns = game.actors.filter(({ type }) => type === "town").map(({ uuid }) => uuid);
    return towns.find((uuid) => uuid === this.town || towns.length === 1) ?? "";
  }

  snapshot(): Party {
    const { place, clock, torch, dark, session, xp, encounters, unlocked, resting } = this;
    return {
      ...this.carrier(this.gold),
      type: "party",
      place,
      clock,
      torch,
      dark,
      session,
      xp,
      encounters,
      unlocked,
      resting,
      week: this.week,
      team: { ...this.team },
      town: this.currentTown,
    };
  }
}
