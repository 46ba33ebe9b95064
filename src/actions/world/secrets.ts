// The one answer to "may this user see it?".
import { actorAt } from "../../foundry/documents";
import { isHost, isReferee } from "../../foundry/referee";
import { combatantOf, combatOf, tokenOf } from "../../foundry/tokens";
import { PREPARED } from "../../rules/schema/prepared-types";
import { valueAt } from "../../rules/schema/values";
import { isOneOf } from "../../rules/vocabulary";
import { worldCopyOf } from "../records/links";
import { isLeftBehind } from "../records/living-scenes";
import { partyActor } from "../records/party";

type Level = "LIMITED" | "OBSERVER" | "OWNER";

const players = (): User.Implementation[] => game.users.filter(({ isGM }) => !isGM);
/** The heroes, retainers and summons that no player has are the host's. */
const isHostsOwn = (actor: Actor.Implementation): boolean =>
  ["character", "retainer", "summon"].includes(actor.type) && !actor.hasPlayerOwner && isPublic(actor);

const isOpenToAll = (actor: Actor.Implementation, level: Level): boolean =>
  Number(valueAt(actor.ownership, "default")) >= CONST.DOCUMENT_OWNERSHIP_LEVELS[level];

/** Foundry's permission, except that a host has only what a player would. */
export const isAllowed = (user: User.Implementation, actor: Actor.Implementation, level: Level): boolean =>
  isHost(user) ? isHostsOwn(actor) || isOpenToAll(actor, level) : actor.testUserPermission(user, level);

/** Whether it is this user's to act with. */
export const isPlayedBy = (actor: Actor.Implementation | undefined, user: User.Implementation = game.user): boolean =>
  actor !== undefined && isAllowed(user, actor, "OWNER");

const isShownTo = (user: User.Implementation, actor: Actor.Implementation): boolean =>
  isAllowed(user, actor, "LIMITED");

export const isShownToMe = (actor: Actor.Implementation | undefined): boolean =>
  actor !== undefined && isShownTo(game.user, actor);

/** Foundry's permissions decide who knows of a town, a place, a chest or an NPC. */
const goesByPermission = ({ type }: Actor.Implementation): boolean =>
  type === "town" || (type !== "quest" && isOneOf(PREPARED, type));

/**
 * Whether the GM has hidden its token or its place in a fight, or those of whoever summoned it. What they prepare is
 * hidden until it is shown to every player.
 */
export function isHidden(actor: Actor.Implementation): boolean {
  if (actor.isOfType("quest")) return actor.system.stage === "secret";
  if (goesByPermission(actor))
    return players().length ? !players().every((player) => isShownTo(player, actor)) : !isOpenToAll(actor, "LIMITED");
  const summoner = actor.isOfType("summon") && actorAt(actor.system.summoner);
  return (
    tokenOf(actor)?.hidden === true ||
    game.combats.some((combat) => combatantOf(combat, actor.uuid)?.hidden === true) ||
    (summoner ? isHidden(summoner) : false)
  );
}

/** How much of someone a user may know: nothing, their name and picture, or their numbers too. */
export type Sight = "nothing" | "face" | "numbers";

/** A card gives `hidden` as it was when the card was played. */
export function sightOf(uuid: string, hidden?: boolean, user: User.Implementation = game.user): Sight {
  const actor = actorAt(uuid);
  if (isReferee(user) || isPlayedBy(actor, user)) return "numbers";
  const isUnseen = actor && goesByPermission(actor) ? !isShownTo(user, actor) : (hidden ?? (actor && isHidden(actor)));
  if (isUnseen) return "nothing";
  return actor && isAllowed(user, actor, "OBSERVER") ? "numbers" : "face";
}

export const isKnown = ({ id, hidden }: { id: string; hidden: boolean }): boolean => sightOf(id, hidden) !== "nothing";

export const knowsNumbers = (uuid: string): boolean => sightOf(uuid) === "numbers";

/** Whether any player may see an actor in the sidebar. A GM who plays alone has nobody to hide it from. */
export function isPublic(actor: Actor.Implementation): boolean {
  return !players().length || players().some((player) => isShownTo(player, actor));
}

/** Whether a user has any sign that an actor exists: in the sidebar, the party, a fight or the scene in play. */
export function knowsOf(user: User.Implementation, actor: Actor.Implementation): boolean {
  if (sightOf(actor.uuid, undefined, user) === "nothing") return false;
  const isOnShow = tokenOf(actor)?.parent?.active === true || combatOf(actor.uuid) !== undefined;
  const isPartyMember = actor.type !== "monster" && isPublic(actor);
  return isShownTo(user, actor) || isOnShow || isPartyMember;
}

/** Whether what is done to an actor is part of play, and not of the GM's preparation. */
export const isInPlay = (actor: Actor.Implementation): boolean =>
  !isHidden(actor) && (combatOf(actor.uuid) !== undefined || (actor.type !== "monster" && isPublic(actor)));

/** Whether the party is in the town or place where an NPC lives. */
export function isHomeHere({ system }: Actor.Implementation): boolean {
  const party = partyActor();
  if (!party?.isOfType("party") || party.system.journey.to) return false;
  const { place, town, location } = party.system;
  const home = actorAt(worldCopyOf(String(valueAt(system, "home.uuid"))));
  return home?.uuid === (place === "town" ? town : location) && (home.type === "town") === (place === "town");
}

/**
 * Whether a user can go up to someone. A token on the scene in play says whether they are in view. Otherwise they are at
 * home or, with no home and no token anywhere, have been shown.
 */
export function isPresentFor(user: User.Implementation, actor: Actor.Implementation): boolean {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === actor.id));
  const inPlay = tokens.filter(({ parent }) => parent?.active && !isLeftBehind(parent));
  if (inPlay.length) return inPlay.some(({ hidden }) => !hidden);
  return valueAt(actor.system, "home.uuid") ? isHomeHere(actor) : !tokens.length && isShownTo(user, actor);
}
