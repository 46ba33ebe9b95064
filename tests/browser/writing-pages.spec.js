import { command, menuReady, screenOf, wantScreens } from "./support/battle.js";
import { saveEncounter } from "./support/campaign.js";
import { expect, HELD, press, skirmish, test } from "./support/fixtures.js";
import {
  agree,
  Author,
  choiceOn,
  journalWindow,
  menuWords,
  reads,
  readUntil,
  storyMenu,
  valuesOf,
} from "./support/story.js";

async function writeBridge(author) {
  await author.newPage("Bridge");
  await author.opening("A goblin sits on the bridge.");
  await author.step("If", /^A value/, /^A new value/, "toll", /^Is off/, /^That's all/);
  await author.item(1);
  await author.step("Say", /^Someone else/, "Snik", "Ten gold, or swim.");
  await author.item();
  await author.step("Choice", "Pay him");
  await author.step("Pay", /^Gold/, "10", /^That's all/);
  await author.step("Set a value", /^toll/, /^on/);
  await author.item();
  await author.step("Choice", "Talk him round");
  await author.step("Once");
  await author.item(1);
  await author.step("Check", /^CHA/, true);
  await author.item(1);
  await author.step("Pass");
  await author.step("Set a value", /^toll/, /^on/);
  await author.item();
  await author.step("Fail");
  await author.step("Say", /^Narrator/, "He is not impressed.");
  await author.step("Go to", /^Type its name/, "Bridge");
  await author.item(-4);
  await author.step("Go to", /^Gatehouse/);
  await author.save();
}

async function writeLever(author) {
  await author.newPage("Gatehouse");
  await author.opening("A lever stands by a shut door.");
  await author.step("Choice", "Pull the lever");
  await author.step("Door", /^Crypt/, /^Open/);
  await author.step("Go to", /^Hermit/);
  await author.save();
}

async function writeHermit(author) {
  await author.newPage("Hermit");
  await author.opening("A hermit looks up.");
  for (const [asked, told] of [
    ["Who is below?", "The king of slimes."],
    ["What does he fear?", "Music."],
    ["Which tune?", "A lullaby."],
  ]) {
    await author.step("Choice", asked);
    await author.step("Say", /^Someone else/, "Hermit", told);
    await author.item(1);
  }
  await author.step("Set a value", /^A new value/, "tune", /^on/);
  await author.step("Go to", /^Throne/);
  await author.save();
}

async function writeBoss(author) {
  await author.newPage("Throne");
  await author.opening("The king stirs.");
  await author.step("Fight", /^An encounter/, /^The Court/);
  await author.item(1);
  await author.step("Round", /^One round/, "1");
  await author.step("Pips", "notes", "2");
  await author.item();
  await author.step("Choice", "Sing the lullaby");
  await author.step("Check", /^CHA/, true);
  await author.item(1);
  await author.step("Pass");
  await author.step("Set a value", /^notes/, /^\+1/);
  await author.step("If", /^A value/, /^notes/, /^Is at least/, "2", /^That's all/);
  await author.step("Settle", /^The fight that/);
  await author.item(-1);
  await author.step("Won");
  await author.step("Say", /^Narrator/, "The king snores.");
  await author.step("Credits");
  await author.save();
}

test("a GM writes four pages with Insert a step, and plays them with two players @both @sweep", async ({
  gm,
  p1,
  p2,
}) => {
  test.slow();
  const players = [p1, p2];
  await skirmish(gm, p1, p2);
  await saveEncounter(gm, "The Court", { slime: "1" }, { gold: 25 });
  await gm.run(async () => {
    await game.scenes.active.createEmbeddedDocuments("Wall", [
      { c: [0, 0, 0, 100], door: 1, ds: 2, flags: { "jrpg-basic": { name: "Crypt" } } },
    ]);
    for (const name of ["Maro", "Bram", "Sela"]) await t.actor(name).update({ "system.gold": 4 });
  });
  await gm.page.click("#sidebar [data-tab=journal]");
  await press(
    gm.page.locator("#sidebar :is(section, div):visible").filter({ has: gm.page.getByLabel("Name") }),
    "Create",
  );
  const author = new Author(gm);
  for (const write of [writeBoss, writeHermit, writeLever, writeBridge]) await write(author);
  await press(journalWindow(gm), "Check this journal");
  // A party with no gold that has tried talking has nothing left to choose.
  await expect(gm.page.locator(".jrpg-finding")).toHaveText([/Bridge\s+This menu can come up with nothing to choose/]);
  await gm.closeWindows();
  await wantScreens(gm, p1, p2);
  await press(journalWindow(gm), "Play");

  await reads(p1, "A goblin sits on the bridge.");
  await agree(players, "Talk him round");
  await readUntil(p2, choiceOn(p2, "Sela"));
  await p2.dice("1/20");
  await choiceOn(p2, "Sela").click(HELD);
  await reads(p1, "He is not impressed.");
  await p1.sees(menuWords).toEqual(["Pay him", "Something else…"]);
  await agree(players, "Pay him");
  await gm.sees(() => ["Maro", "Bram", "Sela"].reduce((gold, name) => gold + t.actor(name).system.gold, 0)).toBe(2);

  await agree([gm], "Pull the lever");
  await reads(p2, "A door opens");
  expect(await p2.run(() => game.scenes.active.walls.contents[0].ds)).toBe(1);
  for (const question of ["Who is below?", "What does he fear?", "Which tune?"]) await agree(players, question);
  await gm.sees(valuesOf, ["toll", "tune"]).toEqual([true, true]);
  await agree(players, "Fight!");

  for (const notes of [0, 1]) {
    await expect(screenOf(p1).getByRole("img", { name: `${notes} of 2` })).toBeVisible();
    const [seat, name] = notes ? [p2, "Sela"] : [p1, "Maro"];
    await gm.settled();
    await gm.run(
      (hero) => game.combat.update({ turn: game.combat.turns.findIndex(({ actor }) => actor.name === hero) }),
      name,
    );
    await expect(screenOf(seat).locator(".jrpg-commands")).toContainText(name);
    await menuReady(seat);
    await seat.dice("20/20");
    await command(seat, "Sing the lullaby").click(HELD);
  }
  await reads(p1, "The king snores.");
  await reads(p1, "The End");
  await expect(storyMenu(p1)).toHaveCount(0);
  expect(await p2.run(() => game.system.api.story.now())).toEqual({ page: null, menu: [], ended: true });
  await p2.sees(() => [t.party().system.gold, game.combats.size]).toEqual([25, 0]);
});
