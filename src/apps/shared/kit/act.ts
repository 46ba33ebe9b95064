import { perform, type PerformOptions } from "../../../actions/pipeline/perform";
import type { Performed } from "../../../actions/pipeline/posting";
import type { Request } from "../../../rules/engine/requests";
import { overrule } from "./prompts";

/** From a window, a GM who is refused is asked whether to overrule. */
export const FROM_WINDOW: PerformOptions = { appeal: overrule };

export const act = (request: Request, options?: PerformOptions): Performed =>
  perform(request, { ...FROM_WINDOW, ...options });

/** Asks for an action of an optional rule set. */
export const actOptional = (
  name: string,
  actor: string,
  order: object = {},
  options?: PerformOptions,
  combat?: string,
): Performed => act({ action: "optional", name, actor, order, combat }, options);
