import { has } from "../creatures/conditions";
import { isCreature } from "../creatures/types";
import { mention, text } from "../text";
import { actionFor } from "./askers";
import type { Request } from "./requests";
import type { Table } from "./table";

/** What is done to someone or with their things, and so needs no pulse. Each rule may still have its own objection. */
const WHILE_DEAD: Request["action"][] = [
  "damage",
  "healing",
  "hazard",
  "adjust",
  "reconcile",
  "inflict",
  "endEffect",
  "land",
  "stack",
  "give",
  "giveGold",
  "socket",
  "takeClass",
  "takeFeature",
  "release",
  "guard",
  "dismiss",
];

function suitsTheUnconscious(table: Table, request: Request): boolean {
  if (request.action === "optional") return table.rules.actions[request.name]?.whileUnconscious === true;
  return request.action === "rest" || (request.action === "check" && request.kind === "save");
}

/** Whatever else the fallen do is the GM's to allow. */
export function requireUp(table: Table, request: Request): void {
  const actor = table.find(request.actor);
  if (!isCreature(actor) || !actor.effects.length) return;
  const condition = (["dead", "unconscious"] as const).find((fate) => has(actor, fate));
  if (!condition || WHILE_DEAD.includes(request.action) || actionFor(table.rules, request).asker === "gm") return;
  if (request.action === "deposit" && request.amount > 0) return;
  table.require(condition === "unconscious" && suitsTheUnconscious(table, request), "Refuse.Unable", {
    name: mention(actor),
    condition: text(`Condition.${condition}`),
  });
}
