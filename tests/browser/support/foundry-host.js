// Runs the browser tests against a licensed Foundry, in a world that is there to be wiped. See docs/contributing.md.
import { test } from "@playwright/test";

const WORLD = "jrpg-basic-test";
/** Long enough for a token to cross one square. */
const STEP_MS = 400;

/** Leaves the world as a new one is: the party, and the welcome card. */
async function wipe(worldId) {
  if (game.world.id !== worldId)
    throw new Error(`The tests wipe their world, so its id must be ${worldId}, not ${game.world.id}.`);
  const party = game.actors.find(({ type }) => type === "party");
  for (const name of ["combats", "scenes", "actors", "items", "journal", "tables", "macros", "folders", "messages"]) {
    await game[name].documentClass.deleteDocuments(
      game[name].filter((document) => document !== party).map(({ id }) => id),
    );
  }
  await party?.deleteEmbeddedDocuments(
    "Item",
    party.items.map(({ id }) => id),
  );
  await party?.update({ system: CONFIG.Actor.dataModels.party.cleanData({}) });
  for (const setting of game.settings.settings.values()) {
    if (setting.namespace === "jrpg-basic" && setting.name && setting.scope === "world")
      await game.settings.set(setting.namespace, setting.key, setting.default);
  }
  for (const name of ["Player1", "Player2"])
    if (!game.users.getName(name)) await getDocumentClass("User").create({ name });
  if (party) await ChatMessage.implementation.create({ type: "welcome" });
}

const needsSandbox = (what) => test.skip(true, `Only the sandbox can ${what}.`);

export class FoundryHost {
  #started = false;

  constructor(browser, url) {
    this.browser = browser;
    this.url = url.replace(/\/$/, "");
  }

  async start(_generation, seed) {
    if (seed || this.#started) needsSandbox("load another world or generation");
    this.#started = true;
    const page = await this.browser.newPage({ viewport: { width: 1500, height: 900 } });
    await this.join(page, "Gamemaster");
    await page.evaluate(wipe, WORLD);
    await page.close();
  }

  stop() {
    this.#started = false;
  }

  /** Foundry doesn't say what it has sent. */
  sent() {
    return null;
  }

  setLag() {
    needsSandbox("add lag");
  }

  async join(page, user, { noCanvas = false, hosted, lang = "en" } = {}) {
    if (hosted) needsSandbox("serve scripts from another origin");
    await page.addInitScript(
      (settings) => {
        for (const [key, value] of Object.entries(settings)) localStorage.setItem(`core.${key}`, JSON.stringify(value));
      },
      { noCanvas, language: lang },
    );
    await page.goto(`${this.url}/join`);
    if (await page.locator("select[name=userid] option", { hasText: user }).isDisabled())
      needsSandbox("join twice as one user");
    await page.selectOption("select[name=userid]", { label: user });
    await page.click("button[name=join]");
    await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: 60_000 });
    await page.evaluate(async () => {
      foundry.nue.Tour.activeTour?.exit();
      for (const notice of document.querySelectorAll("#notifications .notification")) notice.remove();
      for (const app of foundry.applications.instances.values()) if (app.document === game.user) await app.close();
      ui.sidebar.expand();
    });
  }

  async compendiumEntry(page, pack, name) {
    await page.evaluate((id) => void game.packs.get(id).render(true), `jrpg-basic.${pack}`);
    return page.locator(".compendium-directory .entry-name").getByText(name, { exact: true });
  }

  async target(page, tokenId) {
    await page.waitForFunction((id) => canvas.tokens?.get(id), tokenId);
    await page.evaluate((id) => canvas.tokens.get(id).setTarget(true, { releaseOthers: false }), tokenId);
  }

  async walk(page, tokenName, direction, steps = 1) {
    await page.waitForFunction((name) => canvas.scene?.tokens.getName(name)?.object, tokenName);
    await page.evaluate((name) => {
      document.activeElement.blur();
      canvas.scene.tokens.getName(name).object.control();
    }, tokenName);
    for (let step = 0; step < steps; step++) {
      await page.keyboard.press(`Arrow${direction}`);
      await page.waitForTimeout(STEP_MS);
    }
  }

  hotbarSlot(page, slot) {
    return page.locator(`#hotbar [data-slot="${slot}"]`);
  }

  async popOutChat(page) {
    await page.evaluate(() => void ui.chat.renderPopout());
    return page.locator("#chat-popout");
  }

  setTheme(page, theme) {
    return page.evaluate(async (wanted) => {
      const colorScheme = { applications: wanted, interface: wanted };
      await game.settings.set("core", "uiConfig", { ...game.settings.get("core", "uiConfig"), colorScheme });
    }, theme);
  }
}
