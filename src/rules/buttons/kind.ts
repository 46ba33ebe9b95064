// What a kind of journal button is: a way to read some words as a plain request.
import type { Speech } from "../campaign/dialogue";
import type { ActorState } from "../creatures/types";
import type { Request } from "../engine/requests";
import type { Goods } from "../items/types";
import { refuse } from "../refusal";
import { text, type Label } from "../text";
import type { ButtonPlace } from "./identity";

/** A request that someone has yet to be named for. */
export type Unassigned = Request extends infer Each ? (Each extends Request ? Omit<Each, "actor"> : never) : never;

/** What pressing a button asks for. UUIDs in it may still be a compendium's. */
export type Press =
  /** The party does it. */
  | { by: "party"; request: Unassigned; isPrivate?: boolean }
  /** Each of those whom the user chooses does it. */
  | { by: "each"; request: Unassigned; isForAll?: boolean }
  /** It steers a page that is being played, and asks for nothing. */
  | { by: "story" }
  /** It needs a window first: to choose a line or an opener, or to be read. */
  | { by: "window"; window: "lines" | "chest"; uuid: string }
  | { by: "window"; window: "chapter"; number: number };

export interface ButtonReading {
  label: Label;
  press: Press;
}

export interface Named {
  uuid: string;
  name: string;
}

/** Finds what a button names, by its name or UUID, in the world or a compendium. */
export interface Directory {
  actor(written: string, types?: readonly ActorState["type"][]): Promise<ActorState | undefined>;
  goods(written: string): Promise<Goods | undefined>;
  table(written: string): Promise<Named | undefined>;
  scene(written: string): Named | undefined;
  /** The UUIDs of the doors with this name, on the active scene if it has any. */
  doors(written: string): string[];
  chapter(number: number): Promise<string | undefined>;
  /** The name and face of an actor or a nexus. */
  speaker(written: string): Promise<Pick<Speech, "name" | "img"> | undefined>;
  /** The id of one of our backdrops. */
  backdrop(written: string): Promise<string | undefined>;
  /** What a `go` on this page should be called. Refuses if it leads nowhere. */
  destination(written: string, from: string): string;
  /** Whether anything in the world has this name. */
  isName(name: string): boolean;
}

/** Where a button is, and the label that was written for it. */
export interface ButtonSite extends ButtonPlace {
  /** That of its journal page, if it is on one. */
  uuid: string;
  label: string;
}

export interface ButtonKind {
  /** Players see only its label. */
  forGM: boolean;
  /** The name of a Font Awesome icon. */
  icon: string;
  /** "@name" in its words stands for one of the story's numbers. */
  takesValues?: true;
  /** When a page plays it, the players are told what its own card's heading would have said. */
  announces?: true;
  /** Words that it can read, to show to someone who wrote some that it can't. */
  example: string;
  /** Refuses, naming the word, if it can't. `place` is known once it is pressed. */
  read(written: string, directory: Directory, place: ButtonSite): ButtonReading | Promise<ButtonReading>;
}

export function cannotRead(word: string): never {
  refuse("Button.Unread", { word });
}

export function notFound(name: string): never {
  refuse("Refuse.Missing", { name });
}

export const isUuid = (written: string): boolean => /^(Actor|Compendium|Scene)\.[\w.-]+$/.test(written);

export const countedLabel = (name: string, count: string): Label =>
  count === "1" ? name : text("Button.Counted", { name, count });
