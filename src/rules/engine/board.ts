// Combats, tokens, scenes and doors, as the rules see them. Every id is a UUID.
import type { Point } from "../campaign/floor";
import type { Dungeon } from "../delving/state";
import type { Goods } from "../items/types";

export interface TokenState {
  id: string;
  scene: string;
  /** The actor in the sidebar that it was made from. */
  base: string;
  /** The actor that it stands for, which for an unlinked token is one of its own. */
  actor: string;
  name: string;
  hidden: boolean;
  /** The combat that it was made for, and goes with. */
  madeFor: string;
  /** All that it takes to make it again. A new token with none is made from its actor. */
  stored?: object;
  /** Where a new token is put. With neither, it stands where it was stored. */
  near?: "party" | "entrance";
  /** It goes to the nearest free place to this. */
  movesTo?: Point;
}

export interface CombatantState {
  id: string;
  /** Blank once its token has been deleted. */
  actor: string;
  token: string;
  hidden: boolean;
  /** It is hidden only until the fight starts. */
  lurks: boolean;
}

/** How a fight begins. */
export interface Opening {
  backdrop: string;
  music: string;
  line: string;
  surprise: "" | "party" | "foe";
  certain: boolean;
  /** It doesn't wait for the GM to press Start. */
  startsAtOnce: boolean;
}

export const NO_OPENING: Readonly<Opening> = {
  backdrop: "",
  music: "",
  line: "",
  surprise: "",
  certain: false,
  startsAtOnce: false,
};

export interface CombatState {
  id: string;
  started: boolean;
  combatants: CombatantState[];
  opening: Opening;
}

export interface SceneState {
  id: string;
  name: string;
  active: boolean;
}

export interface DoorState {
  id: string;
  state: (typeof DOOR_STATES)[number];
  isSecret: boolean;
}

/** In the order of Foundry's own numbers for them. */
export const DOOR_STATES = ["closed", "open", "locked"] as const;

/** What the rules can look up of the maps and the fights. */
export interface Board {
  combat(id: string): CombatState | undefined;
  token(id: string): TokenState | undefined;
  scene(id: string): SceneState | undefined;
  door(id: string): DoorState | undefined;
  /** Undefined for a scene that has no plan. */
  dungeon(scene: string): Dungeon | undefined;
  /** The saved encounters that list a token. */
  encountersWith(token: string): string[];
  /** An item with all that it takes to make it again, once its document has gone. */
  portable(item: Goods): Goods;
  /** The combats that have started, the one in play first. */
  runningCombats(): string[];
  /** The token that an actor has on a scene or, with none named, wherever it is in play. */
  tokenOf(actor: string, scene?: string): string | undefined;
  activeScene(): string | undefined;
  /** Where the monsters of a fight are put. */
  fightScene(): string;
}

/** For a world that has no maps, such as the forecast's. */
export const NO_BOARD: Board = {
  combat: () => undefined,
  token: () => undefined,
  scene: () => undefined,
  door: () => undefined,
  dungeon: () => undefined,
  encountersWith: () => [],
  portable: (item) => item,
  runningCombats: () => [],
  tokenOf: () => undefined,
  activeScene: () => undefined,
  fightScene: () => "",
};

export const idIn = (uuid: string): string => uuid.split(".").at(-1) ?? "";

/** The id of the token whose own actor this is. Blank for an actor in the sidebar. */
export const tokenIdIn = (actor: string): string => /\.Token\.(\w+)/.exec(actor)?.[1] ?? "";

export const actorOfToken = (token: string, base: string): string => `${token}.Actor.${idIn(base)}`;
