import { FoundryDice } from "../../dice/foundry-dice";
import { GameRoll } from "../../dice/rolls";
import { chosenAudience, gmsOnly, type Audience } from "../../foundry/generation";
import { warn } from "../../foundry/i18n";
import { withRollsMade } from "../../foundry/roll-data";
import { SYSTEM_ID } from "../../foundry/system";
import { replaying, type Dice } from "../../rules/dice/dice";
import { changedIn } from "../../rules/engine/compare";
import { actionFor, type Request } from "../../rules/engine/requests";
import { facesIn, resolve, type Resolved } from "../../rules/engine/resolve";
import type { Refused } from "../../rules/refusal";
import { text } from "../../rules/text";
import { mayWriteAlone } from "../commit/direct";
import { standpointAt, worldAround } from "../world/snapshots";
import { say } from "../world/wording";
import { documentUsedIn, type Card, type CardMessage, type Moment } from "./card";
import { backstageAudience } from "./onlookers";
import { audienceOf, perform, type PerformOptions } from "./perform";
import { mayAsk, othersIn } from "./permissions";
import { post, type Performed, type Posting } from "./posting";
import { withSharedKey } from "./shared-keys";

function obstacleTo(request: Request, follows?: CardMessage): Refused | null {
  if ([request.actor, ...othersIn(request)].some((uuid) => uuid.startsWith("Compendium.")))
    return { refused: text("Refuse.InCompendium") };
  if (!mayAsk(game.user, { request, follows: follows?.id ?? "" }))
    return { refused: text(request.action === "hire" ? "Refuse.NotOnOffer" : "Refuse.NotYours") };
  const changesOthers =
    !["check", "skill"].includes(request.action) && !mayWriteAlone(request.actor, othersIn(request));
  // Answering a card marks it, which only its author or a GM may do.
  const answersAnother = follows !== undefined && !follows.isAuthor;
  return !game.users.activeGM && (changesOthers || answersAnother) ? { refused: text("Refuse.NoGM") } : null;
}

function diceFor(request: Request, fresh: Dice, follows?: CardMessage): Dice {
  if (request.action !== "land" || !follows) return fresh;
  const rolls = follows.rolls.filter((roll) => roll instanceof GameRoll);
  return replaying(
    rolls.map(({ kind, total = 0, faces }) => ({ kind, total, faces })),
    fresh,
  );
}

/** A roll that only its roller sees has no GM to wait for. */
const isForGMs = (audience?: Audience): boolean =>
  audience?.whisper.some((id) => id !== game.user.id || game.user.isGM) === true;

/** Whether its effects wait for the GM. What a private roll for Stealth or Study does would show on a sheet. */
function isHeld({ draft, outcome }: Resolved, request: Request, audience?: Audience): boolean {
  const effects = outcome.steps.filter(({ cost, change }) => !cost && change.kind !== "record");
  if (!effects.length || outcome.unaimed) return false;
  if (actionFor(draft.rules, request).confirmable) return game.settings.get(SYSTEM_ID, "confirmEffects");
  return isForGMs(audience) && effects.some(({ change }) => change.kind === "place" || change.kind === "learn");
}

interface CardOptions extends Pick<PerformOptions, "key" | "follows" | "audience" | "endsTurn"> {
  at: Moment;
  rolls: GameRoll[];
}

export function cardFor(
  request: Request,
  resolved: Resolved,
  { key, follows, audience, endsTurn, at, rolls }: CardOptions,
): Posting["card"] & Pick<Card, "faces" | "force" | "at" | "outcome"> {
  const { outcome, rows, draft } = resolved;
  const changes = outcome.steps.some(({ change }) => change.kind !== "record");
  const idle = outcome.unaimed ? "waiting" : "done";
  // Only the writer can tell whether its key has been used.
  const needsWriter = changes || follows !== undefined || (key !== undefined && Boolean(game.users.activeGM));
  return {
    key: key ?? foundry.utils.randomID(),
    follows: follows?.id ?? "",
    request,
    outcome,
    rows,
    at,
    faces: facesIn(draft, [request.actor, outcome.title, outcome.remarks, rows, rolls.map(({ notes }) => notes)]),
    force: draft.force,
    held: isHeld(resolved, request, audience),
    endsTurn: endsTurn ?? follows?.system.endsTurn ?? false,
    status: needsWriter ? "pending" : idle,
  };
}

export function resolveAndPost(request: Request, options: PerformOptions & { at: Moment }): Performed {
  return options.key ? play(request, options) : withSharedKey(request, (key) => play(request, { ...options, key }));
}

async function play(request: Request, options: PerformOptions & { at: Moment }): Performed {
  const { follows, appeal, description, at } = options;
  const audience = options.audience ?? (follows ? audienceOf(follows) : chosenAudience());
  const dice = new FoundryDice(!audience.blind);
  const force = options.force === true && game.user.isGM;
  let resolved =
    obstacleTo(request, follows) ??
    (await resolve(
      worldAround(standpointAt(request, at)),
      request,
      diceFor(request, dice, follows),
      foundry.utils.randomID(),
      force,
    ));
  if (!("refused" in resolved) && !game.users.activeGM && resolved.outcome.steps.length) {
    if (!mayWriteAlone(request.actor, changedIn(resolved.draft))) resolved = { refused: text("Refuse.NoGM") };
  }
  if ("refused" in resolved) {
    const reason = say(resolved.refused);
    if (appeal && resolved.overrulable && game.user.isGM)
      return (await appeal(reason)) ? perform(request, { ...options, force: true, overruled: true }) : null;
    warn(reason);
    return null;
  }
  const rolls = dice.finish();
  const blind = audience.blind && (rolls.length > 0 || follows !== undefined);
  const card = cardFor(request, resolved, { ...options, audience, rolls });
  const backstage = backstageAudience(request, resolved.draft);
  const isPrivate = audience.whisper.length > 0;
  // A GM can't apply a card that they can't see.
  const whisper = card.held && isPrivate ? [...new Set([...audience.whisper, ...gmsOnly().whisper])] : audience.whisper;
  return post({
    card: { ...card, backstage: backstage !== undefined },
    audience: backstage && !isPrivate ? backstage : { whisper, blind },
    rolls,
    description: await withRollsMade(description ?? "", documentUsedIn(request)?.getRollData()),
  });
}
