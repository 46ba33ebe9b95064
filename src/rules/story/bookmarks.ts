// Storing a cursor, and finding its place again.
import { Cursor } from "./cursor";
import type { FightOutcome } from "./endings";
import { isChoiceLine, linesAbove, linesOfScript, menuAround, stepIn } from "./lines";
import type { ScriptLine, ScriptSection } from "./script";
import { followLines, hashOf, sketchOf } from "./sketches";
import type { Bookmark, PagePlace } from "./state";
import type { Storybook, StoryPage } from "./storybook";

const linesWith = ({ script }: StoryPage, kind: string): ScriptLine[] =>
  linesOfScript(script).filter((line) => stepIn(line, kind));

const headingsOf = ({ script }: StoryPage): string[] => script.sections.map(({ heading }) => hashOf(heading));

const shapeOf = ({ script }: StoryPage): string =>
  hashOf(
    linesOfScript(script)
      .map((line) => `${linesAbove(line).length} ${line.steps.map(({ kind }) => kind).join()}`)
      .join(),
  );

/** Where a cursor stands. At a choice that hasn't been picked, that is the whole menu. */
export function pagePlaceOf(cursor: Cursor): PagePlace {
  const { page, section, line, stepIndex, isPicked, carried } = cursor;
  const menu = line && isChoiceLine(line) && !isPicked ? menuAround(line) : undefined;
  const kind = menu ? "choice" : (cursor.step?.kind ?? "");
  const peers = linesWith(page, kind);
  return {
    page: page.uuid,
    headings: headingsOf(page),
    section: page.script.sections.indexOf(section),
    shape: shapeOf(page),
    kind,
    nth: line?.steps.slice(0, stepIndex).filter((step) => step.kind === kind).length ?? 0,
    peers: peers.map(sketchOf),
    standsOn: [...peers.keys()].filter((at) => (menu ?? [line]).includes(peers[at])),
    results: cursor.resultsInForce.map((result) => result ?? null),
    played: [...cursor.played, ...cursor.repeats],
    prompt: carried.prompt,
  };
}

export const bookmarkOf = (cursor: Cursor, waits: Bookmark["waits"]): Bookmark => ({
  ...cursor.carried,
  ...pagePlaceOf(cursor),
  waits,
});

const carriedBy = ({ prompt, fight, commander, lastMenu, cameFrom }: Bookmark) => ({
  prompt,
  fight,
  commander,
  lastMenu,
  cameFrom,
});

/** Undefined if its line has gone. */
export function cursorAt(page: StoryPage, bookmark: Bookmark): Cursor | undefined {
  const { kind, nth, waits } = bookmark;
  const peers = linesWith(page, kind);
  // If nothing but words has changed, no line has gone.
  const isSameShape = bookmark.shape === shapeOf(page);
  const became = followLines(bookmark.peers, peers.map(sketchOf), () => isSameShape);
  const line = bookmark.standsOn.map((at) => peers[became.get(at) ?? -1]).find(Boolean);
  if (!line) return undefined;
  const cursor = new Cursor(page, line.section, carriedBy(bookmark));
  cursor.moveTo(line, waits !== "choice");
  const ofKind = [...line.steps.keys()].filter((at) => line.steps[at]?.kind === kind);
  if (waits !== "choice") cursor.stepIndex = ofKind[nth] ?? ofKind.at(-1) ?? 0;
  cursor.played = [...bookmark.played];
  for (const [at, above] of [line, ...linesAbove(line)].entries()) {
    const result = bookmark.results[at];
    if (result) cursor.results.set(above, result);
  }
  return cursor;
}

/** A heading that is new, and stands where this one stood among as many, is the same one reworded. */
function sectionOf(page: StoryPage, { headings, section }: PagePlace): ScriptSection | undefined {
  const now = headingsOf(page);
  const isReworded = now.length === headings.length && !headings.includes(now[section] ?? "");
  const isWhereItWas = section === 0 || now[section] === headings[section] || isReworded;
  return page.script.sections[isWhereItWas ? section : now.indexOf(headings[section] ?? "")];
}

/** For a bookmark whose line has gone. Undefined if its section has too. */
export function cursorAtTop(page: StoryPage, bookmark: Bookmark, ofFight?: FightOutcome): Cursor | undefined {
  const section = sectionOf(page, bookmark);
  if (!section) return undefined;
  const cursor = new Cursor(page, section, { cameFrom: bookmark.cameFrom, commander: bookmark.commander });
  cursor.repeats = [...bookmark.played];
  if (ofFight === "won") cursor.repeats.push({ kind: "fight", hash: "", result: { outcome: ofFight } });
  return cursor;
}

/** Undefined if its page or its line has gone. */
export function cursorFor(book: Storybook, bookmark: Bookmark | undefined): Cursor | undefined {
  const page = bookmark && book.page(bookmark.page);
  return page && cursorAt(page, bookmark);
}
