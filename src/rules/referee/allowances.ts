// What players may ask for themselves, when there is no GM to do it for them.
import { standing } from "../combat/sides";
import { isStandstill } from "../combat/standstill";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { townTurn } from "../party/time";
import { refuse } from "../refusal";
import { text } from "../text";

function requireNoGM(draft: Draft): void {
  if (!draft.world.runsItself) refuse("Refuse.NotYours");
}

/** Clears away a fight that is over, or that nobody can go on with. */
export function moveOn(context: ActionContext): void {
  const { draft } = context;
  requireNoGM(draft);
  const combat = draft.combats.find(draft.combat?.id ?? "") ?? refuse("Refuse.Duplicate");
  const isOver = (["party", "foe"] as const).some((side) => standing(draft).every((one) => one.side !== side));
  if (!isOver && !isStandstill(draft)) refuse("Refuse.InCombat");
  context.headline(text("Battle.End"), "time:round");
  context.final = true;
  context.now({ kind: "endFight", combat: combat.id });
}

/** A town turn. */
export function stayAWeek(context: ActionContext): Promise<void> {
  const { draft } = context;
  requireNoGM(draft);
  if (draft.place !== "town") refuse("Refuse.NotInTown");
  return townTurn(context);
}
