// A tab that has run the system before has its files fetched and compiled, which halves the work of joining.
const spareTabs = [];

/**
 * Playwright has Chromium report every request and socket message, which is a tenth of a test's work, and it has no
 * public switch for that. A failed request shows in the console either way. Only `route` needs the reports.
 */
export function reportRequests(page, isWanted) {
  const devTools = page._connection.toImpl(page).delegate._mainFrameSession._client;
  return devTools.send(isWanted ? "Network.enable" : "Network.disable");
}

/** Runs in each page. Layout, styles, focus, clicks and animations go on, and only the pixels are skipped. */
function stopPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets.push(sheet);
}

/** Lends a test its tabs, each in a context of its own, and takes them back with nothing of that test left in them. */
export class Tabs {
  #lent = [];

  /** Thrifty tabs are lent again, paint nothing and report no requests. */
  constructor(browser, viewport, isThrifty) {
    Object.assign(this, { browser, viewport, isThrifty });
  }

  async open({ locale, device }) {
    const isReusable = this.isThrifty && !locale && !device;
    const spare = isReusable ? spareTabs.pop() : undefined;
    const page = spare ?? (await this.#newTab({ locale, ...device }));
    await spare?.setViewportSize(this.viewport);
    if (this.isThrifty) await reportRequests(page, false);
    this.#lent.push({ page, isReusable });
    return page;
  }

  async #newTab(options) {
    const context = await this.browser.newContext({ viewport: this.viewport, ...options });
    if (this.isThrifty) await context.addInitScript(stopPainting);
    return context.newPage();
  }

  /** `forget` removes whatever the host has added to a page. */
  takeBack(forget) {
    return Promise.all(
      this.#lent.map(async ({ page, isReusable }) => {
        if (!isReusable || page.isClosed()) return page.context().close();
        await forget(page);
        await wipe(page);
        return spareTabs.push(page);
      }),
    );
  }
}

async function wipe(page) {
  const context = page.context();
  page.removeAllListeners();
  await Promise.all([
    context.unrouteAll({ behavior: "ignoreErrors" }),
    context.clearPermissions(),
    page.emulateMedia({ reducedMotion: "no-preference" }),
    page.mouse.move(0, 0),
    // Cleared as the page goes, so that nothing still running can store more.
    page.evaluate(() =>
      addEventListener("pagehide", () => [localStorage, sessionStorage].forEach((kept) => kept.clear())),
    ),
  ]);
  await page.goto("about:blank");
}
