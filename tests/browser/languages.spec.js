import { expect, test } from "./support/fixtures.js";
import { visitEveryWindow } from "./support/windows.js";

/** Panels that scroll sideways, and labels that spill out of their controls. */
const overflowing = () =>
  [
    ...document.querySelectorAll(
      ".jrpg :is(.jrpg-panel, .jrpg-page, .jrpg-tabs, .jrpg-button, .jrpg-tile, .jrpg-ability, .jrpg-chance, .jrpg-gauge)",
    ),
  ]
    .filter((element) => element.checkVisibility() && element.scrollWidth > element.clientWidth + 1)
    .map(({ className, textContent }) => `${className}: ${textContent.trim().replace(/\s+/g, " ").slice(0, 60)}`);

for (const lang of ["de", "es", "ja"]) {
  test(`the interface fits in ${lang} @sweep`, async ({ join }) => {
    const gm = await join("Gamemaster", { lang });
    const found = [];
    await visitEveryWindow(gm, async (name) =>
      found.push(...(await gm.run(overflowing)).map((fault) => `${name}: ${fault}`)),
    );
    expect(found).toEqual([]);
  });
}
