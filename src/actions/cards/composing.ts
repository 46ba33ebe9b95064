// Making a card, and its chat message, of what a rule came to.
import type { GameRoll } from "../../dice/rolls";
import { actorAt } from "../../foundry/documents";
import type { Audience } from "../../foundry/generation";
import { escapeHtml, t } from "../../foundry/i18n";
import { runsItself } from "../../foundry/referee";
import { SYSTEM_ID } from "../../foundry/system";
import { tokenOf } from "../../foundry/tokens";
import { actionFor, type Request } from "../../rules/engine/requests";
import { appearancesIn, type Resolved } from "../../rules/engine/resolve";
import type { PerformOptions } from "../pipeline/perform";
import type { Card, Moment } from "./card";
import { say } from "./wording";

export interface Posting {
  id?: string;
  card: Partial<Card> & Pick<Card, "key" | "request" | "status">;
  audience: Audience;
  rolls?: GameRoll[];
  /** HTML for the card's folding description. */
  description?: string;
  /** How many milliseconds to wait for its commit before saying that it is slow. */
  patience?: number;
}

/** It shows even on a private card, and chat modules draw whoever it names, so it never names someone hidden. */
function speakerOf({ faces, request }: Posting["card"]): object {
  if (request.action === "speak") return { alias: request.name || t("Dialogue.Narrator") };
  const face = faces?.find(({ id }) => id === request.actor);
  if (!face || face.hidden) return { alias: t("Card.Unseen") };
  const actor = actorAt(request.actor);
  const token = actor && tokenOf(actor);
  return { alias: face.name, actor: actor?.id, token: token?.id, scene: token?.parent?.id };
}

export function messageData({ id, card, audience, rolls = [], description = "" }: Posting): object {
  return {
    ...(id && { _id: id }),
    type: "action",
    author: game.user.id,
    speaker: speakerOf(card),
    content: `<p>${escapeHtml(say(card.outcome?.title ?? ""))}</p>`,
    system: { ...card, description },
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    ...(rolls.length > 0 && !card.backstage && { sound: CONFIG.sounds.dice }),
    ...audience,
  };
}

/** A roll that only its roller sees has no GM to wait for. */
const isForGMs = (audience?: Audience): boolean =>
  audience?.whisper.some((id) => id !== game.user.id || game.user.isGM) === true;

/** Whether its effects wait for the GM. What a private roll for Stealth or Study does would show on a sheet. */
function isHeld({ draft, outcome }: Resolved, request: Request, audience?: Audience): boolean {
  const effects = outcome.steps.filter(({ cost, change }) => !cost && change.kind !== "record");
  if (!effects.length || outcome.unaimed) return false;
  if (actionFor(draft.rules, request).confirmable)
    return !runsItself() && game.settings.get(SYSTEM_ID, "confirmEffects");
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
    faces: appearancesIn(draft, [request.actor, outcome.title, outcome.remarks, rows, rolls.map(({ notes }) => notes)]),
    force: draft.force,
    held: isHeld(resolved, request, audience),
    endsTurn: endsTurn ?? follows?.system.endsTurn ?? false,
    status: needsWriter ? "pending" : idle,
  };
}
