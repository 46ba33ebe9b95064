import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { isIdle } from "./standstill";
import { dueTicks, type TurnMark } from "./turn-clock";
import { passTime } from "./turns";

/** Whose turn it is, and how far time has been played out. */
export interface Clock {
  round: number;
  turn: number;
  mark: TurnMark;
}

export function setClock(draft: Draft, clock: Clock): void {
  const { round, turn, mark } = clock;
  draft.clock = { round, turn, mark };
  if (draft.combat) draft.combat.round = mark.round;
}

export interface Advance extends Clock {
  /** The actor of each turn. Null is a turn that belongs to no actor, which is left to the GM. */
  order: (string | null)[];
  /** Whether to end the present turn, and whether to pass over idle ones as they come up. */
  passes: boolean;
  skips: boolean;
}

/** Plays out time up to the present turn, and on through any number of idle ones. */
export async function advance(
  context: ActionContext,
  { order, passes, skips, round, turn, mark }: Advance,
): Promise<void> {
  const { draft } = context;
  for (let [ending, begun] = [passes, false]; ;) {
    const due = dueTicks(mark, round, draft.combat?.fighters ?? [], order[turn] ?? undefined);
    mark = due?.mark ?? mark;
    context.now({ kind: "setClock", round, turn, mark });
    if (due) {
      await passTime(context, due);
      begun = due.events.at(-1)?.moment === "turnStart";
    } else if (ending || (skips && begun && isIdle(draft, order[turn]))) {
      [ending, begun] = [false, false];
      turn = (turn + 1) % order.length;
      if (!turn) round++;
    } else return;
  }
}
