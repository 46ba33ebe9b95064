// What a summon's coming and going means for actors, tokens and combatants.
import { actorAt, combatAt, flagPath } from "../../foundry/documents";
import { patch } from "../../foundry/system";
import { combatantOf, tokenOf } from "../../foundry/tokens";
import type { ActorState, Monster, Summon } from "../../rules/creatures/types";
import type { Difference, Presence } from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import { valueAt } from "../../rules/schema/values";
import { nexusOf } from "../../rules/summons/presence";
import { exit } from "./store";

const idIn = (uuid: string): string => uuid.split(".").at(-1) ?? "";

const creation = (parent: string, type: Presence["type"], data: object, id = foundry.utils.randomID()): Presence => ({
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
  const swap = (doc: { uuid: string; _source: object }, path: string, to: string): Difference => ({
    op: "swap",
    doc: doc.uuid,
    path,
    from: valueAt(doc._source, path),
    to,
    incidental: true,
  });
  if (!actor?.token) return [];
  return [
    swap(actor, "name", name),
    swap(actor, "img", img),
    swap(actor.token, "name", name),
    swap(actor.token, "texture.src", img),
  ];
}

export function stagingOf(draft: Draft, actor: ActorState, before: ActorState | undefined): Difference[] {
  if (actor.type === "monster" && before?.type === "monster" && actor.form !== before.form) return newFace(actor);
  if (actor.type !== "summon") return [];
  const wasOut = before?.type === "summon" && before.dice.length > 0;
  if (!actor.dice.length) return wasOut ? exit(idIn(actor.id)) : [];
  const summoner = actorAt(actor.summoner);
  if (wasOut || !summoner) return [];
  return [...(before ? [] : [birth(actor, summoner)]), ...entrance(draft, actor, summoner)];
}
