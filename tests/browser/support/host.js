// Everything that knows the tests are running in the sandbox. The tests themselves use only Foundry's public API.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { readModule, readSystem } from "../../../sandbox/server/packs.js";
import { startSandbox } from "../../../sandbox/server/server.js";
import { DIST, inProject } from "../../../tools/paths.js";
import { gameReady } from "./in-page.js";

const systems = {};
let bundling;
/** A tab keeps files by their address, so one test after another is served from the same port. */
let cachedPort = 0;

/** The suite opens hundreds of pages, and each would otherwise ask for the sandbox's modules one by one. */
async function bundleClient() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry: inProject("sandbox/client/main.js"), formats: ["es"] },
      rolldownOptions: { external: ["dompurify"], output: { keepNames: true } },
    },
  });
  return Object.fromEntries(output.map(({ fileName, isEntry, code }) => [isEntry ? "/main.js" : `/${fileName}`, code]));
}

/**
 * A world's first writer has no former one to wait for. After a reload it waits as usual.
 * The helpers keep the screens small, and this does so in time to spare them loading a title that they won't show.
 */
function joinFirst(prefix) {
  if (sessionStorage.getItem("hasJoined")) return localStorage.removeItem(`${prefix}.handoverMs`);
  localStorage.setItem(`${prefix}.handoverMs`, "0");
  localStorage.setItem(`${prefix}.smallScreen`, "true");
  sessionStorage.setItem("hasJoined", "yes");
}

export class SandboxHost {
  #folder = mkdtempSync(join(tmpdir(), "jrpg-world-"));
  #server;
  #isCached;
  /** The first writer's page, and the script that skips its handover. */
  #firstWriter;

  constructor({ isCached = false } = {}) {
    this.#isCached = isCached;
  }

  /** Starts an empty world, or reopens the same one on another generation. */
  async start(generation, seed, folder = DIST, moduleFolders = []) {
    await this.#server?.close();
    const system = await (systems[folder] ??= readSystem(folder));
    const client = await (bundling ??= bundleClient());
    // A reopened world moves, so that tabs of the old one can't join it.
    const isCached = this.#isCached && !this.#server;
    const modules = await Promise.all(moduleFolders.map(readModule));
    const serving = { system, modules, client, isCached, port: isCached ? cachedPort : 0 };
    this.#server = await startSandbox({ ...serving, worldFolder: this.#folder, generation, seed: seed?.(system) });
    if (isCached) cachedPort = Number(new URL(this.#server.url).port);
  }

  async stop() {
    await this.#server.close();
    rmSync(this.#folder, { recursive: true });
  }

  /** The world as it is stored, before any data model has converted it. */
  saved() {
    return structuredClone(this.#server.world);
  }

  /** How many messages each tab has been sent, for a seat to catch up with. */
  sent() {
    return [...this.#server.sent];
  }

  setLag(ms) {
    this.#server.lag = ms;
  }

  async join(page, user, { noCanvas, hosted, lang = "en" } = {}) {
    const flags = `${noCanvas ? "&noCanvas" : ""}${hosted ? "&hosted" : ""}`;
    const { _id, role } = Object.values(this.#server.world.User).find(({ name }) => name === user);
    if (role > 2 && !this.#firstWriter) {
      this.#firstWriter = { page, script: page.addInitScript(joinFirst, `${_id}:jrpg-basic`) };
      await this.#firstWriter.script;
    }
    await page.goto(`${this.#server.url}/?user=${user}&lang=${lang}${flags}`);
    await page.evaluate(gameReady);
  }

  async forget(page) {
    if (page === this.#firstWriter?.page) await (await this.#firstWriter.script).dispose();
  }

  /** Opens a compendium and returns the entry to drag. */
  async compendiumEntry(page, pack, name) {
    await page.click("#sidebar [data-tab=compendium]");
    await page.click(`[data-pack="jrpg-basic.${pack}"]`);
    await page.click("#sidebar [data-tab=chat]");
    return page.locator(`#compendium-${pack} li[data-uuid]`).filter({ has: page.getByText(name, { exact: true }) });
  }

  async target(page, tokenId) {
    const token = page.locator(`[data-token-id="${tokenId}"]`);
    if (!(await token.getAttribute("class")).includes("targeted")) await token.dispatchEvent("contextmenu");
  }

  /** Selects a token and presses an arrow key ("Up", "Down", "Left" or "Right") for each step. A wall may stop it. */
  async walk(page, tokenName, direction, steps = 1) {
    await page.waitForFunction((name) => canvas.scene?.tokens.getName(name), tokenName);
    await page.evaluate((name) => {
      document.activeElement.blur();
      canvas.scene.tokens.getName(name).object.control();
    }, tokenName);
    for (let step = 0; step < steps; step++) {
      await page.keyboard.press(`Arrow${direction}`);
      // The server answers in order, so this write, which changes nothing, returns once the step has.
      await page.evaluate(() => game.user.update({ flags: {} }, { diff: false, noHook: true }));
    }
  }

  hotbarSlot(page, slot) {
    return page.locator(`#hotbar [data-slot="${slot}"]`);
  }

  async popOutChat(page) {
    await page.getByRole("button", { name: "Pop out" }).click();
    return page.locator("#chat-popout");
  }

  setTheme(page, theme) {
    return page.evaluate((wanted) => {
      for (const name of ["dark", "light"]) document.body.classList.toggle(`theme-${name}`, name === wanted);
    }, theme);
  }
}
