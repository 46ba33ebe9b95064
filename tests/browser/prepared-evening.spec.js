import { figure, screenOf, wantScreens, win } from "./support/battle.js";
import { expect, HELD, partyTask, press, row, test, type, windowNamed } from "./support/fixtures.js";
import { addFromCatalogue } from "./support/growth.js";

async function prepare(gm, kind, name) {
  await gm.closeWindows();
  await gm.page.click("#sidebar [data-tab=actors]");
  await press(gm.page, "Prepare");
  await gm.choose(new RegExp(`^${kind}`));
  await type(gm.prompt, "words", name);
  return windowNamed(gm, name).and(gm.page.locator(".jrpg-sheet"));
}

async function open(seat, name) {
  await seat.closeWindows();
  await seat.page.click("#sidebar [data-tab=actors]");
  await seat.page.locator("#sidebar .entry-name:visible", { hasText: name }).first().click();
  await seat.page.click("#sidebar [data-tab=chat]");
  return windowNamed(seat, name).last();
}

const cardWith = (seat, words) => seat.cards.filter({ hasText: words }).last();

test("a GM prepares an evening by clicks, and plays it with two players @sweep @both", async ({ gm, p1, p2, host }) => {
  test.setTimeout(300_000);
  await gm.sees(() => game.messages.size).toBe(1);
  await gm.run(async () => {
    const sturdy = { "system.hp": { value: 30, max: 30 }, "system.abilities.str": 3 };
    await t.import("wren", "Player1", sturdy);
    await t.import("sela", "Player2", sturdy);
  });
  for (const seat of [gm, p1, p2]) await seat.run(() => game.settings.set("jrpg-basic", "motion", "fast"));

  await test.step("prepare", async () => {
    let sheet = await prepare(gm, "Town", "Millbrook");
    await press(sheet, "Show to the players");
    await press(sheet, "Edit");
    await sheet.getByRole("checkbox", { name: "Inn" }).click(HELD);

    sheet = await prepare(gm, "Dungeon", "Frozen Mill");
    await press(sheet, "Add a road");
    await gm.choose("Millbrook");
    await type(sheet, "system.roads.0.days", "2");
    await press(sheet, "Edit");
    await type(sheet, "system.roads.0.odds", "0");
    await press(sheet, /^Backdrop/);
    await gm.choose(/^Ice/);

    sheet = await prepare(gm, "NPC", "Miller <b>Oda</b>");
    await press(sheet, "Add a line");
    await gm.prompt.getByLabel("Words").fill("My wheel is <i>frozen</i>. Will you look?");
    await type(gm.prompt, "choices", "Gladly | For a price");
    await press(sheet, "Add a quest");
    await type(gm.prompt, "words", "Free the Wheel");
    sheet = windowNamed(gm, "Free the Wheel");
    for (const step of ["Reach the mill", "Beat the Frost King"]) {
      await press(sheet, "Add a step");
      await type(gm.prompt, "words", step);
    }
    await type(sheet, "system.gold", "100");
    await press(sheet, "Edit");
    await press(sheet, /^Unlocks a class/);
    await gm.choose("Dragoon");

    sheet = await prepare(gm, "Chest", "Flour Bin");
    await type(sheet, "system.gold", "40");
    await press(sheet, "Add an item");
    await addFromCatalogue(gm, "Healing Potion");
    await press(sheet, "Edit");
    await sheet.getByRole("checkbox", { name: "Locked" }).click(HELD);
    await type(sheet, "system.trap.damage", "1d4");

    sheet = await prepare(gm, "Monster", "Frost King");
    await press(sheet, "Edit");
    await type(sheet, "system.hp.max", "6");
    const phases = sheet.getByRole("group", { name: "Later phases", exact: true });
    await press(phases, "Add");
    await type(phases, "system.phases.0.atPercent", "0");
    await type(phases, "system.phases.0.restores", "100");
    await type(phases, "system.phases.0.line", "I am not thawed yet!");

    sheet = await prepare(gm, "Encounter", "Loft Rats");
    await press(sheet, "Add a monster");
    await gm.choose(/^Cinder Rat/);
    await type(sheet, "system.foes.0.count", "2");
    await type(sheet, "system.gold", "7");
    await expect(sheet.locator(".jrpg-tile").first()).toContainText(/Victory\s*\d+%/);
    await gm.sees(() => t.actor("Loft Rats").system.forecast.winRate).toBeGreaterThan(0.9);

    sheet = await prepare(gm, "Encounter", "Throne");
    await press(sheet, "Add a monster");
    await gm.choose(/^Frost King/);
    await press(sheet, "Edit");
    await type(sheet, "system.line", "Who disturbs my winter?");
  });

  const secrets = /Frozen Mill|Free the Wheel|Flour Bin|Frost King|Loft Rats|Throne/;
  let theirs = await open(p1, "The Party");
  await expect(theirs).toContainText("Millbrook");
  expect(await p1.page.locator("body").innerHTML()).not.toMatch(secrets);
  await wantScreens(gm, p1, p2);
  await partyTask(gm, await open(gm, "The Party"), "Start session");
  await gm.choose("OK");
  await gm.settled();

  await test.step("talk, and travel", async () => {
    const miller = await open(gm, "Miller");
    await press(miller, /^Say: /);
    const box = p2.page.locator(".jrpg-dialogue");
    await expect(box.locator("[data-part=typed]")).toHaveText("My wheel is <i>frozen</i>. Will you look?");
    await press(box, "Gladly");
    await expect(p1.page.locator(".jrpg-dialogue")).toHaveCount(0);
    await expect(p1.card).toContainText(/Gladly\s*Player2/);
    await press(miller, /^Give the quest/);
    await press(theirs, "Quests");
    await press(miller, /^Show to/);
    await expect(theirs).toContainText(/Free the Wheel.*From Miller <b>Oda<\/b>.*Reach the mill/s);
    await expect(theirs).not.toContainText("Frost King");

    const party = await open(gm, "The Party");
    await press(party, "Map");
    host.setLag(300);
    await party.getByRole("button", { name: "Travel to Frozen Mill" }).dblclick();
    await gm.page.locator(".jrpg-prompt").getByRole("button", { name: "Set out anyway" }).dblclick();
    await expect(theirs.locator(".jrpg-subtitle")).toContainText("Frozen Mill · Day 3");
    host.setLag(0);
    await press(theirs, "Map");
    await expect(theirs.locator(".jrpg-pin")).toHaveCount(2);
    await press(party, "Quests");
    await press(party, "Done: Reach the mill");
  });

  await test.step("fight, and open the chest", async () => {
    await press(await open(gm, "Loft Rats"), "Fight!");
    await expect(figure(p1, "Cinder Rat B")).toBeVisible();
    await expect(screenOf(p1).locator(".jrpg-backdrop")).toHaveAttribute("src", /ice\.png/);
    await win(gm, { Player1: p1, Player2: p2 });
    await gm.sees(() => t.actor("Loft Rats").system.paid).toBe(true);

    await press(await open(gm, "Flour Bin"), "Show to the players");
    await p1.closeWindows();
    await press(cardWith(p1, "Flour Bin"), "Take a look");
    const chest = windowNamed(p1, "Flour Bin");
    await expect(chest).toContainText("Locked");
    expect(await chest.innerHTML()).not.toMatch(/Potion|1d4|Trapped/);
    await press(chest, "Open it");
    await p1.warned("It is locked");
    await p1.dice("1/6");
    await press(chest, /^Pick the lock/);
    await expect(cardWith(p2, "It's a trap!").getByRole("button", { name: /DEX save/ })).toHaveCount(0);
    await p1.reload();
    const hp = await p1.run(() => (t.dice("1/20 1/4"), t.hp("Wren")));
    await wantScreens(p1);
    await press(cardWith(p1, "It's a trap!"), "Wren: DEX save");
    await gm.sees(() => t.hp("Wren")).toBe(hp - 1);
  });

  await test.step("beat the boss, and go home", async () => {
    await press(await open(gm, "Throne"), "Fight!");
    for (const seat of [gm, p1, p2]) {
      await expect(seat.page.locator(".jrpg-dialogue.is-typed")).toContainText("Who disturbs my winter?");
      await press(seat.page.locator(".jrpg-dialogue"), "Go on");
    }
    await win(gm, { Player1: p1, Player2: p2 });
    await expect(cardWith(p2, "I am not thawed yet!")).toBeVisible();
    const party = await open(gm, "The Party");
    await press(party, "Travel…");
    await gm.choose(/^Millbrook/);
    await gm.choose("Set out anyway");
    await press(party, "Quests");
    await press(party, "Complete: Free the Wheel");
    await p2.sees(() => t.party().system.unlocked).toEqual(["dragoon"]);
    theirs = await open(p2, "The Party");
    await press(theirs, "Stash");
    await expect(row(theirs, "Healing Potion")).toBeVisible();
    await press(theirs, "Shop");
    // The rats may have dropped a few coins too.
    const found = await p2.run(() => t.party().system.gold);
    expect(found).toBeGreaterThanOrEqual(147);
    await press(windowNamed(p2, "Millbrook"), "Stay at the inn · 2 GP");
    await p1.sees(() => t.party().system.gold).toBe(found - 2);
    await partyTask(gm, party, "End session");
    await gm.choose("OK");
    await expect(p1.card).toContainText(
      new RegExp(
        `Reached: Frozen Mill, Millbrook.*Beaten: Cinder Rat × 2, Frost King.*Found: ${found} GP, .*Healing Potion.*completed: Free the Wheel`,
        "s",
      ),
    );
  });
});
