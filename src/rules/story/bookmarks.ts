// Storing a cursor, and finding its place again.
import { Cursor } from "./cursor";
import { isChoiceLine, linesAbove, linesOfScript, menuAround, stepIn } from "./lines";
import type { ScriptLine } from "./script";
import { followLines, hashOf, sketchOf } from "./sketches";
import type { Bookmark, LineResult, PagePlace } from "./state";
import type { Storybook, StoryPage } from "./storybook";

const linesWith = ({ script }: StoryPage, kind: string): ScriptLine[] =>
  linesOfScript(script).filter((line) => stepIn(line, kind));

/** Where a cursor stands. At a choice that hasn't been picked, that is the whole menu. */
export function pagePlaceOf(cursor: Cursor): PagePlace {
  const { page, section, line, stepIndex, isPicked, carried } = cursor;
  const menu = line && isChoiceLine(line) && !isPicked ? menuAround(line) : undefined;
  const kind = menu ? "choice" : (cursor.step?.kind ?? "");
  const peers = linesWith(page, kind);
  return {
    page: page.uuid,
    section: { hash: hashOf(section.heading), index: page.script.sections.indexOf(section) },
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
  const became = followLines(bookmark.peers, peers.map(sketchOf));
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

/** For a bookmark whose line has gone. Its heading may have been reworded, or have gone too. */
export function cursorAtTop(page: StoryPage, bookmark: Bookmark, ofFight?: LineResult["outcome"]): Cursor {
  const { sections } = page.script;
  const { hash, index } = bookmark.section;
  const section = sections.find(({ heading }) => hashOf(heading) === hash) ?? sections[index] ?? sections[0];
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
