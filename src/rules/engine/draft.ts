import type { Clock } from "../combat/advance";
import { isCreature, isPerson, type ActorState, type Character, type Creature } from "../creatures/types";
import { Refusal, refuse } from "../refusal";
import type { Rules } from "../rule-set";
import type { Schemas } from "../schema";
import type { WritersStorybook } from "../story/storybook";
import { text, type Label, type TextData } from "../text";
import type { Place } from "../vocabulary";
import type { Board, CombatState, DoorState, SceneState, TokenState } from "./board";
import type { ContentLookup } from "./content";
import type { CardEvent, Row } from "./events";
import { Holdings } from "./holdings";
import type { Offer } from "./offers";

export interface Battle {
  id: string;
  round: number;
  /** Whose turn it is, as the id of their combatant. */
  turn?: string;
  /** In turn order. */
  fighters: string[];
  /** The round has already ended, so nothing done in it is charged to the next. */
  late?: boolean;
}

/** Everything the rules may read, as plain snapshots. */
export interface World {
  rules: Rules;
  schemas: Schemas;
  partyId: string;
  combat: Battle | null;
  /** The party's characters and their retainers. */
  members: string[];
  /** The actors of a summoner's nexuses, whether out or not. */
  entitiesOf(summoner: string): string[];
  content: ContentLookup;
  board: Board;
  /** Only while the writer is playing a page. */
  storybook?: WritersStorybook;
  /** Nobody is the GM, so `rules/referee` decides what they would. */
  runsItself?: boolean;
  /** The magic rules are being switched, so mana isn't held to its maximum. */
  isManaInFlux?: boolean;
  /** A fresh snapshot, which the caller may change. */
  load(id: string): ActorState | undefined;
}

/** What may go with some words on a card. */
export type Noting = Omit<Row<"noted">, "event" | "who" | "label">;

export interface DraftOptions {
  /** The GM overrules the rules' refusals. */
  force?: boolean;
  /** Changes are only being tried out, so nothing that the writer will roll is reported. */
  preview?: boolean;
  /** Nobody will read the rows. */
  silent?: boolean;
  die: (faces: number) => number;
  newId: () => string;
}

/** A scratch copy of the world that changes are applied to. The world itself is never touched. */
export class Draft {
  readonly actors = new Map<string, ActorState>();
  readonly rows: Row[] = [];
  offers: Offer[] = [];
  readonly combats: Holdings<CombatState>;
  readonly tokens: Holdings<TokenState>;
  readonly scenes: Holdings<SceneState>;
  readonly doors: Holdings<DoorState>;
  /** Where the fight's clock has been run to. */
  clock?: Clock;
  readonly clamps = new Set<string>();
  readonly rules: Rules;
  /** A page goes on without it once it has ended. */
  combat: Battle | null;
  readonly force: boolean;
  readonly preview: boolean;
  readonly silent: boolean;
  readonly die: (faces: number) => number;
  readonly newId: () => string;

  constructor(
    readonly world: World,
    options: DraftOptions,
  ) {
    this.combats = new Holdings((id) => world.board.combat(id));
    this.tokens = new Holdings((id) => world.board.token(id));
    this.scenes = new Holdings((id) => world.board.scene(id));
    this.doors = new Holdings((id) => world.board.door(id));
    this.rules = world.rules;
    this.combat = world.combat;
    this.force = options.force ?? false;
    this.preview = options.preview ?? false;
    this.silent = options.silent ?? false;
    this.die = options.die;
    this.newId = options.newId;
  }

  find(id: string): ActorState | undefined {
    const known = this.actors.get(id);
    if (known) return known;
    const actor = this.world.load(id);
    if (actor) this.actors.set(id, actor);
    return actor;
  }

  actor(id: string): ActorState {
    return this.find(id) ?? refuse("Refuse.ActorGone");
  }

  creature(id: string): Creature {
    const actor = this.actor(id);
    return isCreature(actor) ? actor : refuse("Refuse.NotCreature");
  }

  get place(): Place {
    const party = this.find(this.world.partyId);
    return party?.type === "party" ? party.place : "town";
  }

  person(id: string): Character {
    const actor = this.actor(id);
    return isPerson(actor) ? actor : refuse("Refuse.NotCharacter");
  }

  /** A refusal that the GM may overrule. */
  require(allowed: boolean, key: string, data?: TextData): void {
    if (!allowed && !this.force) throw new Refusal(text(key, data), true);
  }

  record(about: { id: string }, event: CardEvent): void {
    if (this.silent) return;
    // A card keeps the faces only of those whom its draft has looked at.
    this.find(about.id);
    this.rows.push({ ...event, who: about.id });
  }

  /** Records something that is only told. */
  report(about: { id: string }, label: Label, detail?: Noting): void {
    this.record(about, { event: "noted", label, ...detail });
  }

  /** Later offers replace earlier ones of their group. */
  offer(...offers: Offer[]): void {
    this.offers = [...this.offers.filter(({ group }) => !offers.some((later) => later.group === group)), ...offers];
  }

  newActorId(): string {
    return `Actor.${this.newId()}`;
  }

  /** Brings a new actor into the world. */
  introduce<T extends ActorState>(actor: T): T {
    this.actors.set(actor.id, actor);
    return actor;
  }

  /** Records that a value hit a limit, after which earlier changes to it can't be subtracted. */
  clamp(actor: ActorState, path: string): void {
    if (!this.silent) this.clamps.add(`${actor.id}/${path}`);
  }
}
