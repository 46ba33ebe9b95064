import { markOf, setMark } from "../../combat/marks";
import { fighters, foesOf, standing } from "../../combat/sides";
import { takeAction } from "../../combat/spending";
import { has, hindrance, requireAble } from "../../creatures/conditions";
import { modifierTerms } from "../../creatures/modifiers";
import type { Creature } from "../../creatures/types";
import { sum } from "../../dice/terms";
import { action } from "../../engine/action";
import type { Play } from "../../engine/play";
import type { Table } from "../../engine/table";
import { refuse } from "../../refusal";
import { extend, type GameEvent, type RuleSet } from "../../rule-set";
import { mention, text, type Text } from "../../text";
import { coverOf, formations } from "./field";
import {
  COLUMNS,
  columnAt,
  distanceOf,
  DISTANCES,
  forgetLayout,
  formationAt,
  formationOf,
  hasRoom,
  homeOf,
  present,
  rowAt,
  ROWS,
  SLOTS,
  slotsOn,
} from "./layout";

const MAX_FORMATIONS = 20;

export const slotLabel = (slot: number): Text =>
  text(formationAt(slot) ? "Formation.SlotOf" : "Formation.Slot", {
    row: text(`Formation.Row.${ROWS[rowAt(slot)] ?? ""}`),
    column: columnAt(slot) + 1,
    formation: formationAt(slot) + 1,
  });

/** In a fight a place lasts for the fight. Outside one it is where the creature will start. */
function seat(table: Table, creature: Creature, slot: number): void {
  if (table.combat) setMark(table, { who: creature.id, name: "slot", value: slot });
  else creature.slot = slot;
}

/** Whether the others of the formation that holds a creature's slot are all at some other distance. */
function isApart(table: Table, creature: Creature, distance: number): boolean {
  const own = homeOf(table, creature);
  const others = standing(table).filter((other) => other !== creature && formationOf(table, other) === own);
  return others.length > 0 && others.every((other) => distanceOf(other) !== distance);
}

/** Moving onto an ally swaps the two. Everyone else stays exactly where they are. */
function takeSlot(table: Table, { who, slot }: { who: string; slot: number }): void {
  const mover = table.creature(who);
  const slots = slotsOn(table);
  const from = slots.get(who) ?? refuse("Refuse.NoFormation", { name: mention(mover) });
  const allies = present(table).filter((other) => other.side === mover.side && other !== mover && slots.has(other.id));
  const occupant = allies.find(({ id }) => slots.get(id) === slot);
  if (
    !occupant &&
    !hasRoom(
      allies.map(({ id }) => slots.get(id) ?? 0),
      formationAt(slot),
    )
  )
    refuse("Refuse.FormationFull");
  for (const ally of allies) seat(table, ally, ally === occupant ? from : (slots.get(ally.id) ?? 0));
  seat(table, mover, slot);
  setMark(table, { who, name: "left", value: null });
  forgetLayout(table);
  for (const moved of occupant ? [mover, occupant] : [mover])
    if (isApart(table, moved, distanceOf(moved))) setMark(table, { who: moved.id, name: "left", value: 1 });
  table.report(mover, slotLabel(slot));
  if (occupant) table.report(occupant, slotLabel(from));
}

function arrange(play: Play, { slot }: { slot: number }): void {
  const { creature, table } = play;
  if (!Number.isInteger(slot) || slot < 0 || slot >= SLOTS * MAX_FORMATIONS)
    refuse("Refuse.NoFormation", { name: mention(creature) });
  play.headline(text("Action.Move"));
  if (table.combat?.round) {
    requireAble(table, creature, ["prone", "confused"]);
    takeAction(play, creature, "move");
  }
  play.pay({ kind: "optional", name: "takeSlot", detail: { who: creature.id, slot } });
}

/** A move is one distance. Running, a mount and a scout each add one. */
export const paceOf = (creature: Creature, run: boolean): number =>
  1 + Number(run) + Number(creature.mounted === true) + sum(modifierTerms(creature, "pace"));

/** The formation moves together, or one creature alone. Whoever doesn't keep up is left out of it. */
function march(play: Play, { by, alone = false }: { by: number; alone?: boolean }): void {
  const { creature, table } = play;
  const round = table.combat?.round ?? refuse("Refuse.NoCombat");
  const to = distanceOf(creature) + by;
  const distance = DISTANCES[to] ?? refuse("Refuse.NoFurther");
  const fellows = standing(table).filter((other) => formationOf(table, other) === formationOf(table, creature));
  const keepsUp = (other: Creature): boolean =>
    !round || (!hindrance(other, round) && !has(other, "prone") && paceOf(other, true) >= Math.abs(by));
  table.require(keepsUp(creature), "Refuse.NoFurther");
  play.headline(text(`Formation.Distance.${distance}`));
  const movers = alone ? [creature] : fellows.filter((other) => other === creature || keepsUp(other));
  for (const mover of movers) {
    if (round) takeAction(play, mover, "move");
    if (round && paceOf(mover, false) < Math.abs(by)) takeAction(play, mover);
    play.pay({ kind: "setMark", who: mover.id, name: "distance", value: to });
  }
  if (alone || markOf(creature, "left"))
    play.pay({ kind: "setMark", who: creature.id, name: "left", value: isApart(table, creature, to) ? 1 : null });
  else
    for (const { id } of fellows.filter((other) => !movers.includes(other)))
      play.pay({ kind: "setMark", who: id, name: "left", value: 1 });
  for (const mover of movers) play.note(mover, text(`Formation.Distance.${distance}`));
}

/** One member of each enemy formation that has put distance between itself and the fight, nearest first. */
export const distantFoes = (table: Table, creature: Creature): Creature[] =>
  [
    ...new Map(
      foesOf(table, creature)
        .filter(distanceOf)
        .map((foe) => [formationOf(table, foe), foe]),
    ).values(),
  ].sort((a, b) => distanceOf(a) - distanceOf(b));

/** A move closes one distance on a formation, which is then that much nearer to the fight. */
function closeOn(play: Play, creature: Creature, quarry: Creature): void {
  const { table } = play;
  const to = distanceOf(quarry) - 1;
  const distance = DISTANCES[to] ?? refuse("Refuse.NoFurther");
  takeAction(play, creature, "move");
  for (const { id } of standing(table).filter((other) => formationOf(table, other) === formationOf(table, quarry)))
    play.pay({ kind: "setMark", who: id, name: "distance", value: to });
  play.note(
    creature,
    text("Formation.Closes", { name: mention(quarry), distance: text(`Formation.Distance.${distance}`) }),
  );
}

function pursue(play: Play, { to }: { to: string }): void {
  const { creature, table } = play;
  const quarry = table.creature(to);
  if (!table.combat) refuse("Refuse.NoCombat");
  if (quarry.side === creature.side) refuse("Refuse.NoFurther");
  requireAble(table, creature, ["prone"]);
  play.headline(text("Formation.CloseOn", { name: mention(quarry) }));
  closeOn(play, creature, quarry);
}

/** Struck from the rear, a side's front and rear rows swap. */
function turnAround(table: Table, { side }: { side: Creature["side"] }): void {
  const slots = slotsOn(table);
  for (const creature of fighters(table).filter((other) => other.side === side)) {
    const slot = slots.get(creature.id);
    if (slot !== undefined) seat(table, creature, slot + (ROWS.length - 1 - 2 * rowAt(slot)) * COLUMNS);
  }
  forgetLayout(table);
}

function fromTheRear(play: Play, order: { side: Creature["side"] }): void {
  play.headline(text("Formation.FromTheRear"), "condition:surprised");
  play.pay({ kind: "optional", name: "turnAround", detail: order });
}

/** Someone acting alone who can reach nobody closes in, or steps into an empty front place. */
function pressForward(play: Play, creature: Creature): void {
  const { table } = play;
  const slots = slotsOn(table);
  const slot = slots.get(creature.id);
  const [quarry] = distantFoes(table, creature);
  if (distanceOf(creature))
    play.pay({ kind: "setMark", who: creature.id, name: "distance", value: distanceOf(creature) - 1 });
  else if (quarry && foesOf(table, creature).every(distanceOf)) closeOn(play, creature, quarry);
  else if (slot !== undefined && coverOf(table, creature)) {
    const front = Array.from({ length: COLUMNS }, (_, column) => formationAt(slot) * SLOTS + column);
    const open = front.find(
      (place) => !standing(table).some((other) => other.side === creature.side && slots.get(other.id) === place),
    );
    if (open !== undefined) play.pay({ kind: "optional", name: "takeSlot", detail: { who: creature.id, slot: open } });
  }
}

function onEvent(play: Play, event: GameEvent): void {
  const { table } = play;
  if (event.moment === "stranded") pressForward(play, table.creature(event.who));
  if (event.moment === "turnStart" && table.find(event.who) && markOf(table.creature(event.who), "swooped"))
    play.cause({ kind: "setMark", who: event.who, name: "swooped", value: null });
  if (event.moment !== "surprise") return;
  const request = {
    action: "optional",
    name: "fromTheRear",
    actor: play.actor.id,
    combat: table.combat?.id,
    order: { side: event.side },
  } as const;
  play.cause({ kind: "offer", offers: [{ group: "rear", label: text("Formation.FromTheRear"), request }] });
}

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    field: formations,
    reactionSlot: () => "reaction",
    onEvent,
    actions: {
      arrange: action("owner", arrange),
      march: action("owner", march),
      pursue: action("owner", pursue),
      fromTheRear: action("gm", fromTheRear),
    },
    changes: { takeSlot, turnAround },
  });
