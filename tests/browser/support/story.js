import { marked } from "marked";
import { unindented } from "../../unit/support/text.js";
import { expect, HELD, press } from "./fixtures.js";

export const storyScreen = (seat) => seat.page.locator(".jrpg-game-screen");
export const storyMenu = (seat) => storyScreen(seat).locator("[data-action=choose]");
export const choiceOn = (seat, name) => storyMenu(seat).filter({ hasText: name });

/** Makes a journal of pages that are given in Markdown, by name. */
export async function writePages(gm, pages) {
  const data = Object.entries(pages).map(([name, text], sort) => ({
    name,
    sort,
    text: { content: marked.parse(unindented(text)) },
  }));
  await gm.run((all) => JournalEntry.create({ name: "Tales", pages: all }), data);
}

export const rewritePage = (gm, name, text) =>
  gm.run(
    ([title, content]) => t.page(title).update({ "text.content": content }),
    [name, marked.parse(unindented(text))],
  );

export const playPage = (gm, name) => gm.run((title) => game.system.api.story.play(t.page(title)), name);

/** Runs in the page. A greyed choice is in brackets. */
export const menuWords = async () =>
  (await game.system.api.story.now()).menu.map(({ label, enabled }) => (enabled ? label : `(${label})`));

/** Runs in the page. */
export const valuesOf = (names) => Promise.all(names.map((name) => game.system.api.story.get(name)));

/** Runs in the page. The box stays while its words change, so a click that finds other words in it is held back. */
function lookAt(box) {
  const seen = box.textContent;
  box.onclick = (event) => {
    if (box.textContent !== seen) event.stopPropagation();
  };
}

/** Presses on through what a user has to read, until something is on their story screen. */
export async function readUntil(seat, wanted) {
  await expect(async () => {
    if (await wanted.isVisible()) return;
    // Only words that have been looked at are clicked away, and never ones that arrive meanwhile.
    const words = await storyScreen(seat).locator(".jrpg-telling").elementHandle({ timeout: 500 });
    await words.evaluate(lookAt);
    try {
      if (await wanted.isVisible()) return;
      await words.click({ timeout: 500 });
    } finally {
      await words.evaluate((box) => (box.onclick = null));
    }
    await expect(wanted).toBeVisible({ timeout: 150 });
  }).toPass({ intervals: [0], timeout: 10_000 });
}

export const reads = (seat, words) =>
  readUntil(seat, storyScreen(seat).getByRole("status").filter({ hasText: words }).locator(".."));

/** Each reads on to a choice, and picks it. */
export async function agree(seats, name) {
  for (const seat of seats) await readUntil(seat, choiceOn(seat, name));
  for (const seat of seats) await choiceOn(seat, name).click(HELD);
}

export const journalWindow = (seat) => seat.page.locator(".journal-sheet");

/** Writes a page as a GM would, with the keyboard and Insert a step. */
export class Author {
  constructor(gm) {
    this.gm = gm;
    this.editor = gm.page.locator(".journal-page-editor");
    this.keyboard = gm.page.keyboard;
  }

  async newPage(name) {
    await press(journalWindow(this.gm), "Add page");
    await expect(this.editor.getByLabel("Text")).toBeFocused();
    await this.editor.getByLabel("Page name").fill(name);
    await this.editor.getByLabel("Text").click();
  }

  /** A string answers a box, a pattern picks from a menu, and true accepts a form as it stands. */
  async step(name, ...answers) {
    const { gm, editor } = this;
    await editor.locator("summary", { hasText: "Story" }).click();
    await editor.getByRole("button", { name: "Insert a step" }).click();
    for (const answer of [new RegExp(`^${name}\\b`), ...answers]) {
      const prompt = await gm.prompt.elementHandle();
      if (answer instanceof RegExp) await gm.prompt.getByRole("button", { name: answer }).first().click();
      else {
        if (answer !== true) await gm.prompt.locator("input").first().fill(answer);
        await this.keyboard.press("Enter");
      }
      await prompt.waitForElementState("hidden");
    }
    await expect(editor.getByLabel("Text")).toBeFocused();
  }

  /** Begins the next item of a list: further in by one, or further out by so many. */
  async item(by = 0) {
    await this.keyboard.press("Enter");
    for (let moved = 0; moved < Math.abs(by); moved++) await this.keyboard.press(by > 0 ? "Tab" : "Shift+Tab");
  }

  /** A quote, and then the start of a list. */
  async opening(words) {
    await this.keyboard.type(`> ${words}\n\n- `);
  }

  async save() {
    await press(this.editor, "Save");
    await expect(this.editor).toBeHidden();
    await expect(journalWindow(this.gm).locator(".jrpg-text-button").first()).toBeVisible();
  }
}
