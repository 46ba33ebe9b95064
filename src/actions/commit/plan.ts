import type { CreateOrDelete, Difference } from "../../rules/engine/differences";
import type { Card, CardState } from "../cards/card";

/** New state for a card. */
export interface CardUpdate {
  card: string;
  state: Partial<CardState & Pick<Card, "outcome">>;
  /** All its rolls, as JSON, if the writer has added to them. */
  rolls?: string[];
}

/** Everything that a commit will write, settled beforehand so that it can be replayed after a crash. */
export interface Plan {
  /** The id of the card being committed, and the marker left on each document that it updates. */
  id: string;
  differences: Difference[];
  /** The committed card's own mark comes last. */
  marks: CardUpdate[];
}

/** The documents of a world. Each write resolves once it has landed, and rejects if it was turned down. */
export interface Store {
  /** A document's stored data. */
  read(uuid: string): Record<string, unknown> | undefined;
  update(uuid: string, values: Record<string, unknown>): Promise<void>;
  create(createOrDelete: CreateOrDelete): Promise<void>;
  delete(uuid: string): Promise<void>;
  mark(mark: CardUpdate): Promise<void>;
}

/** The prefix keeps Foundry from reading the text as JSON of its own. */
const JOURNAL_PREFIX = "plan:";

export const asJournal = (plan: Plan): string => JOURNAL_PREFIX + JSON.stringify(plan);

export const fromJournal = (stored: string): Plan | null =>
  stored.startsWith(JOURNAL_PREFIX) ? (JSON.parse(stored.slice(JOURNAL_PREFIX.length)) as Plan) : null;

export const LAST_COMMIT = "flags.jrpg-basic.lastCommit";

/** A path of our own on a combat. It holds the id of the combatant whose turn it is. */
export const COMBATANT = "combatant";
