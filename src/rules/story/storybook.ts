// What the story is given besides a draft.
import type { Directory } from "../buttons/kind";
import type { ActorState } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { asRefused, Refusal } from "../refusal";
import { text, type Text } from "../text";
import type { NameTest } from "./prices";
import type { Script, ScriptLine } from "./script";

export interface StoryPage {
  uuid: string;
  name: string;
  script: Script;
}

/** The pages, and whatever they name. Any client can answer these, and so can work out the menu. */
export interface Storybook {
  /** The world's copy of a page. Refuses one that is too long to read. */
  page(uuid: string): StoryPage | undefined;
  /** The UUID of the page with this name, in the journal of `from` if that has one. */
  pageNamed(name: string, from: string): string | undefined;
  /** One of the world's actors. */
  actorNamed(name: string, type: ActorState["type"]): string | undefined;
  /** Whether anything in the world has this name. */
  isName: NameTest;
  /** Whether someone is refereeing. */
  hasGM: boolean;
  /** The round that a fight's clock has reached, and how many monsters have been beaten in it. */
  progressOf(combat: string): { round: number; beaten: number };
}

/** What only the writer has, and needs in order to play. */
export interface WritersStorybook extends Storybook {
  directory: Directory;
  /** Imports an actor that is still in a compendium, and resolves to its UUID in the world. */
  bringIn(uuid: string): Promise<string>;
  /** Imports a chapter, and resolves to its first page. */
  openChapter(number: number): Promise<string>;
}

/** A story in a draft, for asking questions of. */
export interface StorySetting {
  draft: Draft;
  book: Storybook;
}

/** Something wrong with a page. It names what lies ahead, so it is for the GM alone. */
export const PAGE_PROBLEM = "Story.Problem";

const QUOTED = 60;

export const lineLabel = ({ number, words }: ScriptLine): Text =>
  text("Story.Line", { number, words: words.length > QUOTED ? `${words.slice(0, QUOTED)}…` : words });

/** Says where a refusal came from, unless it already does. */
export function problemAt(page: StoryPage, line: ScriptLine, error: unknown): Refusal {
  const { refused: reason } = asRefused(error);
  return new Refusal(
    reason.key === PAGE_PROBLEM ? reason : text(PAGE_PROBLEM, { page: page.name, line: lineLabel(line), reason }),
  );
}

/** Looks at an actor without keeping it in the draft, since importing what it links to may yet change it. */
export const peek = (draft: Draft, id: string | undefined): ActorState | undefined =>
  id ? (draft.actors.get(id) ?? draft.world.load(id)) : undefined;
