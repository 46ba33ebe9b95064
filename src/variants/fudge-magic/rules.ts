import { requireAble } from "../../rules/creatures/conditions";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { timeAt } from "../../rules/party/clock";
import { partyOn } from "../../rules/party/place";
import { livingMembers } from "../../rules/party/time";
import { extend, type GameEvent, type RuleSet } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { channel, ritual } from "./casting";
import { addToTally, fudgeChange, fudgeEconomy } from "./economy";
import { devotion } from "./fields";
import { drainPool, takeTithe } from "./mishaps";
import { beginBook, learnPrayers, scribe, writeScroll } from "./writing";

const PRAYER = 4;

function notePrayer(draft: Draft, { who }: { who: string }): void {
  const caster = draft.creature(who);
  const today = timeAt(partyOn(draft).clock).day;
  draft.require(devotion.of(caster).prayedOn !== today, "Fudge.Prayed", { name: mention(caster) });
  devotion.set(caster, { prayedOn: today });
}

function pray(context: ActionContext): void {
  const { creature, draft } = context;
  requireAble(draft, creature);
  draft.require(!draft.combat, "Refuse.InCombat");
  context.headline(text("Fudge.Pray"), "time:sleep");
  context.now(fudgeChange("notePrayer", { who: creature.id }));
  context.now(fudgeChange("addToTally", { who: creature.id, by: -PRAYER }));
}

/** The pool refills at 1 a minute, so any time that passes fills it. */
function onEvent(context: ActionContext, event: GameEvent): void {
  if (event.moment !== "timePassed") return;
  for (const { id: who, mana } of livingMembers(context.draft))
    if (mana.value < mana.max) context.now({ kind: "refillMana", who });
}

export const actions = {
  pray: action("owner", pray),
  ritual: action("owner", ritual, { confirmable: true }),
  beginBook: action("owner", beginBook),
  scribe: action("owner", scribe),
  learnPrayers: action("owner", learnPrayers),
  writeScroll: action("owner", writeScroll),
};

export const changes = { addToTally, notePrayer, drainPool, takeTithe };

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    magic: { ...fudgeEconomy, channel },
    onEvent,
    actions,
    changes,
  });
