import { press, test } from "../tests/browser/support/fixtures.js";
import { median, report } from "./report.js";

/** Runs in the page. Times each search from its keystroke to the rows being laid out. */
async function timeSearches() {
  const window = document.querySelector(".jrpg-catalogue");
  const box = window.querySelector("[type=search]");
  const times = [];
  for (let search = 0; search < 21; search++) {
    const words = search % 2 ? "odd" : "even";
    const start = performance.now();
    box.value = words;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    while (!window.querySelector(".jrpg-row").textContent.includes(words))
      await new Promise((done) => setTimeout(done));
    window.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

test("catalogue", async ({ gm }) => {
  const times = [];
  for (const size of [500, 5000]) {
    await gm.run(async (wanted) => {
      const listed = game.packs.contents.flatMap(({ index }) => index.contents);
      const bundled = listed.filter(
        ({ type }) => type === "monster" || (type in CONFIG.Item.dataModels && type !== "technique"),
      );
      const items = Array.from({ length: wanted - bundled.length - game.items.size }, (_, at) => ({
        name: `Blade ${at % 2 ? "odd" : "even"} ${at}`,
        type: "weapon",
      }));
      await Item.implementation.createDocuments(items);
    }, size);
    await gm.page.click("#sidebar [data-tab=actors]");
    await press(gm.page, "GM tools");
    await gm.choose("Catalogue");
    await gm.page.locator(".jrpg-catalogue .jrpg-row").first().waitFor();
    times.push(median(await gm.run(timeSearches)));
    await gm.closeWindows();
  }
  const [small, large] = times.map(Math.round);
  report(
    "filtering the catalogue, 5,000 entries against 500",
    `${large} ms / ${small} ms = ${(large / small).toFixed(2)}`,
    "at most 3",
  );
});
