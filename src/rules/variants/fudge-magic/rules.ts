import { requireAble } from "../../creatures/conditions";
import { action } from "../../engine/action";
import type { Play } from "../../engine/play";
import type { Table } from "../../engine/table";
import { timeAt } from "../../party/clock";
import { partyOn } from "../../party/place";
import { livingMembers } from "../../party/time";
import { extend, type GameEvent, type RuleSet } from "../../rule-set";
import { mention, text } from "../../text";
import { channel, ritual } from "./casting";
import { addToTally, fudgeEconomy } from "./economy";
import { beginBook, learnPrayers, scribe, writeScroll } from "./writing";

const PRAYER = 4;

function notePrayer(table: Table, { who }: { who: string }): void {
  const caster = table.creature(who);
  const today = timeAt(partyOn(table).clock).day;
  table.require(caster.prayedOn !== today, "Fudge.Prayed", { name: mention(caster) });
  caster.prayedOn = today;
}

function pray(play: Play): void {
  const { creature, table } = play;
  requireAble(table, creature);
  table.require(!table.combat, "Refuse.InCombat");
  play.headline(text("Fudge.Pray"), "time:sleep");
  play.pay({ kind: "optional", name: "notePrayer", detail: { who: creature.id } });
  play.pay({ kind: "optional", name: "addToTally", detail: { who: creature.id, by: -PRAYER } });
}

/** The pool refills at 1 a minute, so any time that passes fills it. */
function onEvent(play: Play, event: GameEvent): void {
  if (event.moment !== "timePassed") return;
  for (const { id: who, mana } of livingMembers(play.table))
    if (mana.value < mana.max) play.pay({ kind: "refillMana", who });
}

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    magic: { ...fudgeEconomy, channel },
    onEvent,
    actions: {
      pray: action("owner", pray),
      ritual: { ...action("owner", ritual), confirmable: true },
      beginBook: action("owner", beginBook),
      scribe: action("owner", scribe),
      learnPrayers: action("owner", learnPrayers),
      writeScroll: action("owner", writeScroll),
    },
    changes: { addToTally, notePrayer },
  });
