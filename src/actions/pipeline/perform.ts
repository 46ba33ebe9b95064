import { actorAt } from "../../foundry/documents";
import type { Audience } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import type { Request } from "../../rules/engine/requests";
import type { CardMessage } from "../cards/card";
import { rulesLoaded } from "../records/rules-in-force";
import { momentOf } from "../world/moments";
import type { Performed } from "./posting";

export interface PerformOptions {
  /** For the GM: overrule the rules' refusals. */
  force?: boolean;
  overruled?: boolean;
  key?: string;
  /** The card that this one answers, whose privacy it shares. */
  follows?: CardMessage;
  audience?: Audience;
  description?: string;
  /** The turn passes after it, if it leaves nothing to do. */
  endsTurn?: boolean;
  /** For a choice in a page: the roll that it will come to, which this user makes. */
  ownRoll?: Request;
  /** Asks the GM whether to overrule a refusal. */
  appeal?: (reason: string) => Promise<boolean>;
}

export const audienceOf = ({ whisper, blind }: CardMessage): Audience => ({ whisper: [...whisper], blind });

/** Every action awaits the same import, so that they start in the order in which they were asked for. */
let resolving: Promise<typeof import("./resolving")> | undefined;

/** The one path of every action: resolve it here, post its card, and wait for the commit. The rules load with the first. */
export async function perform(request: Request, options: PerformOptions = {}): Performed {
  // A refusal that the GM overrules has been let through once already, and falling at 0 HP is nobody's choice.
  const isChosen = !options.overruled && request.action !== "reconcile";
  if (isChosen && !Hooks.call("jrpg-basic.preAction", actorAt(request.actor), foundry.utils.deepClone(request)))
    return null;
  // The turn may pass while the rules load or the dice roll.
  const at = momentOf(request);
  try {
    resolving ??= import("./resolving");
    await Promise.all([resolving, rulesLoaded()]);
  } catch (error) {
    resolving = undefined;
    console.error(error);
    warn(t("Refuse.NotLoaded"));
    return null;
  }
  return (await resolving).resolveAndPost(request, { ...options, at });
}
