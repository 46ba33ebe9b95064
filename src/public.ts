// What macros and modules can rely on. The build ships it as jrpg-basic.d.ts, and `api.ts` is checked against it.
import type { Abilities } from "./rules/creation/blueprint";
import type { Row } from "./rules/engine/events";
import type { Request } from "./rules/engine/requests";
import type { Forecast } from "./rules/forecast/forecast";
import type { StatBlock } from "./rules/import/stat-blocks";
import type { Forged } from "./variants/forge/forge";
import type { ForgeOrder } from "./variants/forge/recipe";

export type { Request as ActionRequest, Row as CardRow };

/** The chat message of an action. */
export interface ActionCard {
  id: string;
  system: {
    status: "pending" | "direct" | "waiting" | "done" | "undone" | "refused" | "failed";
    request: Request | { action: "undo" | "confirm" | "import"; actor: string };
    /** What happened. */
    rows: Row[];
  };
}

/** Null when the action is refused or cancelled. */
export type ActionResult = Promise<ActionCard | null>;

export interface SystemHooks {
  /** Return false to veto the action. */
  "jrpg-basic.preAction": (actor: Actor.Implementation | undefined, request: Request) => boolean | undefined;
  "jrpg-basic.done": (card: ActionCard) => void;
  "jrpg-basic.undone": (card: ActionCard) => void;
}

export interface ChestOrder {
  name: string;
  gold?: number;
  items?: Item.Implementation[];
}

export interface EncounterOrder extends ChestOrder {
  foes?: { actor: Actor.Implementation; count?: string | number }[];
  tokens?: TokenDocument.Implementation[];
}

export interface MapOrder {
  /** An export's own title will do. */
  name?: string;
  /** A map in our letters, or the JSON that One Page Dungeon exports. */
  text: string;
  look?: string;
  /** Fills its rooms, as Stock it does. */
  stock?: boolean;
}

export interface MadeMap {
  scene: Scene.Implementation;
  journal: JournalEntry;
  place: Actor.Implementation;
}

export interface CharacterOrder {
  name: string;
  class: string;
  level?: number;
  abilities?: Partial<Abilities>;
  weapon?: string;
  crystals?: string[];
  feature?: string;
}

export interface ForecastOptions {
  runs?: number;
  seed?: number;
  onProgress?: (figures: Forecast) => void;
  signal?: AbortSignal;
}

type Fighter = Actor.Implementation | TokenDocument.Implementation;

/** A stat block as it was read, with its questions and remarks in the user's language. */
export interface ParsedStatBlock extends Omit<StatBlock, "refused" | "remarks" | "questions"> {
  refused?: string;
  remarks: string[];
  questions: { id: string; text: string; choices: string[] }[];
}

/** Where the story stands. */
export interface StoryStanding {
  /** The UUID of the page that is being played. */
  page: string | null;
  menu: { label: string; enabled: boolean }[];
  /** The credits have rolled. */
  ended: boolean;
}

export interface StoryApi {
  play(page: JournalEntryPage): ActionResult;
  now(): Promise<StoryStanding>;
  choose(index: number): ActionResult;
  get(name: string): Promise<boolean | number | string>;
  set(name: string, value?: boolean | number | string): ActionResult;
}

/** `game.system.api`, which docs/macros.md describes. */
export interface SystemApi {
  find(identifier: string): Promise<object | null>;
  useItem(uuid: string, options?: { keep?: boolean; identifier?: string }): Promise<void>;
  rolls: Record<"GameRoll" | "SkillRoll" | "CheckRoll" | "AttackRoll" | "SpellRoll" | "DamageRoll", object>;
  isWriting(): boolean;
  story: StoryApi;
  setPlace(place: "town" | "exploring"): ActionResult;
  startSession(options?: { reroll?: boolean }): ActionResult;
  endSession(options?: { success?: boolean; xp?: number }): ActionResult;
  dungeonTurn(): ActionResult;
  travelTurn(): ActionResult;
  sleep(): ActionResult;
  townTurn(): ActionResult;
  createEncounter(order: EncounterOrder): Promise<Actor.Implementation>;
  createChest(order: ChestOrder): Promise<Actor.Implementation>;
  createMap(order: MapOrder): Promise<MadeMap>;
  createCharacter(order: CharacterOrder): Promise<Actor.Implementation | null>;
  generateNexus(): Promise<Item.Implementation | null>;
  importAdventure(chapter?: number): Promise<JournalEntry | undefined>;
  forge(order: ForgeOrder): Promise<Omit<Forged, "type" | "system"> & { itemData: object }>;
  forecast(order: ForecastOptions & Record<"party" | "foes", Fighter[]>): Promise<Forecast>;
  parseStatBlocks(text: string, answers?: Record<string, string>): Promise<ParsedStatBlock[]>;
}
