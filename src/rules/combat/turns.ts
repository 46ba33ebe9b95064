import { rollChance } from "../checks/skills";
import { bareCondition, has, hindrance, isOut } from "../creatures/conditions";
import { expire, removeEffects } from "../creatures/effects";
import { isCreature, type Creature } from "../creatures/types";
import { term } from "../dice/terms";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { itemsOf } from "../items/inventory";
import { refuse } from "../refusal";
import { depart, payUpkeep } from "../summons/presence";
import { text } from "../text";
import { fighters } from "./sides";

const SURPRISE_CHANCE = 2;

export type Tick =
  { moment: "fightStart" } | { moment: "turnStart" | "turnEnd"; who: string } | { moment: "roundEnd"; round: number };

/** Ends whatever lasts only for a fight, or only for moments outside one. */
export function cool(table: Table, creature: Creature): void {
  removeEffects(table, creature, ({ until }) => until !== undefined);
  Object.assign(creature.fight, { combat: "", position: "range", usedThisRound: [], usedThisFight: [], marks: [] });
  creature.mana.temp = 0;
  for (const weapon of itemsOf(creature, "weapon")) Object.assign(weapon, { charge: 0, jammed: false, thrown: 0 });
  if (creature.type === "summon") depart(table, creature);
}

export function leaveFight(table: Table, { who }: { who: string }): void {
  cool(table, table.creature(who));
}

function passTurn(table: Table, creature: Creature, moment: "turnStart" | "turnEnd"): void {
  removeEffects(table, creature, ({ until }) => until === moment);
  if (moment === "turnEnd" || isOut(creature)) return;
  const held = hindrance(creature, table.combat?.round ?? 0);
  if (held) table.report(creature, text("Row.LosesTurn", { condition: text(`Condition.${held}`) }));
  else if (has(creature, "afraid")) table.report(creature, text("Row.MustFlee"));
}

export function tick(table: Table, { event }: { event: Tick }): void {
  if ("who" in event) {
    const creature = table.find(event.who);
    if (isCreature(creature)) passTurn(table, creature, event.moment);
    return;
  }
  for (const creature of fighters(table)) {
    const { fight } = creature;
    // What was spent in a fight that nobody ended doesn't count in this one.
    if (fight.combat && fight.combat !== table.combat?.id)
      Object.assign(fight, { usedThisRound: [], usedThisFight: [] });
    fight.combat = table.combat?.id ?? "";
    if (event.moment === "fightStart") continue;
    creature.fight.usedThisRound = [];
    expire(table, creature, ({ until }) => typeof until === "number" && until <= event.round);
    if (creature.type === "summon") payUpkeep(table, creature, event.round);
  }
}

export function closeCombat(table: Table): void {
  table.combatEnds = true;
}

/** The passing of turns and rounds. */
export async function passTime(play: Play, { events }: { events: Tick[] }): Promise<void> {
  play.headline(text("Card.Round", { round: play.table.combat?.round ?? 0 }), "time:round");
  for (const event of events) {
    const bleeding =
      event.moment === "roundEnd"
        ? fighters(play.table).filter((creature) => has(creature, "bleeding") && !isOut(creature))
        : [];
    for (const { id } of bleeding)
      play.cause({
        kind: "hurt",
        who: id,
        verdict: text("Condition.bleeding"),
        parts: [{ amount: 1, type: null, magical: false }],
      });
    play.cause({ kind: "tick", event });
    await play.rules.onEvent(play, event);
  }
}

/** A side that is surprised skips round 1. */
export async function surprise(
  play: Play,
  { side, certain }: { side: Creature["side"]; certain?: boolean },
): Promise<void> {
  const { table } = play;
  if (!table.combat) refuse("Refuse.NoCombat");
  if (table.combat.round > 1) refuse("Refuse.TooLateToSurprise");
  const label = text(`Surprise.${side}`);
  play.headline(label, "condition:surprised");
  if (!play.rules.canBeSurprised(table, side)) {
    play.note(play.actor, text("Row.NotSurprised"));
    return;
  }
  if (!certain && !(await rollChance(play, play.actor, label, [term(text("Term.Base"), SURPRISE_CHANCE)]))) return;
  play.cause({ kind: "tick", event: { moment: "fightStart" } });
  for (const { id } of fighters(table).filter((creature) => creature.side === side)) {
    play.cause({ kind: "afflict", who: id, effect: bareCondition("surprised", 1) });
  }
  await play.rules.onEvent(play, { moment: "surprise", side });
}
