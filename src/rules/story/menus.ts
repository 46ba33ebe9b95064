// The menu that the story stands at. Each client works it out, so it is always true of the world as it is.
import { repliesIn } from "../campaign/dialogue";
import { waysOn } from "../campaign/roads";
import { testLabel, type Challenge } from "../campaign/roll-requests";
import { hungerWarning } from "../campaign/setting-out";
import { exploringMenu, type MapDeed } from "../delving/menu";
import { addExactly } from "../money";
import { mention, text, type Label, type Text } from "../text";
import { cursorFor } from "./bookmarks";
import type { Cursor } from "./cursor";
import { linesThatHold } from "./holding";
import { isChoiceLine, menuAround, stepIn } from "./lines";
import { storyOn } from "./memory";
import { outlookOn } from "./outlook";
import { isCarried, priceLabel, readPrice, shortfallOf, type Price } from "./prices";
import type { PageStep, ScriptLine } from "./script";
import { hashOf } from "./sketches";
import { buysNothing } from "./spent";
import type { Bookmark } from "./state";
import type { StoryPage, StorySetting } from "./storybook";
import { likelihoodOf, oddsOf, storyRollIn, triersOf } from "./tries";
import { withValues } from "./values";

export type StoryPick =
  | { does: "line"; line: ScriptLine }
  | { does: "roll"; hero: string; challenge: Challenge }
  | { does: "explore"; deed: MapDeed }
  | { does: "reply" | "step" | "handOver" | "takeBack" };

export interface MenuChoice {
  /** The same on every client, and after an edit elsewhere on the page. */
  key: string;
  label: Label;
  /** What it costs. */
  price?: Label;
  /** The roll that it comes to, and the best odds on it. */
  odds?: Text;
  /** What the party may regret, such as too little food for the road. */
  warning?: Text;
  /** Why it is greyed. */
  obstacle?: Text;
  /** The cursor starts on the first choice that has the most. */
  appeal?: number;
  pick: StoryPick;
}

export interface StoryMenu {
  /** For a roll: which. */
  heading?: Label;
  /** No page is under way, and these are the ways on from where the party stands on a map. */
  isMaps?: boolean;
  choices: MenuChoice[];
}

const fixedChoice = (does: "step" | "handOver" | "takeBack", key: string): MenuChoice => ({
  key: does,
  label: text(key),
  pick: { does },
});

/** Two choices with the same words are told apart by their order. */
const keyAmong = (labels: string[], at: number): string =>
  `${hashOf(labels[at] ?? "")}:${labels.slice(0, at).filter((label) => label === labels[at]).length}`;

export const priceIn = ({ draft, book }: StorySetting, written: string): Price =>
  readPrice(withValues(written, storyOn(draft)), (name) => book.isName(name) || isCarried(draft, name));

function choicesOnLines(setting: StorySetting, page: StoryPage, lines: ScriptLine[]): MenuChoice[] {
  const labels = lines.map((line) => stepIn(line, "choice")).map((step) => step?.label || (step?.written ?? ""));
  return linesThatHold(setting, page, lines).map((line) => {
    const at = lines.indexOf(line);
    const prices = line.steps.filter(({ kind }) => kind === "pay").map(({ written }) => priceIn(setting, written));
    const price = {
      gold: prices.reduce((total, { gold }) => addExactly(total, gold), 0),
      goods: prices.flatMap(({ goods }) => goods),
    };
    return {
      key: keyAmong(labels, at),
      label: labels[at] ?? "",
      ...(prices.length > 0 && {
        price: priceLabel(price),
        obstacle: buysNothing(setting, page, line) ? text("Story.SoldOut") : shortfallOf(setting.draft, price),
      }),
      ...outlookOn(setting, page, line),
      pick: { does: "line", line },
    };
  });
}

/** Empty if there is nothing to choose. With a GM to turn to, choices that are all greyed are still shown. */
export function choicesAt(setting: StorySetting, { page, line }: Cursor): MenuChoice[] {
  const choices = line ? choicesOnLines(setting, page, menuAround(line)) : [];
  return setting.book.hasGM || choices.some(({ obstacle }) => !obstacle) ? choices : [];
}

/** The extra commands of the fight that a cursor waits on. */
export const commandsAt = (setting: StorySetting, { page, line }: Cursor): MenuChoice[] =>
  choicesOnLines(setting, page, line?.lines.filter(isChoiceLine) ?? []);

/** The menu of the step that a cursor has stopped at. */
export function stepMenuAt({ draft }: StorySetting, step: PageStep): StoryMenu {
  if (step.kind === "fight") return { choices: [fixedChoice("step", "Story.Fight")] };
  if (step.kind === "travel") {
    const warning = hungerWarning(draft, waysOn(draft)[0]?.days ?? 0);
    return { choices: [{ ...fixedChoice("step", "Travel.Onward"), ...(warning && { warning }) }] };
  }
  if (step.kind === "say") {
    const replies = repliesIn(step.written);
    return { choices: replies.map((label, at) => ({ key: keyAmong(replies, at), label, pick: { does: "reply" } })) };
  }
  const { challenge } = storyRollIn(draft, step);
  const choices = triersOf(draft, challenge).map((hero): MenuChoice => ({
    key: hero.id,
    label: text("Request.Roll", { name: mention(hero), roll: oddsOf(hero, challenge.test) }),
    appeal: likelihoodOf(hero, challenge.test),
    pick: { does: "roll", hero: hero.id, challenge },
  }));
  return { heading: text("Story.WhoTries", { roll: testLabel(challenge.test) }), choices };
}

/** The page's own choices. Empty in a fight, and while it has lost its place. */
export function ownMenuAt(setting: StorySetting, bookmark: Bookmark | undefined): StoryMenu {
  const cursor = cursorFor(setting.book, bookmark);
  if (cursor && bookmark?.waits === "choice") return { choices: choicesAt(setting, cursor) };
  return cursor?.step && bookmark?.waits === "step" ? stepMenuAt(setting, cursor.step) : { choices: [] };
}

export function menuNow(setting: StorySetting): StoryMenu {
  const { bookmarks, isHeld } = storyOn(setting.draft);
  if (isHeld) return { choices: [fixedChoice("takeBack", "Story.TakeBack")] };
  const isFree = !bookmarks.length && !storyOn(setting.draft).cues.length;
  const menu = isFree ? { choices: exploringMenu(setting), isMaps: true } : ownMenuAt(setting, bookmarks.at(-1));
  const mayHandOver = setting.book.hasGM && menu.choices.length > 0;
  return mayHandOver ? { ...menu, choices: [...menu.choices, fixedChoice("handOver", "Story.SomethingElse")] } : menu;
}
