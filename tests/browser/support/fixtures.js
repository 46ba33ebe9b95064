import { test as base, expect } from "@playwright/test";
import { FoundryHost } from "./foundry-host.js";
import { SandboxHost } from "./host.js";
import { gameReady, installHelpers } from "./in-page.js";
import { reportRequests, Tabs } from "./tabs.js";

export { expect };

/** People hold a mouse button for long enough that a redraw can come between press and release. */
export const HELD = { delay: 100 };

/** Just under an assertion's time, so that what the page threw is what gets reported. */
const READ_MS = 9500;

/** One user's browser tab. */
class Seat {
  constructor(page, host, problems) {
    this.problems = problems;
    this.page = page;
    this.host = host;
  }

  /**
   * Runs code in the page, once it has handled all that the server has sent, and so all that another seat has seen.
   * Documents don't cross the boundary, so each comes back as its UUID.
   */
  run(code, argument) {
    return this.page.evaluate(
      async ([source, value, sent]) => {
        if (sent) await globalThis.sandbox.catchUp(sent);
        const result = await (0, eval)(`(${source})`)(value);
        return result?.documentName ? result.uuid : result;
      },
      [code.toString(), argument, this.host.sent()],
    );
  }

  /** Polls, since another user's write takes a moment to arrive. Until it has, the code may also throw. */
  sees(code, argument) {
    const intervals = [25, 50, 100, 250];
    const read = async () => {
      let value;
      await expect(async () => (value = await this.run(code, argument))).toPass({ intervals, timeout: READ_MS });
      return value;
    };
    return expect.poll(read, { intervals });
  }

  dice(faces) {
    return this.run((script) => t.dice(script), faces);
  }

  /** Opens an actor's sheet, or the sheet of one of its items. */
  async sheet(actor, item) {
    await this.sees((name) => Boolean(t.actor(name)), actor).toBe(true);
    const id = await this.run(
      async ([name, identifier]) =>
        (await (identifier ? t.item(name, identifier) : t.actor(name)).sheet.render(true)).id,
      [actor, item],
    );
    return this.page.locator(`[id="${id}"]`);
  }

  closeWindows() {
    return this.run(() =>
      Promise.all(
        [...foundry.applications.instances.values()]
          .filter((app) => app.element?.matches(".jrpg"))
          .map((app) => app.close()),
      ).then(() => null),
    );
  }

  async target(name) {
    await this.sees((token) => Boolean(t.token(token)), name).toBe(true);
    await this.host.target(this.page, await this.run((token) => t.token(token).id, name));
  }

  get cards() {
    return this.page.locator("#chat .jrpg-message");
  }

  get card() {
    return this.cards.last();
  }

  /** Waits first, since an action may bring on another card, such as a victory, which is then the last. */
  async undo(card = this.card) {
    await this.settled();
    await press(card, "Undo");
  }

  get prompt() {
    return this.page.locator(".jrpg-prompt");
  }

  choose(name) {
    return this.prompt.getByRole("button", { name }).first().click(HELD);
  }

  async warned(words) {
    await expect(this.page.locator("#notifications .notification").filter({ hasText: words }).first()).toBeVisible();
    await this.page.evaluate(() => document.querySelector("#notifications").replaceChildren());
  }

  /** Waits for an error in the console, which then doesn't fail the test. */
  async logged(pattern) {
    await expect.poll(() => this.problems.filter((problem) => pattern.test(problem))).not.toEqual([]);
    this.problems.splice(0, Infinity, ...this.problems.filter((problem) => !pattern.test(problem)));
  }

  /** Answers in the server's place, for this tab and its workers. Gives a function that stops doing so. */
  async intercept(address, answer) {
    const context = this.page.context();
    await reportRequests(this.page, true);
    await context.route(address, answer);
    return () => context.unroute(address);
  }

  /** Waits until the writer has nothing left to do, as far as this user can tell. */
  async settled() {
    await this.run(() => t.settled());
  }

  /** Closes the tab between commits. One that is cut short locks its actors until a GM returns. */
  async leave() {
    await this.settled();
    await this.page.close();
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(gameReady);
    await this.page.evaluate(installHelpers);
  }
}

export const windowNamed = (seat, name) =>
  seat.page.locator(".jrpg-window").filter({ has: seat.page.locator(".window-title", { hasText: name }) });

export const press = (within, name) =>
  within
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click(HELD);

/** Presses one of the party's tasks: on its sheet if it fits where the party is, or else under More. */
export async function partyTask(seat, sheet, name) {
  await expect(sheet.locator(".jrpg-side")).toBeVisible();
  await seat.settled();
  if (await sheet.locator(".jrpg-side").getByRole("button", { name, exact: true }).count()) return press(sheet, name);
  await press(sheet, "More…");
  await seat.choose(name);
}

/** Opens a rich text editor, which takes the cursor once it has loaded. */
export async function startEditing(editor) {
  await press(editor, "Edit");
  await expect(editor.getByRole("textbox")).toBeFocused();
}

/** Unfolds a part of an Edit tab, such as Advanced. */
export const unfold = (sheet, name) => sheet.locator("summary:visible", { hasText: name }).first().click(HELD);

export const row = (sheet, name) =>
  sheet.locator(".jrpg-page:visible .jrpg-row").filter({ has: sheet.page().getByText(name, { exact: true }) });

export const field = (within, name) => within.locator(`input[name="${name}"]:visible`).first();

/** Types over a field, and leaves the cursor in it. */
export async function typeInto(within, name, text) {
  const { keyboard } = within.page();
  await field(within, name).click(HELD);
  await keyboard.press("ControlOrMeta+a");
  await (text ? keyboard.type(text) : keyboard.press("Delete"));
}

/** Types over a field and moves on: with Tab, or with Enter in a prompt. */
export async function type(within, name, text) {
  await typeInto(within, name, text);
  const inPrompt = await field(within, name).evaluate((input) => input.closest(".jrpg-prompt") !== null);
  await within.page().keyboard.press(inPrompt ? "Enter" : "Tab");
  await pause(within);
}

/** Long enough for a redraw to land in the middle of what someone is doing. */
export const pause = (within, ms = 60) => within.page().waitForTimeout(ms);

export const test = base.extend({
  generation: [14, { option: true }],
  seed: [null, { option: true }],
  foundryUrl: ["", { option: true }],
  isThrifty: [false, { option: true }],

  host: async ({ generation, seed, foundryUrl, isThrifty, browser }, use) => {
    const host = foundryUrl ? new FoundryHost(browser, foundryUrl) : new SandboxHost({ isCached: isThrifty });
    await host.start(generation, seed?.world);
    await use(host);
    await host.stop();
  },

  /**
   * Joins as a user. Any console error or warning on any client fails the test.
   * Unless `early`, a GM waits for a new world's party and welcome card, which would otherwise land in mid-test.
   */
  join: async ({ host, browser, viewport, isThrifty }, use) => {
    const tabs = new Tabs(browser, viewport, isThrifty);
    const problems = [];
    await use(async (user, { locale, device, early, ...options } = {}) => {
      const page = await tabs.open({ locale, device });
      page.on("pageerror", (error) => problems.push(`${user}: ${error.stack}`));
      page.on(
        "console",
        (message) =>
          ["error", "warning"].includes(message.type()) &&
          problems.push(`${user}: ${message.text()} ${message.location().url}`),
      );
      await host.join(page, user, options);
      await page.evaluate(installHelpers);
      const seat = new Seat(page, host, problems);
      if (!early) await seat.sees(() => !game.user.isGM || t.isFounded()).toBe(true);
      return seat;
    });
    const seen = [...problems];
    await tabs.takeBack((page) => host.forget(page));
    expect(seen).toEqual([]);
  },

  gm: async ({ join }, use) => use(await join("Gamemaster")),
  p1: async ({ join }, use) => use(await join("Player1")),
  p2: async ({ join }, use) => use(await join("Player2")),
});

/** Runs in the page, and gives what it has made. */
async function makeSkirmish() {
  for (const [hero, owner] of [
    ["maro", "Player1"],
    ["bram", "Player1"],
    ["sela", "Player2"],
  ]) {
    await t.place(await t.import(hero, owner, { "system.hp": { value: 10, max: 10 } }));
  }
  // Two loose copies of the spell in each mage's wand, for the tests that burn, stack and set crystals.
  for (const [mage, spell] of [
    ["Maro", "blaze"],
    ["Sela", "cure"],
  ]) {
    const loose = t.actor(mage).items.filter(({ type, system }) => type === "crystal" && !system.holder);
    await t.actor(mage).deleteEmbeddedDocuments(
      "Item",
      loose.map(({ id }) => id),
    );
    await t.give(mage, spell, { quantity: 2 });
  }
  const slime = await t.import("slime");
  for (const letter of "ABC") await t.place(slime, { name: `Slime ${letter}`, hp: 10 });
  const actors = game.actors.filter(({ type }) => type !== "party");
  return { actors: actors.map((actor) => actor.toObject()), scene: game.scenes.active.toObject() };
}

/** Runs in the page. Two writes restore what took twenty to make. */
async function restoreSkirmish({ actors, scene }) {
  await Actor.implementation.createDocuments(actors, { keepId: true });
  await Scene.create(scene, { keepId: true });
}

/** By generation. */
const savedSkirmishes = {};

/** Maro and Bram for Player1, Sela for Player2, and three unlinked slimes with 10 HP each. */
export async function skirmish(gm, ...others) {
  await gm.sees(() => game.messages.size).toBe(1);
  const { generation, isEmpty } = await gm.run(async () => {
    await game.messages.contents[0].delete();
    return { generation: game.release.generation, isEmpty: game.actors.size === 1 && !game.scenes.size };
  });
  if (!isEmpty) await gm.run(makeSkirmish);
  else if (savedSkirmishes[generation]) await gm.run(restoreSkirmish, savedSkirmishes[generation]);
  else savedSkirmishes[generation] = await gm.run(makeSkirmish);
  await gm.run(() => t.reseed());
  for (const seat of others) await seat.sees(() => t.actor("Slime C")?.system.hp.max).toBe(10);
}
