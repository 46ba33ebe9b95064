import { text, type Text } from "../text";

const HOUR = 60;
const DAY = 24 * 60;

export const MINUTES = { day: DAY, dungeonTurn: 10, night: 8 * HOUR, travelTurn: DAY, townTurn: 7 * DAY };

/** The campaign begins at six in the morning. */
const DAWN = 6 * HOUR;

export function timeAt(clock: number): { day: number; hour: number; minute: number } {
  const minutes = clock + DAWN;
  return { day: 1 + Math.floor(minutes / DAY), hour: Math.floor(minutes / HOUR) % 24, minute: minutes % HOUR };
}

/** Time that an action takes. */
export interface Delay {
  minutes: number;
  /** It passes before the action's result, which it therefore doesn't wear off. */
  beforehand?: boolean;
}

export const spanOf = (minutes: number): Text =>
  minutes < DAY ? text("Time.Minutes", { count: minutes }) : text("Time.Days", { count: minutes / DAY });
