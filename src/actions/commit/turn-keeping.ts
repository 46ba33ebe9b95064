// Foundry counts turns by their place in the order, which moves whenever someone comes or goes.
import { combatAt } from "../../foundry/documents";
import type { Difference, CreateOrDelete, Swap } from "../../rules/engine/differences";
import { swapOn } from "./event-plan";
import { COMBATANT } from "./plan";

/** When the one whose turn it is leaves, the next has the turn, in the next round if need be. */
function turnAfter(combat: Combat.Implementation, leaving: readonly string[]): { combatant: string; round: number } {
  const order = combat.turns.map(({ id }) => id ?? "");
  const stays = (id: string): boolean => !leaving.includes(id);
  const next = order.slice(combat.turn ?? 0).find(stays);
  return next
    ? { combatant: next, round: combat.round }
    : { combatant: order.find(stays) ?? "", round: combat.round + 1 };
}

/** What keeps the turn with the right creature, in each running fight that these differences bring someone to or take someone from. */
export function turnKeeping(differences: readonly Difference[]): Difference[] {
  const moves = differences.filter((one): one is CreateOrDelete => "type" in one && one.type === "Combatant");
  const isSetAlready = (doc: string): boolean =>
    differences.some((one) => one.op === "swap" && one.doc === doc && one.path === COMBATANT);
  return [...Map.groupBy(moves, ({ parent }) => parent)].flatMap(([doc, own]) => {
    const combat = combatAt(doc);
    if (!combat?.started || !combat.combatant || isSetAlready(doc)) return [];
    const leaving = own.flatMap(({ op, id }) => (op === "delete" ? id : []));
    const { combatant, round } = turnAfter(combat, leaving);
    const kept: Swap = { op: "swap", doc, path: COMBATANT, from: combat.combatant.id, to: combatant, incidental: true };
    return round === combat.round ? [kept] : [kept, swapOn(combat, "round", round)];
  });
}

/** Whether it gave the turn to someone else. */
export const passesTurn = (difference: Difference): boolean =>
  difference.op === "swap" && difference.path === COMBATANT && difference.from !== difference.to;
