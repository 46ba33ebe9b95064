import { documentAt } from "../../foundry/documents";
import type { Step } from "../../rules/engine/play";
import { facesOn, settle } from "../../rules/engine/resolve";
import { reverse, type Lookup } from "../../rules/engine/reversal";
import { asRefused, Refusal, refuse } from "../../rules/refusal";
import { allCards, cardAt, type Card, type CardMessage, type CardState } from "../card";
import { mayAsk } from "../permissions";
import { rulesLoaded } from "../rules-in-force";
import { TABLE_TOOLS, worldAround } from "../world";
import { differencesOn } from "./documents-for";
import { family, isCommitted, objection, refusal, spend, unspend, type Entry } from "./ledger";
import type { Mark, Plan } from "./plan";

function entryOf(id: string, { key, follows, status, spent }: Card): Entry {
  return { id, key, follows, status, spent };
}

const ledger = (): Entry[] => allCards().map(({ id, system }) => entryOf(id, system));

/** Applies steps to the world as it is now. */
export async function settleSteps(
  card: Pick<Card, "force" | "request" | "faces">,
  steps: Step[],
): Promise<Pick<CardState, "rows" | "faces" | "differences" | "offers">> {
  const options = { force: card.force, ...TABLE_TOOLS };
  const table = settle(
    worldAround(card.request),
    steps.map(({ change }) => change),
    options,
  );
  if ("refused" in table) throw new Refusal(table.refused);
  const faces = [...card.faces, ...facesOn(table).filter(({ id }) => !card.faces.some((face) => face.id === id))];
  return { rows: table.rows, faces, offers: table.offers, differences: await differencesOn(table) };
}

function planOf(id: string, state: Partial<CardState>, others: Mark[]): Plan {
  const own: Mark = { card: id, state: { status: "done", committedAt: Date.now(), ...state } };
  return { id, differences: state.differences ?? [], marks: [...others, own] };
}

async function planAction(id: string, card: Card, parent: CardMessage | undefined): Promise<Plan> {
  const { steps, unaimed } = card.outcome;
  const settled = await settleSteps(card, card.held ? steps.filter(({ cost }) => cost) : steps);
  const state = {
    ...settled,
    ...(card.held && { rows: card.rows }),
    status: card.held || unaimed ? "waiting" : "done",
  } as const;
  return planOf(id, state, parent ? [spend(entryOf(parent.id, parent.system), card.key)] : []);
}

async function planConfirmation(id: string, { key }: Card, parent: CardMessage): Promise<Plan> {
  const { differences, ...shown } = await settleSteps(
    parent.system,
    parent.system.outcome.steps.filter(({ cost }) => !cost),
  );
  const { state } = spend(entryOf(parent.id, parent.system), key);
  return planOf(id, { differences }, [{ card: parent.id, state: { ...state, ...shown } }]);
}

const lookup: Lookup = (uuid) => {
  const document = documentAt(uuid);
  return document && { source: document._source, prepared: document };
};

function planUndo(id: string, target: CardMessage): Plan {
  const { system } = target;
  if (system.outcome.final) refuse("Refuse.NoUndo");
  const ids = new Set(family(entryOf(target.id, system), ledger()).map((entry) => entry.id));
  const committed = allCards()
    .filter((message) => isCommitted(message.system))
    .sort((a, b) => a.system.committedAt - b.system.committedAt);
  const undone = committed.filter((message) => ids.has(message.id));
  const later = committed.slice(committed.indexOf(target)).filter((message) => !ids.has(message.id));
  const differencesOf = (messages: CardMessage[]) => messages.flatMap((message) => message.system.differences);
  const differences = reverse(differencesOf(undone), differencesOf(later), lookup);
  if ("refused" in differences) throw new Refusal(differences.refused);
  const origin = cardAt(system.follows);
  const marks = undone.map((message): Mark => ({ card: message.id, state: { status: "undone" } }));
  if (origin) marks.push(unspend(entryOf(origin.id, origin.system), system.key));
  // The undo's own card keeps no differences: it can't be undone in turn.
  return { ...planOf(id, {}, marks), differences };
}

/** Decides what committing a card will write, or why it is refused. */
export async function planFor(id: string, card: Card, author: User.Implementation | null | undefined): Promise<Plan> {
  try {
    await rulesLoaded();
    const reason = objection(entryOf(id, card), ledger());
    if (reason) throw new Refusal(reason);
    if (!mayAsk(author, card) || (card.force && !author?.isGM)) refuse("Refuse.NotYours");
    const parent = cardAt(card.follows);
    if (parent && card.request.action === "undo") return planUndo(id, parent);
    if (parent && card.request.action === "confirm") return await planConfirmation(id, card, parent);
    return await planAction(id, card, parent);
  } catch (error) {
    if (error instanceof Refusal) return refusal(id, asRefused(error).refused);
    // A card that can't be planned must not block the ones behind it.
    console.error(error);
    return refusal(id, { key: "Refuse.Broken", data: { error: String(error) } });
  }
}
