import { fighters, foesOf, standing } from "../../rules/combat/sides";
import { takeAction } from "../../rules/combat/spending";
import { has, hindrance, requireAble } from "../../rules/creatures/conditions";
import { modifierTerms } from "../../rules/creatures/modifiers";
import type { Creature } from "../../rules/creatures/types";
import { sum } from "../../rules/dice/terms";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { changesOf, requestsOf } from "../../rules/engine/optional";
import { refuse } from "../../rules/refusal";
import { extend, type GameEvent, type RuleSet } from "../../rules/rule-set";
import { mark } from "../../rules/schema/stores";
import { mention, text, type Text } from "../../rules/text";
import { coverOf, formations } from "./battlefield";
import { lineUp, stance } from "./fields";
import {
  columnAt,
  COLUMNS,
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
function seat(draft: Draft, creature: Creature, slot: number): void {
  if (draft.combat) mark(draft, stance.change(creature, { slot }));
  else lineUp.set(creature, { slot });
}

/** Whether the others of the formation that holds a creature's slot are all at some other distance. */
function isApart(draft: Draft, creature: Creature, distance: number): boolean {
  const own = homeOf(draft, creature);
  const others = standing(draft).filter((other) => other !== creature && formationOf(draft, other) === own);
  return others.length > 0 && others.every((other) => distanceOf(other) !== distance);
}

/** Moving onto an ally swaps the two. Everyone else stays exactly where they are. */
function takeSlot(draft: Draft, { who, slot }: { who: string; slot: number }): void {
  const mover = draft.creature(who);
  const slots = slotsOn(draft);
  const from = slots.get(who) ?? refuse("Refuse.NoFormation", { name: mention(mover) });
  const allies = present(draft).filter((other) => other.side === mover.side && other !== mover && slots.has(other.id));
  const occupant = allies.find(({ id }) => slots.get(id) === slot);
  if (
    !occupant &&
    !hasRoom(
      allies.map(({ id }) => slots.get(id) ?? 0),
      formationAt(slot),
    )
  )
    refuse("Refuse.FormationFull");
  for (const ally of allies) seat(draft, ally, ally === occupant ? from : (slots.get(ally.id) ?? 0));
  seat(draft, mover, slot);
  mark(draft, stance.change(mover, { left: false }));
  forgetLayout(draft);
  for (const moved of occupant ? [mover, occupant] : [mover])
    if (isApart(draft, moved, distanceOf(moved))) mark(draft, stance.change(moved, { left: true }));
  draft.report(mover, slotLabel(slot));
  if (occupant) draft.report(occupant, slotLabel(from));
}

function arrange(context: ActionContext, { slot }: { slot: number }): void {
  const { creature, draft } = context;
  if (!Number.isInteger(slot) || slot < 0 || slot >= SLOTS * MAX_FORMATIONS)
    refuse("Refuse.NoFormation", { name: mention(creature) });
  context.headline(text("Action.Move"));
  if (draft.combat?.round) {
    requireAble(draft, creature, ["prone", "confused"]);
    takeAction(context, creature, "move");
  }
  context.now(change("takeSlot", { who: creature.id, slot }));
}

/** A move is one distance. Running, a mount and a scout each add one. */
export const paceOf = (creature: Creature, run: boolean): number =>
  1 + Number(run) + Number(creature.mounted) + sum(modifierTerms(creature, "pace"));

/** The formation moves together, or one creature alone. Whoever doesn't keep up is left out of it. */
function march(context: ActionContext, { by, alone = false }: { by: number; alone?: boolean }): void {
  const { creature, draft } = context;
  const round = draft.combat?.round ?? refuse("Refuse.NoCombat");
  const to = distanceOf(creature) + by;
  const distance = DISTANCES[to] ?? refuse("Refuse.NoFurther");
  const fellows = standing(draft).filter((other) => formationOf(draft, other) === formationOf(draft, creature));
  const keepsUp = (other: Creature): boolean =>
    !round || (!hindrance(other, round) && !has(other, "prone") && paceOf(other, true) >= Math.abs(by));
  draft.require(keepsUp(creature), "Refuse.NoFurther");
  context.headline(text(`Formation.Distance.${distance}`));
  const movers = alone ? [creature] : fellows.filter((other) => other === creature || keepsUp(other));
  for (const mover of movers) {
    if (round) takeAction(context, mover, "move");
    if (round && paceOf(mover, false) < Math.abs(by)) takeAction(context, mover);
    context.now(stance.change(mover, { distance: to }));
  }
  if (alone || stance.of(creature).left) context.now(stance.change(creature, { left: isApart(draft, creature, to) }));
  else
    for (const { id } of fellows.filter((other) => !movers.includes(other)))
      context.now(stance.change({ id }, { left: true }));
  for (const mover of movers) context.note(mover, text(`Formation.Distance.${distance}`));
}

/** One member of each enemy formation that has put distance between itself and the fight, nearest first. */
export const distantFoes = (draft: Draft, creature: Creature): Creature[] =>
  [
    ...new Map(
      foesOf(draft, creature)
        .filter(distanceOf)
        .map((foe) => [formationOf(draft, foe), foe]),
    ).values(),
  ].sort((a, b) => distanceOf(a) - distanceOf(b));

/** A move closes one distance on a formation, which is then that much nearer to the fight. */
function closeOn(context: ActionContext, creature: Creature, quarry: Creature): void {
  const { draft } = context;
  const to = distanceOf(quarry) - 1;
  const distance = DISTANCES[to] ?? refuse("Refuse.NoFurther");
  takeAction(context, creature, "move");
  for (const { id } of standing(draft).filter((other) => formationOf(draft, other) === formationOf(draft, quarry)))
    context.now(stance.change({ id }, { distance: to }));
  context.note(
    creature,
    text("Formation.Closes", { name: mention(quarry), distance: text(`Formation.Distance.${distance}`) }),
  );
}

function pursue(context: ActionContext, { to }: { to: string }): void {
  const { creature, draft } = context;
  const quarry = draft.creature(to);
  if (!draft.combat) refuse("Refuse.NoCombat");
  if (quarry.side === creature.side) refuse("Refuse.NoFurther");
  requireAble(draft, creature, ["prone"]);
  context.headline(text("Formation.CloseOn", { name: mention(quarry) }));
  closeOn(context, creature, quarry);
}

/** Struck from the rear, a side's front and rear rows swap. */
function turnAround(draft: Draft, { side }: { side: Creature["side"] }): void {
  const slots = slotsOn(draft);
  for (const creature of fighters(draft).filter((other) => other.side === side)) {
    const slot = slots.get(creature.id);
    if (slot !== undefined) seat(draft, creature, slot + (ROWS.length - 1 - 2 * rowAt(slot)) * COLUMNS);
  }
  forgetLayout(draft);
}

function fromTheRear(context: ActionContext, order: { side: Creature["side"] }): void {
  context.headline(text("Formation.FromTheRear"), "condition:surprised");
  context.now(change("turnAround", order));
}

/** Someone acting alone who can reach nobody closes in, or steps into an empty front place. */
function pressForward(context: ActionContext, creature: Creature): void {
  const { draft } = context;
  const slots = slotsOn(draft);
  const slot = slots.get(creature.id);
  const [quarry] = distantFoes(draft, creature);
  if (distanceOf(creature)) context.now(stance.change(creature, { distance: distanceOf(creature) - 1 }));
  else if (quarry && foesOf(draft, creature).every(distanceOf)) closeOn(context, creature, quarry);
  else if (slot !== undefined && coverOf(draft, creature)) {
    const front = Array.from({ length: COLUMNS }, (_, column) => formationAt(slot) * SLOTS + column);
    const open = front.find(
      (place) => !standing(draft).some((other) => other.side === creature.side && slots.get(other.id) === place),
    );
    if (open !== undefined) context.now(change("takeSlot", { who: creature.id, slot: open }));
  }
}

/** Everyone's place is noted as they join the fight, so that nobody shifts when someone else comes or goes. */
function holdPlaces(draft: Draft): void {
  for (const [id, slot] of slotsOn(draft))
    if (stance.of(draft.creature(id)).slot !== slot) seat(draft, draft.creature(id), slot);
}

function requireFirstRound({ combat }: Draft): void {
  if (!combat || combat.round > 1) refuse("Refuse.TooLateToSurprise");
}

function onEvent(context: ActionContext, event: GameEvent): void {
  const { draft } = context;
  if (event.moment === "fightStart" || event.moment === "joined") context.onConfirm(change("holdPlaces", {}));
  if (event.moment === "stranded") pressForward(context, draft.creature(event.who));
  if (event.moment === "turnStart" && draft.find(event.who) && stance.of(draft.creature(event.who)).swooped)
    context.onConfirm(stance.change({ id: event.who }, { swooped: false }));
  if (event.moment !== "surprise") return;
  const request = {
    ...requestsOf<typeof actions>()("fromTheRear", context.actor.id, { side: event.side }),
    combat: draft.combat?.id,
  };
  context.onConfirm({ kind: "offer", offers: [{ group: "rear", label: text("Formation.FromTheRear"), request }] });
}

export const actions = {
  arrange: action("owner", arrange),
  march: action("owner", march),
  pursue: action("owner", pursue),
  fromTheRear: action("gm", fromTheRear, { requires: requireFirstRound }),
};

const changes = { takeSlot, turnAround, holdPlaces };
const change = changesOf<typeof changes>();

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    field: formations,
    reactionSlot: () => "reaction",
    onEvent,
    actions,
    changes,
  });
