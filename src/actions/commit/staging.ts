// What a summon's coming and going, a boss's new form or a reveal means for actors, tokens and combatants.
import { actorAt, combatAt, flagPath } from "../../foundry/documents";
import { iconPath, patch } from "../../foundry/system";
import { combatantOf, tokenOf } from "../../foundry/tokens";
import { isCreature, type ActorState, type Monster, type Summon } from "../../rules/creatures/types";
import type { Difference, Presence } from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import { valueAt } from "../../rules/schema/values";
import { nexusOf } from "../../rules/summons/presence";
import { swapOn } from "../jobs/event-plan";
import { exit } from "./store";

export const idIn = (uuid: string): string => uuid.split(".").at(-1) ?? "";

export const creation = (
  parent: string,
  type: Presence["type"],
  data: object,
  id = foundry.utils.randomID(),
): Presence => ({
  op: "create",
  parent,
  type,
  id,
  data: { ...data },
});

/** The first free place that touches the summoner's token. */
function placeBeside(
  token: TokenDocument.Implementation,
  scene: Scene.Implementation,
  cells: number,
): { x: number; y: number } {
  const { size } = scene.grid;
  const offsets = [
    [token.width, 0],
    [-cells, 0],
    [0, token.height],
    [0, -cells],
  ] as const;
  const places = offsets.map(([across, down]) => ({ x: token.x + across * size, y: token.y + down * size }));
  const overlaps = (start: number, otherStart: number, otherCells: number): boolean =>
    start < otherStart + otherCells * size && otherStart < start + cells * size;
  const isFree = ({ x, y }: { x: number; y: number }): boolean =>
    x >= 0 &&
    y >= 0 &&
    !scene.tokens.some((other) => overlaps(x, other.x, other.width) && overlaps(y, other.y, other.height));
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const isOnMap = ({ x, y }: { x: number; y: number }): boolean =>
    x >= sceneX && y >= sceneY && x + cells * size <= sceneX + sceneWidth && y + cells * size <= sceneY + sceneHeight;
  return places.filter(isOnMap).find(isFree) ?? places.find(isFree) ?? { x: token.x + token.width * size, y: token.y };
}

function entrance(draft: Draft, entity: Summon, summoner: Actor.Implementation): Presence[] {
  const actorId = idIn(entity.id);
  const beside = tokenOf(summoner);
  const scene = beside?.parent;
  const entering: Presence[] = [];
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
        ...placeBeside(beside, scene, cells),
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

function birth({ id, name, img, dice, fight, nexus }: Summon, summoner: Actor.Implementation): Presence {
  const system = { dice, fight, nexus: `${summoner.uuid}.Item.${nexus}` };
  return creation("", "Actor", { name, img, type: "summon", ownership: { ...summoner.ownership }, system }, idIn(id));
}

/** A boss's token, and its sheet, take the name and picture of its new form. */
function newFace({ id, name, img }: Monster): Difference[] {
  const actor = actorAt(id);
  if (!actor?.token) return [];
  return [
    swapOn(actor, "name", name),
    swapOn(actor, "img", img),
    swapOn(actor.token, "name", name),
    swapOn(actor.token, "texture.src", img),
  ];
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

function preparedStaging(state: ActorState, before: ActorState): Difference[] {
  const actor = actorAt(state.id);
  if (!actor) return [];
  const isOpened = state.type === "chest" && before.type === "chest" && state.paid && !before.paid;
  return [
    ...(state.hidden === before.hidden ? [] : unveiling(actor, state.hidden)),
    ...(isOpened && actor.img === iconPath("type:chest") ? [swapOn(actor, "img", iconPath("party:treasure"))] : []),
  ];
}

export function stagingOf(draft: Draft, actor: ActorState, before: ActorState | undefined): Difference[] {
  if (actor.type === "monster" && before?.type === "monster" && actor.form !== before.form) return newFace(actor);
  if (!isCreature(actor) && before) return preparedStaging(actor, before);
  if (actor.type !== "summon") return [];
  const wasOut = before?.type === "summon" && before.dice.length > 0;
  if (!actor.dice.length) return wasOut ? exit(idIn(actor.id)) : [];
  const summoner = actorAt(actor.summoner);
  if (wasOut || !summoner) return [];
  return [...(before ? [] : [birth(actor, summoner)]), ...entrance(draft, actor, summoner)];
}
