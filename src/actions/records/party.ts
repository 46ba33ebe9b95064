import { flagOf } from "../../foundry/documents";
import { PARTY_ID } from "../../foundry/system";
import type { Party } from "../../rules/creatures/types";
import { valueAt } from "../../rules/schema/values";
import type { StoryState } from "../../rules/story/state";
import { areRulesLoading, magicInForce } from "./rules-in-force";

export const partyActor = (): Actor.Implementation | undefined => game.actors.get(PARTY_ID);

export const partySnapshot = (): Party | undefined => partyActor()?.system.snapshot() as Party | undefined;

/** The party's own record, which must not be changed. */
export function storedStory(): StoryState | undefined {
  const party = partyActor();
  return party?.isOfType("party") ? party.system.story : undefined;
}

export const isStoryUnderWay = (): boolean => Boolean(storedStory()?.bookmarks.length || storedStory()?.cues.length);

let magicAtFirst: string | undefined;

/** Whose pool everyone's `mana` is. Until the party records it, that is the rules under which this client joined. */
export function poolInForce(): string {
  const party = partyActor();
  magicAtFirst ??= magicInForce();
  return (party && (flagOf(party, "magicRules") as string | undefined)) ?? magicAtFirst;
}

/** The magic rules are being switched, so for a moment everyone's mana may be measured against the wrong maximum. */
export const isManaInFlux = (): boolean => areRulesLoading() || poolInForce() !== magicInForce();

const LONGEST_SWITCH_MS = 5000;

/** Resolves once the writer has followed a switch of magic rules, so that a write goes to the pool that it meant. */
export function poolsSwitched(): Promise<void> {
  if (poolInForce() === magicInForce() || !game.users.activeGM) return Promise.resolve();
  return new Promise((done) => {
    Hooks.once("updateActor", () => void poolsSwitched().then(done));
    setTimeout(done, LONGEST_SWITCH_MS);
  });
}

/** Resolves once the party exists, which in a new world is a moment after the GM joins. */
export function partyFounded(): Promise<void> {
  if (partyActor() || !game.users.activeGM) return Promise.resolve();
  return new Promise((done) => {
    Hooks.once("createActor", () => void partyFounded().then(done));
  });
}

/** Nothing has been played in this world yet. */
export const isUnbegun = (): boolean => !valueAt(partyActor(), "system.session") && !isStoryUnderWay();

/** Nor has anything been made in it. */
export const isWorldBlank = (): boolean =>
  isUnbegun() && game.actors.contents.every(({ id }) => id === PARTY_ID) && !game.scenes.size && !game.journal.size;
