import type { Tick } from "./turns";

/** How far a fight's time has been played out. It never goes back, so that stepping back never ticks twice. */
export interface TurnMark {
  round: number;
  /** Who has started a turn in this round. The last of them has not yet ended it. */
  started: string[];
}

export const UNSTARTED: TurnMark = { round: 0, started: [] };

const whole = (who: string): Tick[] => [
  { moment: "turnStart", who },
  { moment: "turnEnd", who },
];

/** The next events that lie between the mark and the present turn, with the mark after them. */
export function dueTicks(
  mark: TurnMark,
  round: number,
  order: string[],
  acting: string | undefined,
): { events: Tick[]; mark: TurnMark } | null {
  const open = mark.started.slice(-1).map((who): Tick => ({ moment: "turnEnd", who }));
  if (round > mark.round) {
    const skipped = order.filter((who) => !mark.started.includes(who)).flatMap(whole);
    const events: Tick[] =
      mark.round === 0 ? [{ moment: "fightStart" }] : [...open, ...skipped, { moment: "roundEnd", round: mark.round }];
    return { events, mark: { round: mark.round + 1, started: [] } };
  }
  if (round < mark.round || round === 0 || !acting || mark.started.includes(acting)) return null;
  return {
    events: [...open, { moment: "turnStart", who: acting }],
    mark: { round, started: [...mark.started, acting] },
  };
}
