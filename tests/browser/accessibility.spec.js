import AxeBuilder from "@axe-core/playwright";
import { expect, press, skirmish, test } from "./support/fixtures.js";
import { visitEveryWindow } from "./support/windows.js";

/** axe can't measure contrast on a gradient, so each of its two ends is tried as a flat colour. */
async function violations({ page }, isOnlyContrast = false) {
  const found = [];
  for (const end of ["top", "bottom"]) {
    const flat = `.jrpg-panel:not(.jrpg-stage), .jrpg-message, .jrpg-page, .jrpg-tabs { background: var(--jrpg-${end}) !important } .window-content::before { display: none }`;
    const style = await page.addStyleTag({ content: flat });
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .include(".jrpg .window-content, .jrpg .message-content, .jrpg-tour")
      .exclude("prose-mirror button");
    const results = await (
      end === "top" && !isOnlyContrast ? axe.disableRules(["region"]) : axe.withRules(["color-contrast"])
    ).analyze();
    found.push(...results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)));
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

test("every window and card passes axe and shows focus, in both themes", async ({ gm, host }) => {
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

for (const theme of ["dark", "light"]) {
  test(`a window themed against a ${theme} interface keeps its contrast`, async ({ gm, host }) => {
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
