// What the party remembers of the story. It is stored on the party, so it is undone like anything else.
import { boolean, group, integer, jsonList, list, string, type Values } from "../schema/fields";
import type { Mood } from "../vocabulary";
import type { Sketch } from "./sketches";

export type StoryValue = boolean | number | string;

export interface Voice {
  /** Blank for the narrator. */
  name: string;
  img: string;
}

export interface Utterance extends Voice {
  mood?: Mood;
  words: string;
}

/** How a line's roll, payment or fight came out. */
export interface LineResult {
  outcome: "pass" | "fail" | "won" | "fled" | "lost";
  /** Whoever rolled, if it was one hero. */
  hero?: string;
  /** Nothing more of the line is played but this outcome. */
  cutsShort?: boolean;
}

/** A step that has been played since the top of the section. */
export interface PlayedStep {
  kind: string;
  hash: string;
  result?: LineResult;
}

/** A place in a page, kept so that it can be found after the page has been edited. */
export interface PagePlace {
  page: string;
  /** A fingerprint of each of its headings, and which of them it is under. */
  headings: string[];
  section: number;
  /** A fingerprint of how the page is laid out, without its words. */
  shape: string;
  /** The kind of step that it is at, and how many of that kind come before it in its line. */
  kind: string;
  nth: number;
  /** Each line of the page that has such a step, and those that it stands on: one, or all of a menu. */
  peers: Sketch[];
  standsOn: number[];
  /** The results of its line and of those above it, the nearest first. */
  results: (LineResult | null)[];
  played: PlayedStep[];
  /** The last that was said, which stays in view with a menu. */
  prompt?: Utterance;
}

/** A menu, and where the party was as it answered. */
export interface RetreatPlace extends PagePlace {
  site: string;
  scene: string;
}

export interface StoryFight {
  combat: string;
  /** Blank if its foes were only listed. */
  encounter: string;
  foes: number;
  /** The last round whose lines have been played. */
  round: number;
  pips: { name: string; label: string; max: number }[];
}

/** Where one page stands. */
export interface Bookmark extends PagePlace {
  /** For a choice, its step's own menu, a fight to end, a page that its step called for, or its turn to be played. */
  waits: "choice" | "step" | "fight" | "return" | "turn";
  fight?: StoryFight;
  /** The hero whose command in a fight is being played. */
  commander?: string;
  /** The last menu of this page, and of the page before, for a party that flees. */
  lastMenu?: RetreatPlace;
  cameFrom?: RetreatPlace;
}

/** Which of a page's `once` lines have been played. */
export interface OnceRecord {
  page: string;
  lines: { sketch: Sketch; isPlayed: boolean; isGone?: boolean }[];
}

/** A page that something has called for. One for an arrival takes the place of whatever was being played. */
export interface PageCue {
  page: string;
  isArrival: boolean;
}

export const storyFields = {
  values: jsonList<{ name: string; value: StoryValue }>(),
  once: jsonList<OnceRecord>(),
  /** The pages under way. The last is being played, and the others wait for it to end. */
  bookmarks: jsonList<Bookmark>(),
  /** Names the menu that is up, so that a late pick isn't taken for one from the next. */
  stop: string(),
  /** The players have handed over to the GM. */
  isHeld: boolean(),
  cues: { ...jsonList<PageCue>(), incidental: true as const },
  /** With no GM: what the party has come across, and has yet to meet. A saved encounter has a count of 0. */
  wanderers: { ...jsonList<{ monster: string; count: number }>(), incidental: true as const },
  /** The chapters whose title cards have been shown. */
  chapters: list(integer()),
  /** The credits have rolled. */
  ended: boolean(),
  stage: group({ picture: string(), music: string(), cast: jsonList<Voice>() }, { incidental: true }),
  /** A town that the party may trade with, wherever it is. */
  merchant: string("", { incidental: true }),
};

export type StoryState = Values<typeof storyFields>;
