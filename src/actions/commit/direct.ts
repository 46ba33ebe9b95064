import { actorAt } from "../../foundry/documents";
import { subjectOf } from "../../rules/engine/differences";
import { text } from "../../rules/text";
import { cardAt, type CardMessage } from "../card";
import { openJournal } from "./desk";
import { execute } from "./execute";
import { refusal } from "./ledger";
import type { Plan } from "./plan";
import { planFor } from "./planning";
import { foundryStore } from "./store";

const within = (actor: string) => (uuid: string) => uuid === actor || uuid.startsWith(`${actor}.`);

/** With no GM online, a user may still change one actor that they own and that no open journal names. */
export function mayWriteAlone(actor: string, touched: readonly string[]): boolean {
  const journalled = openJournal()?.differences.map(subjectOf) ?? [];
  return actorAt(actor)?.isOwner === true && touched.every(within(actor)) && !journalled.some(within(actor));
}

const isOwn = (actor: string, { differences, marks }: Plan): boolean =>
  mayWriteAlone(actor, differences.map(subjectOf)) && marks.every(({ card }) => cardAt(card)?.isAuthor);

let previous: Promise<unknown> = Promise.resolve();

/** Commits the user's own card without a writer, one at a time. */
export function commitAlone({ id, system }: CardMessage): Promise<unknown> {
  const commit = async (): Promise<void> => {
    const plan = await planFor(id, system, game.user);
    await execute(
      isOwn(system.request.actor, plan) ? plan : refusal(id, text("Refuse.NoGM")),
      foundryStore,
      () => true,
    );
  };
  previous = previous.then(commit, commit);
  return previous;
}
