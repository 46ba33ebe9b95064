// What a summon's coming and going, a boss's new form or a reveal means for actors, tokens and combatants.
import { actorAt, combatAt, flagPath } from "../../foundry/documents";
import { iconPath, patch } from "../../foundry/system";
import { combatantOf, tokenOf } from "../../foundry/tokens";
import { takePlace } from "../../rules/campaign/floor";
import { isCreature, type ActorState, type Monster, type Summon } from "../../rules/creatures/types";
import { idIn } from "../../rules/engine/board";
import type { Difference, CreateOrDelete } from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import { valueAt } from "../../rules/schema/values";
import { nexusOf } from "../../rules/summons/coming-and-going";
import { swapOn } from "./event-plan";
import { floorOf } from "../world/floor";
import { exit } from "./store";

export const creation = (
  parent: string,
  type: CreateOrDelete["type"],
  data: object,
  id = foundry.utils.randomID(),
): CreateOrDelete => ({
  op: "create",
  parent,
  type,
  id,
  data: { ...data },
});

function entrance(draft: Draft, entity: Summon, summoner: Actor.Implementation): CreateOrDelete[] {
  const actorId = idIn(entity.id);
  const beside = tokenOf(summoner);
  const scene = beside?.parent;
  const entering: CreateOrDelete[] = [];
  if (beside && scene) {
    const cells = ["tiny", "small", "medium"].includes(nexusOf(draft, entity)?.entity.size ?? "") ? 1 : 2;
    const { elevation, disposition, level } = beside.toObject() as Record<string, unknown>;
    const look = {
      name: entity.name,
      texture: { src: entity.img },
      width: cells,
      height: cells,
      displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      lockRotation: true,
    };
    // Only v14 tokens have a level.
    entering.push(
      creation(scene.uuid, "Token", {
        ...look,
        ...takePlace(floorOf(scene), { x: beside.x, y: beside.y }, cells),
        actorId,
        actorLink: true,
        elevation,
        disposition,
        hidden: entity.hidden,
        ...(level !== undefined && { level }),
      }),
    );
  }
  const combat = combatAt(draft.combat?.id ?? "");
  const leader = combat && combatantOf(combat, summoner.uuid);
  if (!combat || !leader) return entering;
  const place = {
    actorId,
    tokenId: entering[0]?.id,
    sceneId: scene?.id,
    initiative: leader.initiative,
    hidden: entity.hidden,
    [flagPath("leader")]: leader.id,
  };
  return [...entering, creation(combat.uuid, "Combatant", patch(place))];
}

function birth({ id, name, img, dice, fight, nexus }: Summon, summoner: Actor.Implementation): CreateOrDelete {
  const system = { dice, fight, nexus: `${summoner.uuid}.Item.${nexus}` };
  return creation("", "Actor", { name, img, type: "summon", ownership: { ...summoner.ownership }, system }, idIn(id));
}

/** A boss's token takes the name and picture of its new form, and so does its sheet unless that is the GM's design. */
function newAppearance({ id, name, img }: Monster): Difference[] {
  const actor = actorAt(id);
  const token = actor && tokenOf(actor);
  if (!token) return [];
  const onToken = [swapOn(token, "name", name), swapOn(token, "texture.src", img)];
  return actor.isToken ? [swapOn(actor, "name", name), swapOn(actor, "img", img), ...onToken] : onToken;
}

/** Foundry's permissions are what hides something, so that its own dialog and ours agree. */
function unveiling(actor: Actor.Implementation, hidden: boolean): Difference[] {
  const { NONE, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const token = tokenOf(actor);
  if (!hidden)
    return [swapOn(actor, "ownership.default", LIMITED), ...(token?.hidden ? [swapOn(token, "hidden", false)] : [])];
  const allowed = game.users
    .filter(({ id, isGM }) => !isGM && Number(valueAt(actor.ownership, id)) > NONE)
    .map(({ id }) => id);
  return ["default", ...allowed].map((user) => swapOn(actor, `ownership.${user}`, NONE));
}

function followingFromPrepared(state: ActorState, before: ActorState): Difference[] {
  const actor = actorAt(state.id);
  if (!actor) return [];
  const isOpened = state.type === "chest" && before.type === "chest" && state.paid && !before.paid;
  return [
    ...(state.hidden === before.hidden ? [] : unveiling(actor, state.hidden)),
    ...(isOpened && actor.img === iconPath("type:chest") ? [swapOn(actor, "img", iconPath("party:treasure"))] : []),
  ];
}

export function followingFrom(draft: Draft, actor: ActorState, before: ActorState | undefined): Difference[] {
  if (actor.type === "monster" && before?.type === "monster" && actor.form !== before.form) return newAppearance(actor);
  if (!isCreature(actor) && before) return followingFromPrepared(actor, before);
  if (actor.type !== "summon") return [];
  const wasOut = before?.type === "summon" && before.dice.length > 0;
  if (!actor.dice.length) return wasOut ? exit(idIn(actor.id)) : [];
  const summoner = actorAt(actor.summoner);
  if (wasOut || !summoner) return [];
  return [...(before ? [] : [birth(actor, summoner)]), ...entrance(draft, actor, summoner)];
}
