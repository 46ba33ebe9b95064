import AxeBuilder from "@axe-core/playwright";
import { expect, press, skirmish, test } from "./support/fixtures.js";

/** axe can't measure contrast on a gradient, so each of its two ends is tried as a flat colour. */
async function violations({ page }) {
  const found = [];
  for (const end of ["top", "bottom"]) {
    const flat = `.jrpg-panel, .jrpg-message, .jrpg-page, .jrpg-tabs { background: var(--jrpg-${end}) !important } .window-content::before { display: none }`;
    const style = await page.addStyleTag({ content: flat });
    const results = await new AxeBuilder({ page })
      .include(".jrpg .window-content, .jrpg .message-content")
      .exclude("prose-mirror button")
      .disableRules(["region"])
      .analyze();
    found.push(...results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)));
    await style.evaluate((element) => element.remove());
  }
  return found;
}

for (const theme of ["dark", "light"]) {
  test(`sheets, prompts and cards pass axe in the ${theme} theme`, async ({ gm, host }) => {
    await skirmish(gm);
    await host.setTheme(gm.page, theme);
    await gm.run(async () => {
      await t.give("Maro", "wand");
      await t.use("Maro", "blaze", ["Slime A"]);
      await t.actor("Maro").rollSkill("climb");
    });
    const sheet = await gm.sheet("Maro");
    for (const tab of ["Actions", "Features", "Edit"]) {
      await press(sheet, tab);
      expect(await violations(gm)).toEqual([]);
    }
    await sheet.getByRole("button", { name: /^Climb/ }).click({ modifiers: ["Shift"] });
    // One window may be themed against the rest.
    await sheet.evaluate(
      (element, other) => element.classList.add("themed", `theme-${other}`),
      theme === "dark" ? "light" : "dark",
    );
    expect(await violations(gm)).toEqual([]);
  });
}
