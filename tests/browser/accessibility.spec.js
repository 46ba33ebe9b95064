import axe from "axe-core";
import { expect, press, skirmish, test } from "./support/fixtures.js";
import { visitEveryWindow } from "./support/windows.js";

// axe passes over the contrast of a page that isn't painted.
test.use({ isThrifty: false });

/** axe can't measure contrast on a gradient, so each of its two ends is tried as a flat colour. */
async function violations({ page }, isOnlyContrast = false) {
  // Loading axe takes longer than most of its runs, so each page gets it once.
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const found = [];
  for (const end of ["top", "bottom"]) {
    const flat = `.jrpg-panel:not(.jrpg-stage), .jrpg-message, .jrpg-page, .jrpg-tabs { background: var(--jrpg-${end}) !important } .window-content::before { display: none }`;
    const style = await page.addStyleTag({ content: flat });
    const rules =
      end === "top" && !isOnlyContrast ? { rules: { region: { enabled: false } } } : { runOnly: ["color-contrast"] };
    const faults = await page.evaluate(async (options) => {
      const { violations } = await globalThis.axe.run(
        { include: [".jrpg .window-content, .jrpg .message-content, .jrpg-tour"], exclude: ["prose-mirror button"] },
        { ...options, resultTypes: ["violations"] },
      );
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, rules);
    found.push(...faults);
    await style.evaluate((element) => element.remove());
  }
  return found;
}

/** The controls that a keyboard can't reach, or that show nothing when it does. */
function unreachable() {
  const controls = [
    ...document.querySelectorAll(
      ".jrpg :is(.window-content, .message-content) :is([data-action], input, select, textarea)",
    ),
  ];
  const look = (control) =>
    [getComputedStyle(control), getComputedStyle(control, "::before")]
      .map((style) => `${style.outlineStyle} ${style.visibility} ${style.content}`)
      .join();
  return controls
    .filter((control) => control.checkVisibility() && !control.disabled && !control.closest("prose-mirror"))
    .filter((control) => {
      document.activeElement.blur();
      const before = look(control);
      control.focus({ focusVisible: true, preventScroll: true });
      return control.tabIndex < 0 || document.activeElement !== control || look(control) === before;
    })
    .map(({ outerHTML }) => `focus: ${outerHTML.slice(0, 150)}`);
}

test("every window and card passes axe and shows focus, in both themes @sweep", async ({ gm, host }) => {
  test.slow();
  const found = [];
  await visitEveryWindow(gm, async (name) => {
    await gm.page.mouse.move(0, 0);
    await gm.page.keyboard.press("Control");
    for (const theme of ["light", "dark"]) {
      await host.setTheme(gm.page, theme);
      // A theme changes only colours.
      const faults = [...(await violations(gm, theme === "light")), ...(await gm.run(unreachable))];
      found.push(...faults.map((fault) => `${name}, ${theme}: ${fault}`));
    }
  });
  expect(found).toEqual([]);
});

test("the check finds faint text and a nameless button", async ({ gm }) => {
  await gm.card.locator(".message-content").evaluate((card) => {
    card.insertAdjacentHTML("beforeend", `<p style="color: var(--jrpg-top)">Faint words</p><button></button>`);
  });
  expect((await violations(gm)).join()).toMatch(/button-name.*color-contrast/s);
});

for (const theme of ["dark", "light"]) {
  test(`a window themed against a ${theme} interface keeps its contrast @sweep`, async ({ gm, host }) => {
    await skirmish(gm);
    await host.setTheme(gm.page, theme);
    const sheet = await gm.sheet("Maro");
    await sheet.evaluate(
      (element, other) => element.classList.add("themed", `theme-${other}`),
      theme === "dark" ? "light" : "dark",
    );
    expect(await violations(gm)).toEqual([]);
  });
}

test("the tour walks through the character sheet by keyboard, and survives a redraw", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  const sheet = await p1.sheet("Maro");
  await press(sheet, "Show me around");
  await expect(sheet.locator(".jrpg-tour")).toContainText("Hit points");
  await gm.run(() => t.actor("Maro").applyDamage(1));
  for (const words of ["Click an ability", "one d6", "Target a foe", "these tabs"]) {
    await p1.page.keyboard.press("Enter");
    await expect(sheet.locator(".jrpg-tour")).toContainText(words);
  }
  await p1.page.keyboard.press("Enter");
  await expect(sheet.locator(".jrpg-tour")).toHaveCount(0);
});
