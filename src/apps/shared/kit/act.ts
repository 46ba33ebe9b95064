import { perform, type PerformOptions } from "../../../actions/pipeline/perform";
import type { Performed } from "../../../actions/pipeline/posting";
import type { OrderOf } from "../../../rules/engine/action";
import { requestsOf } from "../../../rules/engine/optional";
import type { Request } from "../../../rules/engine/requests";
import { overrule } from "./prompts";

/** From a window, a GM who is refused is asked whether to overrule. */
export const FROM_WINDOW: PerformOptions = { appeal: overrule };

export const act = (request: Request, options?: PerformOptions): Performed =>
  perform(request, { ...FROM_WINDOW, ...options });

/** Takes the type of a rule set's actions, and gives the way to ask for them. */
export const actsOf =
  <Actions>() =>
  <Name extends keyof Actions & string>(
    name: Name,
    actor: string,
    order: OrderOf<Actions[Name]>,
    combat?: string,
  ): Performed =>
    act({ ...requestsOf<Actions>()(name, actor, order), combat });
