// The monsters that a dungeon is stocked with, and the party that they are matched against.
import { PARTY_UUID } from "../../foundry/system";
import { isBoss } from "../../rules/bosses/thresholds";
import type { Character, Creature } from "../../rules/creatures/types";
import { blankParty } from "../../rules/forecast/cast";
import { forecast } from "../../rules/forecast/forecast";
import { Matchmaker, type Judge } from "../../rules/map-making/matching";
import { livingMembers } from "../../rules/party/time";
import type { Listing } from "../../foundry/compendiums";
import { restedCopy } from "../forecast/encounters";
import { formsOf } from "../forecast/run";
import { catalogue } from "../library/catalogue";
import { formAt } from "../library/content";
import { actorBehind } from "../library/imports";
import { partySnapshot } from "../records/party";
import { currentRules, rulesLoaded } from "../records/rules-in-force";
import { draftAround } from "../world/drafts";
import { breathe } from "./painter";

const RUNS = 200;
const USUAL_PARTY = 4;
/** A party that can't win. */
const HOPELESS = { winRate: 0, deathRate: 1 };

/** The party, rested. Before there is one, some of the ready-made heroes stand in. */
export async function heroesToMatch(): Promise<Character[]> {
  await rulesLoaded();
  const members = partySnapshot() ? livingMembers(draftAround({ actor: PARTY_UUID, combat: "" })) : [];
  if (members.length) return members.map(restedCopy);
  const readyMade = (await catalogue("Actor")).filter(({ type, bundled }) => type === "character" && bundled);
  const actors = await Promise.all(readyMade.slice(0, USUAL_PARTY).map(({ uuid }) => actorBehind(uuid)));
  return actors.flatMap((actor) => (actor?.isOfType("character") ? { ...actor.system.snapshot(), side: "party" } : []));
}

/** A boss with phases belongs to a story of its own, so it is never chosen. */
function judgeFor(heroes: Character[], seed: number): Judge<Listing> {
  return async (band) => {
    const foes: Creature[] = [];
    for (const { monster, count } of band) {
      const form = await formAt(monster.uuid);
      if (!form || isBoss(form)) return HOPELESS;
      for (let index = 0; index < count; index++) foes.push({ ...form, id: `${form.id}#${index}` });
    }
    const cast = { party: partySnapshot() ?? blankParty(), fighters: [...heroes, ...foes], forms: await formsOf(foes) };
    let figures = HOPELESS;
    for await (const latest of forecast(currentRules(), cast, RUNS, seed)) figures = latest;
    await breathe();
    return figures;
  };
}

export async function matchmakerFor(heroes: Character[], seed: number): Promise<Matchmaker<Listing>> {
  const bestiary = (await catalogue("Actor")).filter(({ type, bundled }) => type === "monster" && bundled);
  const strength = heroes.reduce((sum, { level }) => sum + Math.max(1, level), 0);
  return new Matchmaker(bestiary, strength, judgeFor(heroes, seed), seed);
}
