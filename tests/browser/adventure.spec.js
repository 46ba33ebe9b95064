import { figure, screenOf, wantScreens, win } from "./support/battle.js";
import { chapterOf } from "./support/chapters.js";
import { expect, HELD, partyTask, press, row, test, windowNamed } from "./support/fixtures.js";

const CHAPTER = "Heart of the Hollow Star";

test("a new GM and two players go from the welcome card to the boss and back to town @sweep", async ({
  gm,
  p1,
  p2,
}) => {
  test.slow();
  const players = { Player1: p1, Player2: p2 };
  const shut = () =>
    gm.run(
      (name) =>
        game.journal
          .getName(name)
          .sheet.close()
          .then(() => null),
      CHAPTER,
    );
  /** Presses the chapter's buttons in turn. A number picks one of the ways round a fight. */
  async function play(...names) {
    const journal = await chapterOf(gm, CHAPTER);
    // The list of pages has buttons too, and a room may share its name with its fight.
    const buttons = journal.locator(".jrpg-text-button");
    for (const name of names) {
      const button =
        typeof name === "number"
          ? journal.getByText("Settled without a fight").and(buttons).nth(name)
          : journal
              .getByRole("button", { name, exact: typeof name === "string" })
              .and(buttons)
              .first();
      await button.click(HELD);
      await gm.settled();
    }
    await shut();
  }

  await press(gm.card, "Import the first chapter");
  await expect(gm.page.getByText("Start here")).toBeVisible();
  for (const seat of [gm, p1]) await expect(seat.cards).toHaveCount(1);
  for (const seat of [p1, p2]) {
    await press(seat.cards.first(), "Create a character");
    const creator = windowNamed(seat, "Create a character");
    await press(creator, "Random");
    await press(creator, "Finish");
    await expect(seat.page.locator(".jrpg-sheet")).toBeVisible();
    await seat.closeWindows();
    await seat.run(() => game.settings.set("jrpg-basic", "motion", "fast"));
  }
  await shut();
  await press(gm.cards.first(), "Open the party sheet");
  await press(windowNamed(gm, "The Party"), "Start session");
  await gm.choose("OK");
  await gm.settled();
  await gm.closeWindows();
  // Two heroes are too few, so they are made strong.
  await gm.run(async () => {
    for (const hero of game.actors.filter(({ type }) => type === "character"))
      await hero.update({ "system.hp": { value: 40, max: 40 }, "system.abilities": { str: 9, dex: 9 } });
  });
  await wantScreens(gm, p1, p2);

  await play(/^Odile Tallow: “Our spring/);
  await expect(p1.page.locator(".jrpg-dialogue.is-typed")).toContainText("Bring her home");
  await press(p1.page.locator(".jrpg-dialogue"), "We'll go");
  await play("New quest: Cool the Well", /^New quest: The Lamp/, "Travel to Hollow Star", /^Activate the map/);
  await p2
    .sees(() => canvas.tokens.placeables.length > 0 && game.scenes.active.tokens.filter(({ hidden }) => !hidden).length)
    .toBe(3);
  const hero = await p2.run(() => game.scenes.active.tokens.find(({ isOwner }) => isOwner).id);
  await expect(p2.page.locator(`[data-token-id="${hero}"]`)).toBeInViewport();
  expect(await p2.page.locator("body").innerHTML()).not.toMatch(/Coffer|Hatchling|Slime|Handsome/);
  await partyTask(gm, await gm.sheet("The Party"), "Dungeon turn");
  await gm.settled();
  await gm.closeWindows();

  await play(/^Treasure: Torch/, /Cellar Jellies$/);
  await expect(figure(p1, "Slime C")).toBeVisible();
  await expect(gm.cards.filter({ hasText: "Cellar Jellies" }).locator(".jrpg-verdict")).toHaveText(["Meets Slime × 3"]);
  await win(gm, players);
  await play(
    1,
    /^Treasure: Prospector/,
    2,
    /^Treasure: Singers/,
    3,
    /^Treasure: Plain/,
    "Done: Find Pim",
    4,
    /The Cradle$/,
  );
  for (const seat of [gm, p1, p2]) {
    await expect(seat.page.locator(".jrpg-dialogue.is-typed")).toContainText("screams for joy");
    await press(seat.page.locator(".jrpg-dialogue"), "Go on");
    await expect(screenOf(seat)).toContainText("screams for joy");
  }
  await win(gm, players);
  await expect(screenOf(p1)).toHaveCount(0);
  await play(/^Hrim: /);
  await expect(p1.page.locator(".jrpg-dialogue img")).toHaveAttribute("src", /sprites\/.*png$/);
  for (const seat of [gm, p1, p2]) await press(seat.page.locator(".jrpg-dialogue.is-typed"), "Go on");
  await play(
    "Treasure: Hrim",
    /^Treasure: Cantor/,
    "Travel to Emberwick",
    /completed: Cool the Well/i,
    /completed: The Lamp/i,
  );

  const party = await gm.sheet("The Party");
  await partyTask(gm, party, "Split the purse");
  await partyTask(gm, party, "End session");
  await gm.choose("OK");
  await expect(p1.card).toContainText(
    /Beaten: Slime × 3, Pyre Hatchling.*completed: Cool the Well, The Lamplighter's Girl/s,
  );
  await p1.sees(() => game.user.character.system.xp).toBeGreaterThan(2000);
  await press(p1.cards.first(), "Open the party sheet");
  const theirs = windowNamed(p1, "The Party");
  await press(theirs, "Stash");
  for (const name of ["Brass Key", "Star Chart", "Hrim"]) await expect(row(theirs, name)).toBeVisible();
  await press(theirs, "Shop");
  await press(windowNamed(p1, "Emberwick"), /^Buy: Torch/);
  await expect(p1.card).toContainText("Buys Torch");
  await gm.closeWindows();
  await play("Chapter 2: The Three Red Circles");
  await expect(gm.page.getByRole("heading", { name: "The three craters" })).toBeVisible();
});
