import { actorAt } from "../../foundry/documents";
import { patch } from "../../foundry/system";
import { subjectOf } from "../../rules/engine/differences";
import { text } from "../../rules/text";
import { allCards, cardAt, type CardMessage } from "../cards/card";
import { execute } from "./execute";
import { openJournal } from "./host";
import { refusal } from "../cards/ledger";
import { asJournal, fromJournal, type Plan } from "./plan";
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
export function commitAlone(message: CardMessage): Promise<unknown> {
  const commit = async (): Promise<void> => {
    const { id, system } = message;
    let plan = fromJournal(system.journal);
    if (!plan) {
      const wanted = await (await import("./planning")).planFor(id, system, game.user);
      plan = isOwn(system.request.actor, wanted) ? wanted : refusal(id, text("Refuse.NoGM"));
      // The card is its own journal, so that a reload finishes this plan and makes no other.
      if (plan.differences.length) await message.update(patch({ "system.journal": asJournal(plan) }));
    }
    await execute(plan, foundryStore, () => true);
  };
  previous = previous.then(commit, commit);
  return previous;
}

/** Finishes what a reload cut short. With a GM online, the writer does. */
export function resumeAlone(): void {
  if (game.users.activeGM) return;
  for (const message of allCards().sort((a, b) => a.timestamp - b.timestamp))
    if (message.system.status === "direct" && message.isAuthor) void commitAlone(message);
}
