import { gmsOnly } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import type { Change } from "../../rules/engine/changes";
import type { Step } from "../../rules/engine/context";
import type { Difference } from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import { appearancesIn, settle } from "../../rules/engine/resolve";
import { asRefused, Refusal, refuse } from "../../rules/refusal";
import { allCards, cardAt, isTold, type Card, type CardMessage, type CardState } from "../cards/card";
import { objection, refusal, spendButton, type LedgerEntry } from "../cards/ledger";
import { mayAsk } from "../cards/permissions";
import { partySnapshot } from "../records/party";
import { magicInForce, rulesLoaded } from "../records/rules-in-force";
import { DRAFT_TOOLS, worldAround } from "../world/drafts";
import { whereAndWhenOf } from "../world/moments";
import { groundworkFor } from "./board-differences";
import { chronicling } from "./chronicling";
import { claimsAfter } from "./claiming";
import { differencesOn } from "./documents-for";
import { planEvent } from "./event-plan";
import type { CardUpdate, Plan } from "./plan";
import { undoing } from "./undo";

const entryOf = (id: string, { key, follows, status, spent }: Card): LedgerEntry => ({
  id,
  key,
  follows,
  status,
  spent,
});

/** The cards that can stand in the way of this one. */
const ledgerFor = ({ key, follows }: Card): LedgerEntry[] =>
  allCards()
    .filter(({ id, system }) => id === follows || system.key === key)
    .map(({ id, system }) => entryOf(id, system));

interface Settled {
  state: Pick<CardState, "rows" | "faces" | "differences" | "offers"> & Partial<Pick<Card, "outcome">>;
  /** What is written with the card, but is no part of what Undo takes back. */
  bookkeeping: Difference[];
  draft: Draft;
}

/** Applies steps to the world as it is now, in the round in which they were played. */
export async function settleSteps(
  card: Pick<Card, "force" | "request" | "faces" | "at">,
  steps: Step[],
): Promise<Settled> {
  const changes: Change[] = [];
  for (const { change } of steps)
    changes.push(
      change.kind === "callMinions"
        ? { ...change, minion: await (await import("./importing")).broughtIn(change.minion) }
        : change,
    );
  const draft = settle(worldAround(whereAndWhenOf(card.request, card.at)), changes, {
    force: card.force,
    ...DRAFT_TOOLS,
  });
  if ("refused" in draft) throw new Refusal(draft.refused);
  return settledOn(draft, card);
}

export async function settledOn(draft: Draft, card: Pick<Card, "faces">): Promise<Settled> {
  const { rows, offers } = draft;
  const labels = offers.map(({ label }) => label);
  const added = appearancesIn(draft, [rows, labels]).filter(({ id }) => !card.faces.some((face) => face.id === id));
  const state = { rows, offers, faces: [...card.faces, ...added], differences: await differencesOn(draft) };
  const bookkeeping = game.users.activeGM ? [...claimsAfter(draft), ...groundworkFor(state.differences)] : [];
  return { state, draft, bookkeeping };
}

/** What every committed card records. */
export const committedNow = (): Partial<CardState> => ({
  status: "done",
  committedAt: Date.now(),
  week: partySnapshot()?.week ?? 0,
  magic: magicInForce(),
  isUnchronicled: !game.users.activeGM,
  journal: "",
});

export function planOf(id: string, state: CardUpdate["state"], bookkeeping: Difference[], others: CardUpdate[]): Plan {
  const own: CardUpdate = { card: id, state: { ...committedNow(), ...state } };
  return { id, differences: [...(state.differences ?? []), ...bookkeeping], marks: [...others, own] };
}

async function planAction(id: string, card: Card): Promise<Plan> {
  const { steps } = card.outcome;
  return planSettled(id, card, await settleSteps(card, card.held ? steps.filter(({ cost }) => cost) : steps));
}

export async function planSettled(id: string, card: Card, { state, bookkeeping }: Settled): Promise<Plan> {
  const { unaimed, encounterChecks: checks } = card.outcome;
  const parent = cardAt(card.follows);
  if (checks) {
    // They go on a card of their own, which only the GM sees, in the same commit.
    const request = { action: "encounter", actor: PARTY_UUID, checks } as const;
    bookkeeping.push(...(await planEvent(request, { audience: gmsOnly(), follows: id })).differences);
  }
  bookkeeping.push(...chronicling(id, { ...card, ...state }, !cardAt(id)?.whisper.length));
  const status = card.held || unaimed ? "waiting" : "done";
  const marks = parent ? [spendButton(entryOf(parent.id, parent.system), card.key)] : [];
  return planOf(id, { ...state, ...(card.held && { rows: card.rows }), status }, bookkeeping, marks);
}

async function planConfirmation(id: string, { key }: Card, parent: CardMessage): Promise<Plan> {
  const effects = parent.system.outcome.steps.filter(({ cost }) => !cost);
  const { state, bookkeeping } = await settleSteps(parent.system, effects);
  const { differences, ...shown } = state;
  bookkeeping.push(...chronicling(parent.id, { ...parent.system, ...shown }, !parent.whisper.length));
  const used = spendButton(entryOf(parent.id, parent.system), key).state;
  return planOf(id, { differences }, bookkeeping, [{ card: parent.id, state: { ...used, ...shown } }]);
}

/** Decides what committing a card will write, or why it is refused. */
export async function planFor(id: string, card: Card, author: User.Implementation | null | undefined): Promise<Plan> {
  try {
    await rulesLoaded();
    const reason = objection(entryOf(id, card), ledgerFor(card));
    if (reason) throw new Refusal(reason);
    if (!mayAsk(author, card) || (card.force && !author?.isGM)) refuse("Refuse.NotYours");

    if (card.request.action === "import")
      return planOf(id, {}, await (await import("./importing")).bringIn(card.request), []);
    const parent = cardAt(card.follows);
    if (parent && card.request.action === "undo") {
      // The undo's own card keeps no differences: it can't be undone in turn.
      const { differences, marks } = undoing(parent, author?.isGM === true);
      return planOf(id, {}, differences, marks);
    }
    if (parent && card.request.action === "confirm") return await planConfirmation(id, card, parent);
    if (isTold(card.request)) return await (await import("./telling")).planTelling(id, card, author);
    return await planAction(id, card);
  } catch (error) {
    if (error instanceof Refusal) return refusal(id, asRefused(error).refused);
    // A card that can't be planned must not block the ones behind it.
    console.error(error);
    return refusal(id, { key: "Refuse.Broken", data: { error: String(error) } });
  }
}
