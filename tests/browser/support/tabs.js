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

/** Lends a test its tabs, each in a context of its own, and takes them back with nothing of that test left in them. */
export class Tabs {
  #lent = [];

  constructor(browser, viewport, mayReuse) {
    Object.assign(this, { browser, viewport, mayReuse });
  }

  async open({ locale, device }) {
    const { browser, viewport } = this;
    const isReusable = this.mayReuse && !locale && !device;
    const spare = isReusable ? spareTabs.pop() : undefined;
    const page = spare ?? (await (await browser.newContext({ viewport, locale, ...device })).newPage());
    await spare?.setViewportSize(viewport);
    if (this.mayReuse) await reportRequests(page, false);
    this.#lent.push({ page, isReusable });
    return page;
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
