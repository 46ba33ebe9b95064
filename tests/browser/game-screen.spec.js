import { keyTo, screenOf } from "./support/battle.js";
import { allInView, saveEncounter } from "./support/campaign.js";
import { expect, HELD, press, test } from "./support/fixtures.js";
import {
  clickThrough,
  entryOn,
  gameScreen,
  inEmberwick,
  keyThrough,
  openScreen,
  pictureOn,
  readingOn,
  screenMenu,
  wordsOn,
} from "./support/game-screen.js";
import { SCREENS, setShow, watchShow } from "./support/show.js";
import { choiceOn, playPage, reads, readUntil, writePages } from "./support/story.js";

const whereabouts = () => [fromUuidSync(t.party().system.town).name, t.party().system.journey.days];
const linkPage = (gm, actor, name) =>
  gm.run(
    ([who, title]) => t.actor(who).update({ "system.page": { uuid: t.page(title).uuid, name: title } }),
    [actor, name],
  );

test("a player plays a town, a conversation, a purchase, a journey and a fight by keyboard alone @sweep", async ({
  gm,
  p1,
}) => {
  await inEmberwick(gm, p1);
  await saveEncounter(gm, "Toll", { slime: "1" });
  await writePages(gm, {
    Reeve: "[[/say Odile (sad): The well boils.]]\n\n- [[/choice We'll go]] [[/say Odile (glad): Take bread.]]",
    Jetty:
      "> A slime bars the jetty.\n\n- [[/fight Toll]]\n  - [[/won]] [[/say It drips away.]]\n- [[/choice Go ashore]]",
  });
  await linkPage(gm, "Odile", "Reeve");
  await linkPage(gm, "Stiltmarket", "Jetty");
  await gm.run(async () => {
    await t.actor("Sela").update({ "system.benched": true });
    await game.settings.set("jrpg-basic", "autoMonsters", true);
    await game.system.api.startSession({ reroll: false });
  });
  await expect(pictureOn(p1)).toHaveAttribute("src", /emberwick/);
  const frame = await gameScreen(p1).boundingBox();

  await keyThrough(p1, "Talk", "Odile");
  await expect(gameScreen(p1).locator(".jrpg-bust")).toHaveCSS("--frame", "3");
  await keyThrough(p1, "We'll go");
  await expect(wordsOn(p1)).toContainText("Take bread.");

  await keyThrough(p1, "Shop", "Buy", /^Gear/, /^Ration/);
  await expect(wordsOn(p1)).toContainText("Buys Ration × 1, for 1 GP");
  await p1.page.keyboard.press("Enter");
  await p1.sees(() => t.actor("Maro").system.gold).toBe(28);
  for (const list of ["Buy", "Shop", ""]) {
    await p1.page.keyboard.press("Escape");
    await expect(screenMenu(p1).locator(".jrpg-heading")).toHaveText(list ? [new RegExp(`^${list}`)] : []);
  }

  await keyThrough(p1, "Set out", /^Stiltmarket/);
  await expect(wordsOn(p1)).toContainText("2 days on the road, and 4 rations eaten.");
  await keyThrough(p1, "Fight!");
  await expect(gameScreen(p1)).toHaveCount(0);
  expect(await screenOf(p1).boundingBox()).toEqual(frame);
  await p1.dice("19/20 6/6 6/6");
  await keyTo(p1, "Attack");
  await expect(screenOf(p1).locator("[data-action=entry]:focus")).toBeVisible();
  await p1.page.keyboard.press("Enter");
  await keyTo(p1, /^Slime/);
  await expect(wordsOn(p1)).toContainText("It drips away.");

  await keyThrough(p1, "Go ashore");
  await expect(screenOf(p1)).toHaveCount(0);
  await expect(pictureOn(p1)).toHaveAttribute("src", /stiltmarket/);
  expect(await gameScreen(p1).boundingBox()).toEqual(frame);
  await keyThrough(p1, "Inn", /^Stay at the inn/);
  await expect(wordsOn(p1)).toContainText("The party sleeps.");
  await expect(p1.page.locator(".jrpg-window")).toHaveCount(1);
});

test("a town's doors and people are clicked, and the party menu heals, sockets and undoes @both", async ({
  gm,
  p1,
}) => {
  await inEmberwick(gm, p1);
  await gm.run(async () => {
    await t.give("Bram", "healing-potion");
    await t.actor("Maro").update({ "system.hp.value": 1 });
    await t.actor("Sela").toggleStatusEffect("poisoned");
  });
  await p1.page.keyboard.press("m");
  await clickThrough(p1, "Items", "Bram", "Healing Potion", "Use");
  await p1.dice("4/8");
  await clickThrough(p1, "Maro");
  await expect(readingOn(p1)).toContainText(/Maro.*6\s+\/ 10/s);
  await clickThrough(p1, "Undo");
  await gm.sees(() => [t.hp("Maro"), t.carried("Bram").includes("healing-potion")]).toEqual([1, true]);
  await press(gameScreen(p1), "Party menu");
  await press(gameScreen(p1), "Party menu");
  await clickThrough(p1, "Sockets", "Maro", "Blaze", "Take out of its socket");
  await expect(entryOn(p1, "Empty socket")).toBeVisible();
  await p1.page.keyboard.press("m");

  const stage = gameScreen(p1).locator(".jrpg-stage");
  await press(stage, "Odile");
  await expect(wordsOn(p1)).toHaveText("Sixty roofs.");
  expect(await allInView(p1)).not.toContain("The mayor did it");
  await readUntil(p1, stage.getByRole("button", { name: "Temple" }));
  await press(stage, "Temple");
  await expect(pictureOn(p1)).toHaveAttribute("src", /temple/);
  await clickThrough(p1, "Sela: end Poisoned");
  await gm.sees(() => t.statuses("Sela")).toEqual([]);
  await expect(p1.page.locator(".jrpg-window")).toHaveCount(1);
});

test("players agree on a road, are warned of hunger, and are stopped where the GM must play", async ({
  gm,
  p1,
  p2,
}) => {
  await inEmberwick(gm, p1, p2);
  await gm.run(async () => {
    const { roads } = t.actor("Stiltmarket").system.toObject();
    await t.actor("Stiltmarket").update({ "system.roads": [{ ...roads[0], odds: 6 }] });
    await Actor.implementation.create({ type: "place", name: "Secret Cave", system: { roads: [roads[0]] } });
  });
  for (const seat of [p1, p2]) await openScreen(seat);
  await clickThrough(p1, "Set out", "Stiltmarket");
  await expect(wordsOn(p1)).toContainText("the road takes 6, and the party has 3");
  await clickThrough(p1, "Set out anyway");
  await clickThrough(p2, "Set out");
  await expect(entryOn(p2, "Stiltmarket").getByRole("img", { name: "Player1" })).toBeVisible();
  expect(await allInView(p2)).not.toContain("Secret Cave");
  await clickThrough(p2, "Stiltmarket", "Set out anyway");
  await expect(wordsOn(p1)).toHaveText(
    /1 day on the road, and 3 rations eaten\.Something is on the road\. Days to go: 1\.\s*$/,
  );
  await expect(p2.card.getByRole("button", { name: "Undo" })).toHaveCount(0);
  await readUntil(gm, entryOn(gm, "Fight what was met"));

  for (const seat of [p1, p2]) {
    await readUntil(seat, entryOn(seat, "Travel on"));
    await clickThrough(seat, "Travel on", "Stiltmarket", "Set out anyway");
  }
  await expect(entryOn(p1, "Stiltmarket").locator(".jrpg-mark")).toHaveCount(2);
  expect(await gm.run(whereabouts)).toEqual(["Emberwick", 1]);
  await gm.run(() => game.messages.find(({ system }) => system.outcome?.met?.length).undo());
  await expect(pictureOn(p1)).toHaveAttribute("src", /emberwick/);
  await expect(gameScreen(p1).locator(".jrpg-order")).toContainText("3 rations");
});

test("a page calls for a title, people who come and go, odds, an ending and the credits, and all is in the log", async ({
  gm,
  p1,
}) => {
  await inEmberwick(gm, p1);
  await writePages(gm, {
    Finale: `
      [[/title Chapter 9 | <i>The Rim</i>]] [[/picture crater]] [[/enter Snik]] [[/say Snik: Jump.]]

      - [[/choice Jump]] [[/exit Snik]] [[/check str]] [[/ending dawn | All was well.]] [[/credits]]
      - [[/choice Step on the slab]] [[/trap dex 1d6]]`,
  });
  await playPage(gm, "Finale");
  await expect(gameScreen(p1).locator(".jrpg-title-card")).toHaveText("Chapter 9The Rim");
  await readUntil(p1, choiceOn(p1, "Jump"));
  await expect(gameScreen(p1).getByRole("img", { name: "Snik" })).toBeVisible();
  await expect(choiceOn(p1, "Jump")).toContainText(/STR check: \d+% for Bram/);
  await expect(choiceOn(p1, "slab")).toHaveText("Step on the slab");
  await choiceOn(p1, "Jump").click(HELD);
  await expect(gameScreen(p1).getByRole("img", { name: "Snik" })).toHaveCount(0);
  await p1.dice("20/20");
  await choiceOn(p1, "Bram").click(HELD);
  await expect(gameScreen(p1).locator(".jrpg-event")).toHaveText("Success");
  await reads(p1, "All was well.");
  await expect(pictureOn(p1)).toHaveAttribute("src", /dawn/);
  await reads(p1, "The End");
  await expect(gameScreen(p1).locator(".jrpg-credits")).toContainText(/Bram.*Warrior 1 · Player1.*Necropraxis/s);
  await readUntil(p1, entryOn(p1, "Shop"));
  await expect(pictureOn(p1)).toHaveAttribute("src", /emberwick/);

  await press(gameScreen(p1), "Log");
  await expect(readingOn(p1)).toContainText(/Snik Jump\..*All was well\./s);
  await gm.undo();
  await expect(readingOn(p1)).not.toContainText("All was well.");
});

test("it shrinks on a map, takes a gamepad and a dropped NPC, and the GM can keep it closed", async ({ gm, p1 }) => {
  await inEmberwick(gm, p1);
  await openScreen(p1);
  const tap = (button) =>
    p1.run(async (index) => {
      for (const pressed of [true, false]) {
        navigator.getGamepads = () => [{ axes: [0, 0], buttons: Object.assign([], { [index]: { pressed } }) }];
        dispatchEvent(new Event("gamepadconnected"));
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      }
    }, button);
  const cursor = gameScreen(p1).locator(":focus");
  await expect(cursor).toHaveText("Talk");
  await tap(15);
  await tap(0);
  await expect(cursor).toHaveText("Buy");
  await tap(1);
  await expect(cursor).toHaveText("Shop");
  await tap(9);
  await expect(cursor).toHaveText("Status");
  await tap(1);

  await openScreen(gm);
  await gm.run(() => Actor.implementation.create({ type: "npc", name: "Hob" }));
  await gm.page.locator("#sidebar li", { hasText: "Hob" }).dragTo(gameScreen(gm).locator(".jrpg-telling"));
  await expect(gameScreen(p1).getByRole("button", { name: "Hob" })).toBeVisible();

  await gm.run(() => game.system.api.setPlace("exploring"));
  await expect(gameScreen(p1).locator(".jrpg-stage")).toBeHidden();
  await press(gameScreen(p1), "Show the whole screen");
  await expect(gameScreen(p1).locator(".jrpg-stage")).toBeVisible();
  await expect(gameScreen(p1).getByRole("img", { name: "Hob" })).toHaveCount(0);

  await gm.run(() => game.settings.set("jrpg-basic", "gameScreen", false));
  await expect(gameScreen(p1)).toHaveCount(0);
  await press(await gm.sheet("Stiltmarket"), /^Travel here/);
  await expect(gm.prompt).toContainText("Too few rations");
  await gm.choose("Set out anyway");
  await p1.sees(whereabouts).toEqual(["Stiltmarket", 0]);
  await p1.page.keyboard.press("m");
  await p1.settled();
  await expect(gameScreen(p1)).toHaveCount(0);
});

test("it sounds each event as it is read, plays the town's tune, and is still under reduced motion", async ({
  gm,
  p1,
}) => {
  await inEmberwick(gm, p1);
  await p1.page.emulateMedia({ reducedMotion: "reduce" });
  await setShow(p1, { sounds: true, music: true });
  await watchShow(p1);
  await openScreen(p1);
  await p1.sees(() => t.heard).toContain("music:emberwick");
  await writePages(gm, { Find: "> Look.\n\n[[/enter Snik]] [[/treasure 5 GP]] [[/travel Stiltmarket]]" });
  await playPage(gm, "Find");
  await expect(wordsOn(p1)).toContainText("Look.");
  expect(await p1.run(() => t.heard.filter((sound) => /find|coins/.test(sound)))).toEqual([]);
  await expect(pictureOn(p1)).toHaveAttribute("src", /emberwick/);
  await reads(p1, "5 GP");
  await p1.sees(() => t.heard).toContain("interface:find");
  await reads(p1, "arrives at Stiltmarket");
  expect(await gameScreen(p1).evaluate((frame) => frame.getAnimations({ subtree: true }).length)).toBe(0);
});

/** Runs in the page: whatever a finger would not reach. */
const outOfReach = () =>
  [
    ...document.querySelectorAll(
      ".jrpg-game-screen :is(.jrpg-door span, .jrpg-talk, .jrpg-screen-menu button, .jrpg-tools button)",
    ),
  ]
    .filter((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return !part.closest("button").contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map(({ textContent }) => textContent.trim());

for (const viewport of SCREENS) {
  test(`at ${viewport.width} × ${viewport.height} every door, person and command of every town is in reach @sweep`, async ({
    gm,
    join,
  }) => {
    const p1 = await join("Player1", { device: { viewport, hasTouch: true } });
    await inEmberwick(gm, p1);
    await setShow(p1, { motion: "off" });
    await gm.run(async () => {
      for (const name of ["Granny Sloe", "Hob Merrily", "Sergeant Pike"])
        await Actor.implementation.create({ ...t.actor("Odile").toObject(), name });
    });
    await openScreen(p1);
    for (const backdrop of [
      "emberwick",
      "stiltmarket",
      "highglass",
      "hamlet",
      "port",
      "citadel",
      "oasis",
      "town",
      "ice",
    ]) {
      await gm.run((id) => t.actor("Emberwick").update({ "system.backdrop": id }), backdrop);
      await expect(pictureOn(p1)).toHaveAttribute("src", new RegExp(backdrop));
      await expect(gameScreen(p1).locator(".jrpg-door")).toHaveCount(4);
      expect(await p1.run(outOfReach), backdrop).toEqual([]);
    }
    await gameScreen(p1).locator(".jrpg-door", { hasText: "Inn" }).tap();
    await entryOn(p1, "Stay at the inn").tap();
    await expect(pictureOn(p1)).toHaveAttribute("src", /inn/);
    await gm.sees(() => t.party().system.clock).toBe(480);
  });
}

test("in a shop, the cursor never falls on something that sells, and another's purchase leaves your Undo", async ({
  gm,
  p1,
  p2,
}) => {
  await inEmberwick(gm, p1, p2);
  await gm.run(() => Promise.all([t.give("Maro", "rope"), t.give("Sela", "rope")]).then(() => null));
  for (const seat of [p1, p2]) await openScreen(seat);
  await clickThrough(p2, "Shop", "Sell");
  await clickThrough(p1, "Shop", /^As /, "Maro", "Sell");
  await keyThrough(p1, /Rope/);
  await expect(gameScreen(p1).locator(":focus")).toHaveAccessibleName("Back");
  await clickThrough(p2, "Rope");
  await expect(wordsOn(p1)).toContainText("Sela");
  await clickThrough(p1, "Undo");
  await expect(entryOn(p1, "Rope")).toBeVisible();

  await clickThrough(p1, "Back", "Purse", "Put in", "All 30 GP");
  await gm.sees(() => t.party().system.gold).toBe(30);
  await gm.run(() => game.settings.set("jrpg-basic", "gameScreen", false));
  await expect(gameScreen(p1)).toHaveCount(0);
});

test("a page waits for a player who greets someone, and the GM's own lines don't pile up", async ({ gm, p1 }) => {
  await inEmberwick(gm, p1);
  await writePages(gm, { Bell: "[[/say A bell rings.]] [[/say It stops.]]", Rain: "[[/say It rains.]]" });
  await openScreen(p1);
  await clickThrough(p1, "Talk");
  await playPage(gm, "Bell");
  await expect(screenMenu(p1)).toContainText("The story has gone on");
  await clickThrough(p1, "Odile");
  await expect(wordsOn(p1)).toContainText("Sixty roofs.");
  await reads(p1, "A bell rings.");
  await playPage(gm, "Rain");
  await expect(wordsOn(gm)).toContainText("It rains.");
});

test("someone who speaks beside a large monster isn't hidden behind it", async ({ gm, p1 }) => {
  await inEmberwick(gm, p1);
  await gm.run(() => t.import("walking-orrery"));
  await writePages(gm, { Market: "[[/picture town]] [[/enter Walking Orrery]]\n\n[[/say Odile: Mind the cabbages.]]" });
  await playPage(gm, "Market");
  await expect(wordsOn(p1)).toContainText("Mind the cabbages.");
  const figure = (name) => gameScreen(p1).locator(`[data-key^="other:${name}"] .jrpg-strip`).boundingBox();
  await expect
    .poll(async () => {
      const [orrery, odile] = [await figure("Walking Orrery"), await figure("Odile")];
      return orrery.x - (odile.x + odile.width / 2);
    })
    .toBeGreaterThan(0);
});
