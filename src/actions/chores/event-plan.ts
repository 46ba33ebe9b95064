import type { planEvent as Planner } from "./event-planning";

/** The rules load with the first event. */
export const planEvent: typeof Planner = async (...event) => (await import("./event-planning")).planEvent(...event);
