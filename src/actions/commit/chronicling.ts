// Writing the chronicle, in the same commit as what it tells of.
import { flagPath } from "../../foundry/documents";
import { PARTY_UUID } from "../../foundry/system";
import type { Difference } from "../../rules/engine/differences";
import { deedsIn, withDeeds, withEvening, type Deed } from "../../rules/party/chronicle";
import { timeAt } from "../../rules/party/clock";
import { copyData } from "../../rules/schema/fields";
import { sameValue } from "../../rules/schema/values";
import { cardAt, type Card, type CardMessage } from "../cards/card";
import { deedsTonight, pastEvenings } from "../records/chronicle";
import { partySnapshot } from "../records/party";
import type { Plan } from "./plan";

const rewrite = (flag: string, from: object[], to: object[]): Difference[] =>
  sameValue(from, to) ? [] : [{ op: "swap", doc: PARTY_UUID, path: flagPath(flag), from: null, to }];

type Told = Pick<Card, "request" | "outcome" | "rows" | "faces" | "follows">;

/** A feat may add to the spoils, on a card that answers the victory's. */
function combatPaidBy({ request, follows }: Told): string | undefined {
  const victory = [request, cardAt(follows)?.system.request].find((one) => one?.action === "victory");
  return victory?.action === "victory" ? victory.combat : undefined;
}

export function deedsOn(id: string, card: Told): Deed[] {
  const combat = combatPaidBy(card);
  const deeds = deedsIn(card.rows, card.faces, card.outcome.isFind === true);
  return deeds.map((deed) => copyData({ ...deed, card: id, spoilsOf: combat }));
}

export const partsEvenings = ({ action }: Card["request"]): boolean =>
  action === "startSession" || action === "endSession";

/** What committing a card adds to the chronicle. One that isn't public adds nothing. */
export function chronicling(id: string, card: Told, isPublic: boolean): Difference[] {
  const party = partySnapshot();
  // With no GM online the party can't be written to.
  if (!party || !game.users.activeGM) return [];
  const tonight = withDeeds(deedsTonight(), isPublic ? deedsOn(id, card) : []);
  if (!partsEvenings(card.request) || !tonight.length) return rewrite("tonight", deedsTonight(), tonight);
  const evenings = withEvening(pastEvenings(), { day: timeAt(party.clock).day, deeds: tonight });
  return [...rewrite("evenings", pastEvenings(), evenings), ...rewrite("tonight", deedsTonight(), [])];
}

export function unchronicling(cards: readonly string[]): Difference[] {
  if (!game.users.activeGM) return [];
  const without = (deeds: Deed[]): Deed[] => deeds.filter(({ card = "" }) => !cards.includes(card));
  const evenings = pastEvenings().map((evening) => ({ ...evening, deeds: without(evening.deeds) }));
  return [
    ...rewrite("tonight", deedsTonight(), without(deedsTonight())),
    ...rewrite("evenings", pastEvenings(), evenings),
  ];
}

/** Brings the chronicle up to date with a card that was committed or undone while no GM was there to write it. */
export function catchingUp({ id, system, whisper }: CardMessage): Plan {
  const differences = system.status === "undone" ? unchronicling([id]) : chronicling(id, system, !whisper.length);
  return { id: foundry.utils.randomID(), differences, marks: [{ card: id, state: { isUnchronicled: false } }] };
}
