// Letting time pass from a page.
import type { ActionContext } from "../engine/context";
import { MINUTES, spanOf } from "../party/clock";
import { camp, dayOnTheRoad, spendTime } from "../party/time";
import { MAX_DAYS } from "../schema/campaign";
import { text, type Text } from "../text";
import { asPart } from "./parts";

export interface TimeOrder {
  unit: "minutes" | "nights" | "days";
  count: number;
}

export const MAX_WAIT = { minutes: MINUTES.day, nights: MAX_DAYS, days: MAX_DAYS };

export const waitLabel = ({ unit, count }: TimeOrder): Text =>
  unit === "nights" ? text("Story.Nights", { count }) : spanOf(unit === "days" ? count * MINUTES.day : count);

async function passDay(context: ActionContext): Promise<void> {
  for (const person of await dayOnTheRoad(context)) context.note(person, text("Row.NoRation"), { tone: "hurt" });
  context.encounterChecks = Number(context.draft.place === "exploring");
}

/** Out of town, every ten minutes are a dungeon turn, with its torch and its check for wanderers. */
export async function letTimePass(context: ActionContext, order: TimeOrder): Promise<void> {
  const { unit, count } = order;
  const each = unit === "minutes" ? MINUTES.dungeonTurn : 1;
  for (let left = count; left > 0; left -= each) {
    const minutes = Math.min(left, each);
    await asPart(context, (part) =>
      unit === "minutes" ? spendTime(part, { minutes }) : (unit === "nights" ? camp : passDay)(part),
    );
  }
  context.headline(text("Time.Passes", { time: waitLabel(order) }), "time:dungeon");
}
