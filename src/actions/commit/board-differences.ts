// What happened to a draft's tokens, combats and scenes, as differences between Foundry's documents.
import { actorAt, combatAt, flagPath } from "../../foundry/documents";
import { levelOf } from "../../foundry/generation";
import { t } from "../../foundry/i18n";
import { patch, SYSTEM_ID } from "../../foundry/system";
import { isLurking } from "../../foundry/tokens";
import { takePlace, type Floor, type Point } from "../../rules/campaign/floor";
import { DOOR_STATES, idIn, type CombatantState, type CombatState, type TokenState } from "../../rules/engine/board";
import type { Difference, CreateOrDelete } from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import { refuse } from "../../rules/refusal";
import { copyData } from "../../rules/schema/fields";
import { valueAt } from "../../rules/schema/values";
import { DOOR_KINDS, openingOf, sceneAt, tokenAt, wallAt, OFFSTAGE_ID, OFFSTAGE_UUID } from "../world/board";
import { entranceOf, floorOf } from "../world/floor";
import { memberUuids } from "../world/snapshots";
import { creation } from "./comings-and-goings";
import { recordFlag, swapOn } from "./event-plan";
import { removal } from "./store";

/** How many squares from the party monsters appear. */
const FOE_DISTANCE = 2;

function leaderOn(scene: Scene.Implementation): Point | undefined {
  const members = memberUuids();
  const leader = scene.tokens.find(({ actorId }) => members.includes(`Actor.${actorId ?? ""}`));
  return leader && { x: leader.x, y: leader.y };
}

/** Keeps each scene's free room from one token to the next. Those that are about to move take up none. */
class Floors {
  readonly #known = new Map<string, Floor>();

  constructor(private readonly moving: TokenState[]) {}

  /** Where the party is going, if it is. */
  get partyPoint(): Point | undefined {
    return this.moving[0]?.movesTo;
  }

  of(scene: Scene.Implementation): Floor {
    const floor =
      this.#known.get(scene.uuid) ??
      floorOf(
        scene,
        this.moving.map(({ id }) => id),
      );
    this.#known.set(scene.uuid, floor);
    return floor;
  }
}
function placeFor({ scene: uuid, near, movesTo }: TokenState, squares: number, floors: Floors): object {
  const scene = sceneAt(uuid);
  if (!near || !scene || uuid === OFFSTAGE_UUID) return {};
  const floor = floors.of(scene);
  const place =
    near === "party"
      ? takePlace(floor, floors.partyPoint ?? leaderOn(scene) ?? entranceOf(scene), squares, FOE_DISTANCE)
      : takePlace(floor, movesTo ?? entranceOf(scene), squares);
  return { ...place, ...levelOf(scene) };
}

async function newToken(token: TokenState, floors: Floors): Promise<CreateOrDelete> {
  const { id, scene, base, name, hidden, madeFor, stored } = token;
  const actor = actorAt(base) ?? refuse("Refuse.ActorGone");
  const own = {
    ...placeFor(token, actor.prototypeToken.width, floors),
    ...(madeFor && patch({ name, hidden, actorLink: false, [flagPath("madeFor")]: madeFor })),
  };
  const data = stored
    ? foundry.utils.mergeObject(copyData(stored), own)
    : (await actor.getTokenDocument(own)).toObject();
  return creation(scene, "Token", data, idIn(id));
}

function tokenChanges(
  token: TokenDocument.Implementation,
  { hidden, movesTo }: TokenState,
  floors: Floors,
): Difference[] {
  const place = movesTo && token.parent ? takePlace(floors.of(token.parent), movesTo, token.width) : {};
  return [
    ...(hidden === token.hidden ? [] : [swapOn(token, "hidden", hidden)]),
    ...Object.entries(place).map(([axis, at]) => swapOn(token, axis, at)),
  ];
}

async function tokenDifferences({ tokens }: Draft): Promise<Difference[]> {
  const floors = new Floors(tokens.compared().flatMap(({ after }) => (after?.movesTo ? after : [])));
  const differences: Difference[] = [];
  for (const { before, after } of tokens.compared()) {
    const document = before && tokenAt(before.id);
    if (after && !document) differences.push(await newToken(after, floors));
    else if (before && !after) differences.push(...removal(before.scene, "Token", idIn(before.id)));
    else if (after && document) differences.push(...tokenChanges(document, after, floors));
  }
  return differences;
}

export function combatantData({ actor, token, hidden, lurks }: Omit<CombatantState, "id">): object {
  const [, sceneId, , tokenId] = token.split(".");
  return {
    actorId: idIn(actor),
    hidden,
    ...(token && { sceneId, tokenId }),
    ...(lurks && patch({ [flagPath("lurks")]: true })),
  };
}

function newCombat({ id, combatants, opening }: CombatState): CreateOrDelete {
  const data = {
    active: true,
    scene: null,
    combatants: combatants.map((combatant) => ({ ...combatantData(combatant), _id: combatant.id })),
    flags: { [SYSTEM_ID]: Object.fromEntries(Object.entries(opening).filter(([, value]) => value)) },
  };
  return creation("", "Combat", data, idIn(id));
}

function combatantChanges(document: Combatant.Implementation, { hidden, lurks }: CombatantState): Difference[] {
  return [
    ...(hidden === document.hidden ? [] : [swapOn(document, "hidden", hidden)]),
    ...(lurks === isLurking(document) ? [] : [swapOn(document, flagPath("lurks"), lurks)]),
  ];
}

function combatChanges(combat: Combat.Implementation, { combatants, opening }: CombatState): Difference[] {
  const differences: Difference[] = [];
  for (const [name, value] of Object.entries(opening))
    if (value !== valueAt(openingOf(combat), name)) differences.push(recordFlag(combat, name, value));
  for (const combatant of combatants) {
    const document = combat.combatants.get(combatant.id);
    if (document) differences.push(...combatantChanges(document, combatant));
    else differences.push(creation(combat.uuid, "Combatant", combatantData(combatant), combatant.id));
  }
  for (const { id } of combat.combatants)
    if (!combatants.some((other) => other.id === id)) differences.push(...removal(combat.uuid, "Combatant", id ?? ""));
  // A combat tied to a scene takes no tokens from any other.
  if (combat.scene && differences.some(({ op }) => op === "create")) differences.push(swapOn(combat, "scene", null));
  return differences;
}

function combatDifferences({ combats }: Draft): Difference[] {
  return combats.compared().flatMap(({ before, after }) => {
    const document = before && combatAt(before.id);
    if (!after) return removal("", "Combat", document?.id ?? "");
    return document ? combatChanges(document, after) : newCombat(after);
  });
}

function sceneDifferences({ scenes }: Draft): Difference[] {
  return scenes.compared().flatMap(({ after }) => {
    const document = after && sceneAt(after.id);
    return document && document.active !== after.active ? swapOn(document, "active", after.active) : [];
  });
}

function doorDifferences({ doors }: Draft): Difference[] {
  return doors.compared().flatMap(({ before, after }) => {
    const wall = after && wallAt(after.id);
    if (!wall || !before) return [];
    const kind = after.isSecret ? DOOR_KINDS.secret : DOOR_KINDS.plain;
    return [
      ...(after.state === before.state ? [] : [swapOn(wall, "ds", DOOR_STATES.indexOf(after.state))]),
      ...(after.isSecret === before.isSecret ? [] : [swapOn(wall, "door", kind)]),
    ];
  });
}

export const boardDifferences = async (draft: Draft): Promise<Difference[]> => [
  ...(await tokenDifferences(draft)),
  ...combatDifferences(draft),
  ...sceneDifferences(draft),
  ...doorDifferences(draft),
];

/** What these differences need that Undo has no reason to take back: the off-stage scene, and only one active combat. */
export function groundworkFor(differences: readonly Difference[]): Difference[] {
  const created = differences.filter((one): one is CreateOrDelete => one.op === "create");
  const groundwork: Difference[] = [];
  if (created.some(({ parent }) => parent === OFFSTAGE_UUID) && !sceneAt(OFFSTAGE_UUID))
    groundwork.push(creation("", "Scene", { name: t("Battle.Wings"), navigation: false }, OFFSTAGE_ID));
  if (created.some(({ type }) => type === "Combat"))
    for (const combat of game.combats) if (combat.active) groundwork.push(swapOn(combat, "active", false));
  return groundwork;
}
