import { restartUnlessWounded } from "../bosses/phases";
import { rollChance } from "../checks/skill-rolls";
import { bareCondition, has, hindrance, isOut } from "../creatures/conditions";
import { expire, removeEffects } from "../creatures/lasting-effects";
import { isCreature, type Creature } from "../creatures/types";
import { term } from "../dice/terms";
import { recurOn } from "../effects/recurring";
import type { CombatantState, CombatState } from "../engine/board";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { itemsOf } from "../items/summary";
import { meet } from "../party/book";
import { refuse } from "../refusal";
import { depart, payUpkeep } from "../summons/coming-and-going";
import { text } from "../text";
import { creaturesOn, fighters } from "./sides";
import { hasSpent } from "./spending";

const SURPRISE_CHANCE = 2;

export type Tick =
  | { moment: "fightStart" | "joined" }
  | { moment: "turnStart" | "turnEnd"; who: string }
  | { moment: "roundEnd"; round: number };

/** Ends whatever lasts only for a fight, or only for moments outside one. */
export function cool(draft: Draft, creature: Creature): void {
  removeEffects(draft, creature, ({ until }) => until !== undefined);
  Object.assign(creature.fight, {
    combat: "",
    position: "range",
    usedThisRound: [],
    usedThisFight: [],
    begun: [],
    marks: {},
    step: 0,
    spoiledBy: "",
    spoiled: false,
    lastAttacker: "",
  });
  creature.mana.temp = 0;
  for (const weapon of itemsOf(creature, "weapon")) Object.assign(weapon, { charge: 0, jammed: false, thrown: 0 });
  if (creature.type === "summon") depart(draft, creature);
  if (creature.type === "monster") restartUnlessWounded(creature);
}

/** A monster that has fled would otherwise be left standing on the map. */
export function leaveFight(draft: Draft, { who }: { who: string }): void {
  const creature = draft.creature(who);
  const hasRunOff = creature.type === "monster" && has(creature, "fled");
  const token = hasRunOff && draft.tokens.find(draft.world.board.tokenOf(who) ?? "");
  if (token) token.hidden = true;
  cool(draft, creature);
}

function passTurn(draft: Draft, creature: Creature, moment: "turnStart" | "turnEnd"): void {
  // Someone who acted early has had this round's turn, so what they began then lasts until their next.
  const isSkipped = moment === "turnStart" && hasSpent(creature, "action");
  if (!isSkipped) removeEffects(draft, creature, ({ until }) => until === moment);
  if (moment === "turnEnd" || isOut(creature)) return;
  const held = hindrance(creature, draft.combat?.round ?? 0);
  if (held) draft.report(creature, text("Row.LosesTurn", { condition: text(`Condition.${held}`) }));
  else if (has(creature, "afraid")) draft.report(creature, text("Row.MustFlee"));
}

export function tick(draft: Draft, { event }: { event: Tick }): void {
  if ("who" in event) {
    const creature = draft.find(event.who);
    if (isCreature(creature)) passTurn(draft, creature, event.moment);
    return;
  }
  for (const creature of fighters(draft)) {
    const { fight } = creature;
    // What was spent in a fight that nobody ended doesn't count in this one.
    if (fight.combat && fight.combat !== draft.combat?.id)
      Object.assign(fight, { usedThisRound: [], usedThisFight: [] });
    // It may have been healed since the party retreated.
    if (creature.type === "monster" && !fight.combat) restartUnlessWounded(creature);
    fight.combat = draft.combat?.id ?? "";
    if (creature.type === "monster" && draft.combat?.round) meet(draft, creature);
    if (event.moment !== "roundEnd") continue;
    creature.fight.usedThisRound = [];
    expire(draft, creature, ({ until }) => typeof until === "number" && until <= event.round);
    if (creature.type === "summon") payUpkeep(draft, creature, event.round);
  }
}

/** Ends a fight, with all that lasts only as long as it does. */
export function endCombat(draft: Draft, combat: CombatState): void {
  const isExtra = ({ token }: CombatantState): boolean => draft.tokens.find(token)?.madeFor === combat.id;
  const staying = combat.combatants.filter((combatant) => !isExtra(combatant)).map(({ actor }) => actor);
  // A monster that has fled is still owed for, and must seem so until that is paid.
  for (const creature of creaturesOn(draft, staying)) if (creature.side === "party") cool(draft, creature);
  draft.combats.remove(combat.id);
}

export function closeCombat(draft: Draft): void {
  if (draft.combat) draft.combats.remove(draft.combat.id);
}

/** The passing of turns and rounds. */
export async function passTime(context: ActionContext, { events }: { events: Tick[] }): Promise<void> {
  context.headline(text("Card.Round", { round: context.draft.combat?.round ?? 0 }), "time:round");
  for (const event of events) {
    const bleeding =
      event.moment === "roundEnd"
        ? fighters(context.draft).filter((creature) => has(creature, "bleeding") && !isOut(creature))
        : [];
    for (const { id } of bleeding)
      context.onConfirm({
        kind: "hurt",
        who: id,
        how: "hurt",
        cause: text("Condition.bleeding"),
        parts: [{ amount: 1, type: null, magical: false }],
      });
    if (event.moment === "roundEnd")
      for (const creature of fighters(context.draft))
        if (creature.effects.some(({ eachRound }) => eachRound)) await recurOn(context, creature);
    context.onConfirm({ kind: "tick", event });
    await context.rules.onEvent(context, event);
  }
}

/** A side that is surprised skips round 1. */
export async function surprise(
  context: ActionContext,
  { side, certain }: { side: Creature["side"]; certain?: boolean },
): Promise<void> {
  const { draft } = context;
  if (!draft.combat) refuse("Refuse.NoCombat");
  if (draft.combat.round > 1) refuse("Refuse.TooLateToSurprise");
  context.headline(text("Surprise.None"), "condition:surprised");
  if (!context.rules.canBeSurprised(draft, side)) {
    context.note(context.actor, text("Row.NotSurprised"));
    return;
  }
  const odds = [term(text("Term.Base"), SURPRISE_CHANCE)];
  if (!certain && !(await rollChance(context, context.actor, text("Action.Surprise"), odds))) return;
  context.headline(text(`Surprise.${side}`), "condition:surprised");
  context.onConfirm({ kind: "tick", event: { moment: "fightStart" } });
  for (const { id } of fighters(draft).filter((creature) => creature.side === side)) {
    context.onConfirm({ kind: "afflict", who: id, effect: bareCondition("surprised", 1) });
  }
  await context.rules.onEvent(context, { moment: "surprise", side });
}
