import { siteAt } from "../campaign/roads";
import { placeAt } from "../campaign/travel";
import { endCombat } from "../combat/turns";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import { sleepAll } from "../party/time";
import { refuse } from "../refusal";
import { peopleOn } from "../retainers/employment";
import type { Teller } from "../story/doing";
import { asPart } from "../story/parts";
import { text } from "../text";

/** Somebody finds them and carts them home, and helps themselves to this much of their gold. */
const SHARE_LOST = 0.5;

export function endFight(draft: Draft, { combat }: { combat: string }): void {
  endCombat(draft, draft.combats.find(combat) ?? refuse("Refuse.Duplicate"));
}

/** A party that has fallen wakes in its last town, the dead with it, and poorer. Whatever page it was on is let go. */
export async function wakeInTown({ context, draft }: Teller): Promise<void> {
  const party = partyOn(draft);
  context.record(party, { event: "happened", label: text("Referee.Woken") });
  for (const combat of draft.world.board.runningCombats()) context.now({ kind: "endFight", combat });
  context.now({ kind: "changeStory", story: { bookmarks: [], cues: [], wanderers: [] } });
  for (const { id: who, gold } of [party, ...peopleOn(draft)]) {
    const lost = Math.floor(gold * SHARE_LOST);
    if (lost) context.now({ kind: "changeGold", who, by: -lost });
  }
  for (const { id: who, hp } of peopleOn(draft)) context.now({ kind: "heal", who, amount: hp.max, revives: true });
  if (siteAt(draft, party.town))
    await asPart(context, (part) => {
      placeAt(part, { to: party.town });
    });
  await sleepAll(context, true);
  context.headline(text("Referee.Defeat"), "time:sleep");
}
