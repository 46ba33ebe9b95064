// Steps that are about someone by name, such as a foe in a fight.
import { kindName } from "../combat/letters";
import { standing } from "../combat/sides";
import { bareCondition } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { runRule, type Request } from "../engine/requests";
import { partyOn } from "../party/place";
import { livingMembers } from "../party/time";
import { singularsOf } from "../plurals";
import { plainName, text } from "../text";
import type { Condition } from "../vocabulary";
import { plainWords } from "./values";

const EVERYONE = /^(?:all|everyone|everybody|(?:the )?(?:party|heroes))$/;
const EVERY_FOE = /^(?:all |the |every )?(?:foes?|enemies|enemy|monsters?)$/;

/** "Bandit" is every bandit, and "Bandit B" only the one. */
export function creaturesCalled(draft: Draft, written: string): Creature[] {
  const name = plainWords(written);
  if (EVERYONE.test(name)) return livingMembers(draft);
  if (EVERY_FOE.test(name)) return standing(draft).filter(({ side }) => side === "foe");
  const bare = (words: string): string => plainName(words).replace(/^the /, "");
  const names = singularsOf(bare(name));
  return [...new Set([...standing(draft), ...livingMembers(draft)])].filter((creature) => {
    const identifier = "identifier" in creature ? creature.identifier : "";
    return [creature.name, kindName(creature), identifier].some((own) => names.includes(bare(own)));
  });
}

/** Someone who has already fallen or left is passed over, and only the GM hears of it. */
export async function doToNamed(context: ActionContext, { name, part }: { name: string; part: object }): Promise<void> {
  const named = creaturesCalled(context.draft, name);
  context.headline(name, "story:book");
  if (!named.length)
    context.note(partyOn(context.draft), text("Story.NotHere", { name }), { secret: true, isAside: true });
  for (const { id: actor } of named)
    await context.actingAs(actor, () => runRule(context, { ...part, actor } as Request));
}

/** With no `rounds` it lasts until it is cured, or as long as that condition usually does. */
export function suffer(context: ActionContext, { condition, rounds }: { condition: Condition; rounds?: number }): void {
  const { combat } = context.draft;
  const until = rounds && (combat ? combat.round + rounds - 1 : "fightEnd");
  context.headline(text(`Condition.${condition}`), `condition:${condition}`);
  context.now({ kind: "afflict", who: context.creature.id, effect: bareCondition(condition, until || undefined) });
}

export function loseTurn(context: ActionContext): void {
  context.headline(text("Story.LosesTurn"), "condition:recovering");
  context.now({ kind: "afflict", who: context.creature.id, effect: bareCondition("recovering", "turnEnd") });
}
