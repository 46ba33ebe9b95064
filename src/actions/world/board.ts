// Combats, tokens and scenes as snapshots.
import { actorsOfType } from "../../foundry/actor-index";
import { actorAt, combatAt, copyOf, documentAt, flagOf, itemAt } from "../../foundry/documents";
import { fightsOnMap } from "../../foundry/system";
import { actorOf, isLurking, runningCombats, tokenOf } from "../../foundry/tokens";
import {
  actorOfToken,
  DOOR_STATES,
  NO_OPENING,
  type Board,
  type CombatState,
  type Opening,
  type TokenState,
} from "../../rules/engine/board";
import { mapValues } from "../../rules/schema/fields";
import { dungeonOn } from "./dungeons";

/** Monsters of one kind are told apart by their tokens, so off the map they stand on a scene that nobody needs to see. */
export const OFFSTAGE_ID = "jrpgBasicWings00";
export const OFFSTAGE_UUID = `Scene.${OFFSTAGE_ID}`;

export const fightMap = (): Scene.Implementation | undefined => (fightsOnMap() ? game.scenes.active : undefined);

export const tokenAt = (uuid: string) => documentAt(uuid) as TokenDocument.Implementation | undefined;
export const sceneAt = (uuid: string) => documentAt(uuid) as Scene.Implementation | undefined;

export function openingOf(combat: Combat.Implementation): Opening {
  return mapValues({ ...NO_OPENING }, (blank, name) => flagOf(combat, name) ?? blank) as Pick<Opening, keyof Opening>;
}

function combat(id: string): CombatState | undefined {
  const document = combatAt(id);
  if (!document) return undefined;
  const combatants = document.combatants.map((combatant) => ({
    id: combatant.id ?? "",
    actor: actorOf(combatant)?.uuid ?? "",
    token: combatant.token?.uuid ?? "",
    hidden: combatant.hidden,
    lurks: isLurking(combatant),
  }));
  return { id, started: document.started, combatants, opening: openingOf(document) };
}

export function tokenSnapshot(id: string): TokenState | undefined {
  const document = tokenAt(id);
  if (!document) return undefined;
  const base = `Actor.${document.actorId ?? ""}`;
  return {
    id,
    scene: document.parent?.uuid ?? "",
    base,
    actor: document.actorLink ? base : actorOfToken(id, base),
    name: document.name,
    hidden: document.hidden,
    madeFor: (flagOf(document, "madeFor") as string | undefined) ?? "",
    stored: document.toObject(),
  };
}

export const wallAt = (uuid: string) => documentAt(uuid) as WallDocument.Implementation | undefined;

/** Foundry's numbers for the two kinds of door. */
export const DOOR_KINDS = { plain: 1, secret: 2 };

export const board: Board = {
  door(id) {
    const wall = wallAt(id);
    if (!wall?.door) return undefined;
    return { id, state: DOOR_STATES[wall.ds ?? 0] ?? "closed", isSecret: wall.door === DOOR_KINDS.secret };
  },
  dungeon: (scene) => dungeonOn(sceneAt(scene)),
  combat,
  token: tokenSnapshot,
  scene(id) {
    const document = sceneAt(id);
    return document && { id, name: document.name, active: document.active };
  },
  encountersWith: (token) =>
    actorsOfType("encounter")
      .filter(({ system }) => system.tokens.some(({ uuid }) => uuid === token))
      .map(({ uuid }) => uuid),
  portable(item) {
    const document = itemAt(item.origin);
    return document ? { ...item, source: copyOf(document) } : item;
  },
  runningCombats: () => runningCombats().map(({ uuid }) => uuid),
  tokenOf(uuid, scene) {
    const actor = actorAt(uuid);
    if (!actor) return undefined;
    return (scene ? sceneAt(scene)?.tokens.find(({ actorId }) => actorId === actor.id) : tokenOf(actor))?.uuid;
  },
  activeScene: () => game.scenes.active?.uuid,
  fightScene: () => fightMap()?.uuid ?? OFFSTAGE_UUID,
};
