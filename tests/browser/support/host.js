// Everything that knows the tests are running in the sandbox. The tests themselves use only Foundry's public API.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSystem } from "../../../sandbox/server/packs.js";
import { startSandbox } from "../../../sandbox/server/server.js";
import { DIST } from "../../../tools/paths.js";

const systems = {};

export class SandboxHost {
  #folder = mkdtempSync(join(tmpdir(), "jrpg-world-"));
  #server;

  /** Starts an empty world, or reopens the same one on another generation. */
  async start(generation, seed, folder = DIST) {
    await this.#server?.close();
    const system = await (systems[folder] ??= readSystem(folder));
    this.#server = await startSandbox({ system, worldFolder: this.#folder, generation, seed: seed?.(system) });
  }

  async stop() {
    await this.#server.close();
    rmSync(this.#folder, { recursive: true });
  }

  /** The world as it is stored, before any data model has converted it. */
  saved() {
    return structuredClone(this.#server.world);
  }

  setLag(ms) {
    this.#server.lag = ms;
  }

  async join(page, user, { noCanvas, hosted, lang = "en" } = {}) {
    const flags = `${noCanvas ? "&noCanvas" : ""}${hosted ? "&hosted" : ""}`;
    await page.goto(`${this.#server.url}/?user=${user}&lang=${lang}${flags}`);
    await page.waitForFunction(() => globalThis.game?.ready);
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
