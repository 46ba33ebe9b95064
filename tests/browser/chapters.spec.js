import { readSources } from "../../tools/packs/sources.js";
import { chapterOf } from "./support/chapters.js";
import { expect, press, test } from "./support/fixtures.js";

const CHAPTERS = [...readSources().values()].map(({ entry }) => entry).filter(({ chapter }) => chapter);

/** Runs in the page. Presses a button, takes the first way out of any prompt, and says what came of it. */
async function pressInPage(button) {
  const { kind } = button.dataset;
  const pause = () => new Promise((done) => setTimeout(done, 15));
  const [cards, journals] = [game.messages.size, foundry.applications.instances.size];
  const isDone =
    {
      fight: () => game.combat?.started,
      scene: () => game.scenes.active?.tokens.some(({ name }) => name === "Bram"),
      chapter: () => foundry.applications.instances.size > journals,
    }[kind] ?? (() => game.messages.size > cards);
  t.dice(kind === "travel" ? "6/6 ".repeat(30) : "");
  button.click();
  for (const start = performance.now(); !isDone(); await pause()) {
    if (performance.now() - start > 20_000) return `nothing: ${document.querySelector("#notifications")?.textContent}`;
    document.querySelector(".jrpg-prompt [type=submit]")?.click();
  }
  await t.settled(30);
  const made = JSON.stringify(game.messages.contents.slice(1).map(({ system }) => [system.status, system.rows]));
  const foes = game.combat?.combatants.filter(
    ({ actor, hidden, token }) => actor.type === "monster" && !hidden && !token.hidden,
  );
  await game.combat?.delete();
  if (kind === "chapter") await [...foundry.applications.instances.values()].at(-1).close();
  await t.settled(30);

  await ChatMessage.deleteDocuments(game.messages.contents.slice(1).map(({ id }) => id));
  return /refuse/i.test(made) || foes?.length === 0 ? made : "done";
}

for (const { chapter, name, pages } of CHAPTERS) {
  test(`chapter ${chapter} imports alone, and its every link opens and every button works @sweep`, async ({ gm }) => {
    test.slow();
    await gm.sees(() => game.messages.size).toBe(1);
    await gm.run(() => t.import("bram", "Player1", { "system.hp": { value: 500, max: 500 } }));
    await gm.page.click("#sidebar [data-tab=actors]");
    await press(gm.page, "GM tools");
    await gm.choose("Import a chapter");
    await gm.choose(`Chapter ${chapter}: ${name}`);
    await gm.sees(() => game.journal.size).toBe(1);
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
    // What has been settled can't be fought, and a quest that has ended has no steps left.
    const endings = await buttons.evaluateAll((all) =>
      all.map(
        ({ dataset: { kind, written } }) =>
          kind === "treasure" || (kind === "quest" && /: (done|failed)$/.test(written)),
      ),
    );
    const all = await buttons.all();
    for (const button of [...all.filter((_, at) => !endings[at]), ...all.filter((_, at) => endings[at])]) {
      const [label, outcome] = [await button.textContent(), await button.evaluate(pressInPage)];
      expect(outcome, label).toBe("done");
    }
    expect(
      await gm.run(() =>
        game.actors
          .filter(({ type, system }) => type === "quest" && system.stage === "active")
          .map((quest) => quest.name),
      ),
    ).toEqual([]);
  });
}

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
