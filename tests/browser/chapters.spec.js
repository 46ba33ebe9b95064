import { readSources } from "../../tools/packs/sources.js";
import { chapterOf } from "./support/chapters.js";
import { expect, press, test } from "./support/fixtures.js";

const CHAPTERS = [...readSources().values()].map(({ entry }) => entry).filter(({ chapter }) => chapter);

for (const { chapter, name, pages } of CHAPTERS) {
  test(`chapter ${chapter} imports alone, and its every link opens and every button can be read @sweep`, async ({
    gm,
  }) => {
    test.slow();
    await gm.sees(() => game.messages.size).toBe(1);
    await gm.run(() => t.import("bram", "Player1", { "system.hp": { value: 500, max: 500 } }));
    await gm.page.click("#sidebar [data-tab=actors]");
    await press(gm.page, "GM tools");
    await gm.choose("Import a chapter");
    await gm.choose(`Chapter ${chapter}: ${name}`);
    await gm.sees((wanted) => Boolean(game.journal.getName(wanted)), name).toBe(true);
    await gm.settled();
    await gm.page.click("#sidebar [data-tab=combat]");
    const journal = await chapterOf(gm, name);
    const buttons = journal.locator(".jrpg-text-button");
    await expect(buttons).toHaveCount(
      pages
        .map(({ text }) => text)
        .join()
        .split("[[/").length - 1,
    );
    await expect(journal).not.toContainText(/\[\[|@\[|@UUID|Compendium\.|deleted/i);

    const unopened = await journal.locator(".content-link").evaluateAll(async (links) => {
      const failed = [];
      for (const uuid of new Set(links.map(({ dataset }) => dataset.uuid))) {
        const sheet = await (await fromUuid(uuid))?.sheet.render(true);
        if (!sheet?.element.textContent.trim()) failed.push(uuid);
        await sheet?.close();
      }
      return failed;
    });
    expect(unopened).toEqual([]);
  });
}

test("once all are imported, Check this journal finds nothing in any chapter @sweep", async ({ gm }) => {
  test.slow();
  await gm.run(async (count) => {
    for (let chapter = 1; chapter <= count; chapter++) await game.system.api.importAdventure(chapter);
  }, CHAPTERS.length);
  for (const { name } of CHAPTERS) {
    await press(await chapterOf(gm, name), "Check this journal");
    await expect(gm.page.locator(".jrpg-window")).toContainText("Nothing is wrong.");
    await gm.run(() =>
      Promise.all([...foundry.applications.instances.values()].map((app) => app.close())).then(() => null),
    );
  }
});

test("importing again adds only what is missing, and two imports at once make one of each @both", async ({ join }) => {
  const p1 = await join("Player1");
  // An eager GM imports before the new world has its party.
  const gm = await join("Gamemaster", { early: true });
  await gm.run(() => Promise.all([1, 2, 2].map(game.system.api.importAdventure)).then(() => null));
  const everything = () =>
    ["actors", "scenes", "journal", "folders"].map((name) => game[name].map((one) => one.toObject()));
  await gm.run(async () => {
    await t.actor("Emberwick").update({ name: "Wickham", "system.x": 5 });
    await t.actor("Cellar Jellies").update({ "system.gold": 99 });
    await game.journal.contents[0].pages.contents[0].update({ "text.content": "<p>Mine</p>" });
    await game.scenes.contents[0].tokens.contents[0].delete();
    await t.party().update({ "system.map": "icons/svg/mine.svg", "system.town": t.actor("Highglass").uuid });
    await t.settled();
  });
  expect(await gm.run(() => t.actor("Highglass").items.map(({ name }) => name))).toEqual(
    expect.arrayContaining(["Steel Bow", "Torch"]),
  );
  const before = await gm.run(everything);
  await gm.run(async () => {
    await t.actor("Hob Merrily").delete();
    for (const chapter of [1, 2]) await game.system.api.importAdventure(chapter);
  });
  const sorted = (lists) => lists.map((list) => list.toSorted((a, b) => a._id.localeCompare(b._id)));
  expect(sorted(await gm.run(everything))).toEqual(sorted(before));
  await expect(gm.run(() => game.system.api.importAdventure(7))).rejects.toThrow("There is no chapter 7");
  await p1
    .sees(() =>
      game.actors
        .filter(({ visible }) => visible)
        .map(({ name }) => name)
        .sort(),
    )
    .toEqual(["Highglass", "Stiltmarket", "The Party", "Wickham"]);
});
