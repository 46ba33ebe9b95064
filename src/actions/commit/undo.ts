import { actorAt, documentAt, itemAt } from "../../foundry/documents";
import { uuidOf, type Difference } from "../../rules/engine/differences";
import { reverse, type Lookup } from "../../rules/engine/reversal";
import type { Claim } from "../../rules/party/claims";
import { Refusal, refuse } from "../../rules/refusal";
import { sameValue, valueAt } from "../../rules/schema/values";
import { schemaFor } from "../../variants/schemas";
import { allCards, cardAt, isRaised, mayBringFoes, type CardMessage } from "../cards/card";
import { isCommitted, unspendButton } from "../cards/ledger";
import { claims } from "../records/claims";
import { partySnapshot } from "../records/party";
import { magicInForce } from "../records/rules-in-force";
import { unchronicling } from "./chronicling";
import { beatenBy, recordClaims } from "./claiming";
import type { CardUpdate, Plan } from "./plan";
import { sourceAt } from "./store";
import { turnKeeping } from "./turn-keeping";

const lookup: Lookup = (uuid) => {
  const source = sourceAt(uuid);
  const typed = actorAt(uuid) ?? itemAt(uuid);
  return source && { source, prepared: documentAt(uuid), schema: typed && schemaFor(typed) };
};

const DEALS = ["buy", "sell", "recruit"];

const differencesOf = (messages: CardMessage[]): Difference[] => messages.flatMap(({ system }) => system.differences);

/** A card from before claims were kept has none. */
const claimsOn = ({ system: { request } }: CardMessage): Claim[] =>
  (request.action === "victory" && request.claims) || [];

function requireUndoable({ system }: CardMessage, later: CardMessage[]): void {
  const party = partySnapshot();
  if (system.outcome.final) refuse("Refuse.NoUndo");
  if (system.week !== (party?.week ?? 0) || later.some((other) => other.system.request.action === "townTurn"))
    refuse("Refuse.UndoTownTurn");
  const isAtShop = party?.place === "town" || party?.story.merchant === valueAt(system.request, "to");
  if (DEALS.includes(system.request.action) && !isAtShop) refuse("Refuse.NotInTown");
  const joined = system.differences.flatMap((one) =>
    one.op === "create" && one.type.startsWith("Combat") ? one.parent || uuidOf(one) : [],
  );
  const isPlay = ({ system: { at, request, follows, differences } }: CardMessage): boolean =>
    joined.includes(at?.combat ?? "") &&
    request !== system.request &&
    !follows &&
    !isRaised(request) &&
    differences.length > 0;
  if (mayBringFoes(system.request) && later.some(isPlay)) refuse("Refuse.UndoFought");
  const spendsMana = system.differences.some((one) => "path" in one && one.path === "system.mana.value");
  if (spendsMana && system.magic && system.magic !== magicInForce()) refuse("Refuse.UndoMagic");
}

/** A turn is given back only while the fight stands where its passing left it. */
function canRewind(passing: CardMessage, later: CardMessage[]): boolean {
  const { at, rewind } = passing.system;
  const combat = sourceAt(at?.combat ?? "");
  const movedOn = later
    .slice(later.indexOf(passing) + 1)
    .some(({ system }) => system.at?.combat === at?.combat && system.differences.length > 0 && !system.follows);
  return !movedOn && rewind.every((one) => one.op === "swap" && sameValue(valueAt(combat, one.path), one.to));
}

/** A card and all that came of it: its answers, the turn that it ended, and the spoils of whoever it beat. */
function consequences(card: CardMessage, later: CardMessage[]): CardMessage[] {
  const beaten = beatenBy(card.system.differences);
  const cameOfIt = (other: CardMessage): boolean =>
    other.system.follows === card.id
      ? !other.system.rewind.length || canRewind(other, later)
      : other !== card && claimsOn(other).some(({ id }) => beaten.includes(id));
  return [card, ...later.filter(cameOfIt).flatMap((other) => consequences(other, later))];
}

/** Spoils that are taken back are owed again, except by those who are back on their feet. */
function claimsAgain(target: CardMessage, undone: CardMessage[]): Difference[] {
  const standing = beatenBy(differencesOf(undone));
  const unpaid = undone.flatMap((card) => claimsOn(card).map((claim) => ({ ...claim, waived: card === target })));
  return recordClaims([...claims(), ...unpaid].filter(({ id }) => !standing.includes(id)));
}

/** What it takes to undo a card. */
export function undoing(target: CardMessage, isByGM: boolean): Omit<Plan, "id"> {
  const committed = allCards()
    .filter((message) => isCommitted(message.system))
    .sort((a, b) => a.system.committedAt - b.system.committedAt);
  const first = committed.indexOf(target);
  // Cards committed on different clients are stamped by different clocks, so an answer is never left out.
  const later = committed.filter((card, place) => place >= first || card.system.follows === target.id);
  requireUndoable(target, later);

  const family = new Set(consequences(target, later));
  const undone = later.filter((message) => family.has(message));
  if (!isByGM && undone.some(({ system }) => system.outcome.fateful)) refuse("Refuse.UndoChance");
  const done = undone.flatMap((card) => [...card.system.differences, ...(card === target ? [] : card.system.rewind)]);
  const differences = reverse(done, differencesOf(later.filter((message) => !family.has(message))), lookup);
  if ("refused" in differences) throw new Refusal(differences.refused);

  const origin = cardAt(target.system.follows);
  const marks = undone.map((message): CardUpdate => ({
    card: message.id,
    state: { status: "undone", isUnchronicled: !game.users.activeGM },
  }));
  if (origin) marks.push(unspendButton({ id: origin.id, spent: origin.system.spent }, target.system.key));
  const bookkeeping = [...claimsAgain(target, undone), ...unchronicling(undone.map(({ id }) => id))];
  return { differences: [...differences, ...turnKeeping(differences), ...bookkeeping], marks };
}
