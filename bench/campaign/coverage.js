// Which of the campaign's lines have been played, over all the runs of this process.
import { StoryPlayer } from "../../src/rules/story/player.ts";
import { linesOfScript } from "../../src/rules/story/lines.ts";

export const lineKey = (page, line) => `${page.uuid}:${line.number}`;

export const linesPlayed = {
  keys: new Set(),
  onPlayed: () => undefined,
  add(page, line) {
    this.keys.add(lineKey(page, line));
    this.onPlayed(lineKey(page, line));
  },
};

// Every step that does anything passes through here.
const { follow } = StoryPlayer.prototype;
StoryPlayer.prototype.follow = function (cursor, sequel) {
  linesPlayed.add(cursor.page, cursor.line);
  return follow.call(this, cursor, sequel);
};

const ONLY_STEERS = ["if", "once", "else", "end", "round", "pass", "fail", "won", "fled", "lost"];

/** Each line that does something, with its page and whether it is a choice and has been played. */
export const coverageOf = (pages) =>
  pages.flatMap((page) =>
    linesOfScript(page.script)
      .filter(({ steps }) => steps.some(({ kind }) => !ONLY_STEERS.includes(kind)))
      .map((line) => ({
        page,
        line,
        isChoice: line.steps.some(({ kind }) => kind === "choice"),
        isPlayed: linesPlayed.keys.has(lineKey(page, line)),
      })),
  );
