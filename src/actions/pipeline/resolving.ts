import { FoundryDice, gameRollsOn, replayingRolls } from "../../dice/foundry-dice";
import { chosenAudience, gmsOnly, PUBLIC } from "../../foundry/generation";
import { warn } from "../../foundry/i18n";
import { isReferee, runsItself } from "../../foundry/referee";
import { withRollsMade } from "../../foundry/roll-data";
import type { Dice } from "../../rules/dice/dice";
import { changedIn } from "../../rules/engine/compare";
import type { Request } from "../../rules/engine/requests";
import { resolve } from "../../rules/engine/resolve";
import type { Refused } from "../../rules/refusal";
import { text, type Text } from "../../rules/text";
import { documentUsedIn, isTold, type CardMessage, type Moment } from "../cards/card";
import { cardFor } from "../cards/composing";
import { backstageAudience } from "../cards/onlookers";
import { mayAsk, othersIn } from "../cards/permissions";
import { say, seenAs } from "../cards/wording";
import { mayWriteAlone } from "../commit/direct";
import { worldAround } from "../world/drafts";
import { whereAndWhenOf } from "../world/moments";
import { audienceOf, perform, type PerformOptions } from "./perform";
import { post, type Performed } from "./posting";
import { withSharedKey } from "./shared-keys";

const noWriter = (): Text => text(runsItself() ? "Referee.NoHost" : "Refuse.NoGM");

function obstacleTo(request: Request, follows?: CardMessage): Refused | null {
  if ([request.actor, ...othersIn(request)].some((uuid) => uuid.startsWith("Compendium.")))
    return { refused: text("Refuse.InCompendium") };
  if (!mayAsk(game.user, { request, follows: follows?.id ?? "" }))
    return { refused: text(request.action === "hire" ? "Refuse.NotOnOffer" : "Refuse.NotYours") };
  const changesOthers =
    !["check", "skill"].includes(request.action) && !mayWriteAlone(request.actor, othersIn(request));
  // Answering a card marks it, which only its author or a GM may do.
  const answersAnother = follows !== undefined && !follows.isAuthor;
  return !game.users.activeGM && (changesOthers || answersAnother) ? { refused: noWriter() } : null;
}

const diceFor = (request: Request, fresh: Dice, follows?: CardMessage): Dice =>
  request.action === "land" ? replayingRolls(gameRollsOn(follows), fresh) : fresh;

/** Posts a request that the writer will resolve, with any roll that this user makes for it. */
async function askWriter(request: Request, { key, at, ownRoll }: PerformOptions & { at: Moment }): Performed {
  const dice = new FoundryDice(true);
  const obstacle = game.users.activeGM ? obstacleTo(request) : { refused: noWriter() };
  const rolled = obstacle ?? (ownRoll && (await resolve(worldAround(ownRoll), ownRoll, dice, "")));
  if (rolled && "refused" in rolled) {
    warn(say(rolled.refused));
    return null;
  }
  const faces = [seenAs(request.actor)];
  const card = { key: key ?? foundry.utils.randomID(), request, at, faces, status: "pending" } as const;
  return post({ card, audience: PUBLIC, rolls: dice.finish() });
}

export function resolveAndPost(request: Request, options: PerformOptions & { at: Moment }): Performed {
  return options.key ? play(request, options) : withSharedKey(request, (key) => play(request, { ...options, key }));
}

async function play(request: Request, options: PerformOptions & { at: Moment }): Performed {
  if (isTold(request)) return askWriter(request, options);
  const { follows, appeal, description, at } = options;
  const audience = options.audience ?? (follows ? audienceOf(follows) : chosenAudience());
  const dice = new FoundryDice(!audience.blind);
  const force = options.force === true && game.user.isGM;
  let resolved =
    obstacleTo(request, follows) ??
    (await resolve(
      worldAround(whereAndWhenOf(request, at)),
      request,
      diceFor(request, dice, follows),
      foundry.utils.randomID(),
      force,
    ));
  if (!("refused" in resolved) && !game.users.activeGM && resolved.outcome.steps.length) {
    if (!mayWriteAlone(request.actor, changedIn(resolved.draft))) resolved = { refused: noWriter() };
  }
  if ("refused" in resolved) {
    const reason = say(resolved.refused);
    if (appeal && resolved.overrulable && isReferee())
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
