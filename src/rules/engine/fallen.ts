import { has } from "../creatures/conditions";
import { isCreature } from "../creatures/types";
import { mention, text } from "../text";
import { actionFor } from "./askers";
import type { Draft } from "./draft";
import type { Request } from "./requests";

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

function suitsTheUnconscious(draft: Draft, request: Request): boolean {
  if (request.action === "optional") return draft.rules.actions[request.name]?.whileUnconscious === true;
  return request.action === "rest" || (request.action === "check" && request.kind === "save");
}

/** Whatever else the fallen do is the GM's to allow. */
export function requireUp(draft: Draft, request: Request): void {
  const actor = draft.find(request.actor);
  if (!isCreature(actor) || !actor.effects.length) return;
  const condition = (["dead", "unconscious"] as const).find((fate) => has(actor, fate));
  if (!condition || WHILE_DEAD.includes(request.action) || actionFor(draft.rules, request).permission === "gm") return;
  if (request.action === "deposit" && request.amount > 0) return;
  draft.require(condition === "unconscious" && suitsTheUnconscious(draft, request), "Refuse.Unable", {
    name: mention(actor),
    condition: text(`Condition.${condition}`),
  });
}
