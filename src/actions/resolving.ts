import { FoundryDice } from "../dice/foundry-dice";
import { GameRoll } from "../dice/rolls";
import { chosenAudience } from "../foundry/generation";
import { warn } from "../foundry/i18n";
import { isOn } from "../foundry/settings";
import { replaying, type Dice } from "../rules/dice/dice";
import { alterationsOn } from "../rules/engine/differences";
import { actionFor } from "../rules/engine/askers";
import type { Request } from "../rules/engine/requests";
import { facesOn, resolve, type Resolved } from "../rules/engine/resolve";
import type { Refused } from "../rules/refusal";
import { text } from "../rules/text";
import type { Card, CardMessage } from "./card";
import { mayWriteAlone } from "./commit/direct";
import { audienceOf, type PerformOptions } from "./perform";
import { mayAsk } from "./permissions";
import { post, type Performed, type Posting } from "./posting";
import { rulesLoaded } from "./rules-in-force";
import { say } from "./wording";
import { worldAround } from "./world";

/** The other actors that a request names. */
function othersIn(request: Request): string[] {
  if (request.action === "land") return request.options.targets;
  if ("targets" in request) return request.targets;
  return "to" in request && request.action !== "move" ? [request.to] : [];
}

function obstacleTo(request: Request, follows = ""): Refused | null {
  if ([request.actor, ...othersIn(request)].some((uuid) => uuid.startsWith("Compendium.")))
    return { refused: text("Refuse.InCompendium") };
  if (!mayAsk(game.user, { request, follows })) return { refused: text("Refuse.NotYours") };
  const needsGM =
    !game.users.activeGM &&
    !["check", "skill"].includes(request.action) &&
    !mayWriteAlone(request.actor, othersIn(request));
  return needsGM ? { refused: text("Refuse.NoGM") } : null;
}

function diceFor(request: Request, fresh: Dice, follows?: CardMessage): Dice {
  if (request.action !== "land" || !follows) return fresh;
  const rolls = follows.rolls.filter((roll) => roll instanceof GameRoll);
  return replaying(
    rolls.map(({ kind, total = 0, faces }) => ({ kind, total, faces })),
    fresh,
  );
}

export function cardFor(
  request: Request,
  { outcome, rows, table }: Resolved,
  options: PerformOptions,
): Posting["card"] & Pick<Card, "faces" | "force"> {
  const real = outcome.steps.filter(({ change }) => change.kind !== "note");
  const idle = outcome.unaimed ? "waiting" : "done";
  return {
    key: options.key ?? foundry.utils.randomID(),
    follows: options.follows?.id ?? "",
    request,
    outcome,
    rows,
    faces: facesOn(table),
    force: table.force,
    held:
      isOn("confirmEffects") && actionFor(table.rules, request).confirmable === true && real.some(({ cost }) => !cost),
    status: real.length || options.follows ? "pending" : idle,
  };
}

export async function resolveAndPost(request: Request, options: PerformOptions): Performed {
  await rulesLoaded();
  const { follows, appeal, description } = options;
  const audience = follows ? audienceOf(follows) : (options.audience ?? chosenAudience());
  const dice = new FoundryDice(!audience.blind);
  const force = options.force === true && game.user.isGM;
  let resolved =
    obstacleTo(request) ??
    (await resolve(worldAround(request), request, diceFor(request, dice, follows), foundry.utils.randomID(), force));
  if (!("refused" in resolved) && !game.users.activeGM && resolved.outcome.steps.length) {
    if (
      !mayWriteAlone(
        request.actor,
        alterationsOn(resolved.table).map(({ actor }) => actor.id),
      )
    )
      resolved = { refused: text("Refuse.NoGM") };
  }
  if ("refused" in resolved) {
    const reason = say(resolved.refused);
    if (appeal && resolved.overrulable && game.user.isGM)
      return (await appeal(reason)) ? resolveAndPost(request, { ...options, force: true }) : null;
    warn(reason);
    return null;
  }
  const rolls = dice.finish();
  const blind = audience.blind && (rolls.length > 0 || follows !== undefined);
  return post({ card: cardFor(request, resolved, options), audience: { ...audience, blind }, rolls, description });
}
