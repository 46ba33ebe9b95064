import { command, screenOf } from "./support/battle.js";
import { expect, press, skirmish, test } from "./support/fixtures.js";
import { clickThrough, entryOn, gameScreen, inEmberwick, openScreen, wordsOn } from "./support/game-screen.js";
import { asNewcomers, readUpTo, titleScreen } from "./support/playing.js";
import { playPage, writePages } from "./support/story.js";

const withNoGM = (gm) => gm.run(() => game.settings.set("jrpg-basic", "storyRunsItself", true).then(() => null));
const actorsOnAuto = () =>
  game.messages
    .filter(({ system }) => system.request?.action === "auto")
    .map(({ system }) => fromUuidSync(system.request.actor)?.name);

/** A tab as browsers treat one in the background: no frames, and a timer takes a minute. */
function sendToBackground() {
  Object.defineProperty(document, "hidden", { value: true });
  const later = globalThis.setTimeout;
  globalThis.setTimeout = (run, ms, ...rest) => later(run, Math.max(ms ?? 0, 60_000), ...rest);
  globalThis.requestAnimationFrame = () => 0;
  for (let id = setInterval(() => undefined, 1e6); id; id--) clearInterval(id);
}

async function startFight(gm, seat, page) {
  await writePages(gm, { Road: page });
  await playPage(gm, "Road");
  await (await readUpTo(seat, "^Fight")).click();
  await seat.sees(() => game.combat?.started).toBe(true);
}

test("a new world opens on the title screen, and Continue goes back to where they stopped @both", async ({ gm }) => {
  const comeBack = async () => {
    await gm.run(() => game.settings.set("jrpg-basic", "smallScreen", false));
    await gm.page.reload();
  };
  await comeBack();
  for (const answer of ["Alone", "Console", "Begin"]) await press(titleScreen(gm), answer);
  await expect(gameScreen(gm)).toContainText("the sky fell");
  await expect(gameScreen(gm).locator(".jrpg-figure")).toHaveCount(0);
  await readUpTo(gm, "We'll go");
  await expect(titleScreen(gm)).toHaveCount(0);
  const world = () => [
    ["storyRunsItself", "techniques"].map((name) => game.settings.get("jrpg-basic", name)),
    game.actors.filter(({ type }) => type === "character").map(({ name, system }) => `${name} ${system.hp.max}`),
    game.actors.getName("Maro").items.filter(({ system }) => system.holder).length,
  ];
  expect(await gm.run(world)).toEqual([[true, true], ["Bram 10", "Maro 7", "Sela 6", "Wren 6"], 1]);
  await comeBack();
  await expect(titleScreen(gm)).toContainText("Emberwick, day 1");
  await press(titleScreen(gm), "Continue");
  await (await readUpTo(gm, "We'll go")).click();
  await expect(wordsOn(gm)).toHaveText(
    /^\s*Cool the Well: New quest.\s*Next: Find what is heating the Hollow Star.\s*$/,
  );
});

test("a GM with an adventure of their own gets their rules, and nothing else", async ({ gm }) => {
  await press(gm.card, "Title screen");
  for (const answer of ["My own adventure", "Tactical"]) await press(titleScreen(gm), answer);
  await expect(titleScreen(gm)).toHaveCount(0);
  const world = () => [
    game.settings.get("jrpg-basic", "formations"),
    game.settings.get("jrpg-basic", "storyRunsItself"),
    game.journal.size,
  ];
  expect(await gm.run(world)).toEqual([true, false, 0]);
});

test("the host sees what a player would, has one vote, and can take over", async ({ gm, p1 }) => {
  await inEmberwick(gm, p1);
  await gm.run(async () => {
    await (await t.import("wren")).update({ "ownership.default": 2 });
    await t.actor("Stiltmarket").update({ "ownership.default": 0 });
  });
  await withNoGM(gm);
  await openScreen(gm);
  await expect(entryOn(gm, "GM")).toHaveCount(0);
  await clickThrough(gm, "Set out");
  await expect(gameScreen(gm)).toContainText("knows of no road");
  await expect(gameScreen(gm)).not.toContainText("Stiltmarket");
  await clickThrough(gm, "Back");

  await writePages(gm, { Fork: "- [[/choice Left]] [[/set left]]\n- [[/choice Right]]" });
  await playPage(gm, "Fork");
  await (await readUpTo(gm, "Left")).click();
  await expect((await readUpTo(p1, "Left")).getByRole("img", { name: "Gamemaster" })).toBeVisible();
  expect(await gm.run(() => game.system.api.story.get("left"))).toBe(false);
  await entryOn(p1, "Left").click();
  await gm.sees(() => game.system.api.story.get("left")).toBe(true);

  await press(gameScreen(gm), "Motion and sound");
  await gm.choose("Take over as the GM");
  await expect(entryOn(gm, "GM")).toBeVisible();
});

test("sheets show the host no more than a player, until they take over", async ({ gm, p1 }) => {
  await inEmberwick(gm, p1);
  await gm.run(async () => {
    await (await t.import("wren")).update({ "ownership.default": 2 });
    await t.actor("Odile").update({ "ownership.default": 1 });
    await t.actor("Emberwick").update({ "system.notes": "The well is haunted." });
  });
  await withNoGM(gm);
  const hitPointsOn = (sheet) => sheet.locator('input[name="system.hp.value"]').first();
  await expect(hitPointsOn(await gm.sheet("Wren"))).toBeEnabled();
  const bram = await gm.sheet("Bram");
  await expect(hitPointsOn(bram)).toBeDisabled();
  const slime = await gm.sheet("Slime A");
  const odile = await gm.sheet("Odile");
  const town = await gm.sheet("Emberwick");
  await expect(hitPointsOn(slime)).toHaveCount(0);
  await expect(odile).not.toContainText("The mayor did it.");
  await expect(town).not.toContainText("haunted");

  await gm.run(() => game.settings.set("jrpg-basic", "storyRunsItself", false).then(() => null));
  for (const sheet of [bram, slime]) await expect(hitPointsOn(sheet)).toBeEnabled();
  await expect(odile).toContainText("The mayor did it.");
  await expect(town).toContainText("haunted");
});

test("from a background tab, monsters and an absent player's hero take their turns, and a player moves on", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await asNewcomers(p1);
  await withNoGM(gm);
  await gm.run(async () => {
    for (const name of ["Maro", "Bram"])
      await t.actor(name).update({ "system.benched": name === "Maro", "system.hp": { value: 90, max: 90 } });
    await t.actor("Sela").update({ "system.hp": { value: 90, max: 90 } });
  });
  await writePages(gm, { Road: "[[/fight 1 slime]]" });
  await playPage(gm, "Road");
  await gm.run(sendToBackground);
  await (await readUpTo(p1, "^Fight")).click();
  await expect(async () => {
    await screenOf(p1)
      .getByRole("button", { name: "End turn" })
      .evaluateAll((all) => all[0]?.click());
    await expect(command(p1, "Continue")).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0], timeout: 25_000 });
  const played = await p1.run(actorsOnAuto);
  expect([played.includes("Sela"), played.includes("Bram")]).toEqual([true, false]);
  await command(p1, "Continue").click();
  await expect(screenOf(p1)).toHaveCount(0);
  await p1.sees(() => t.actor("Bram").system.xp).toBeGreaterThan(0);
});

test("the story's words leave a victory in view, and afterwards the fled have left the map", async ({ gm, p1 }) => {
  await inEmberwick(gm, p1);
  await asNewcomers(p1);
  await gm.run(() => game.system.api.createEncounter({ name: "Jellies" }));
  await gm.run(() => {
    const tokens = ["Slime A", "Slime B"].map(t.token).map(({ uuid, name }) => ({ uuid, name }));
    return t.actor("Jellies").update({ "system.tokens": tokens });
  });
  await withNoGM(gm);
  await writePages(gm, { Road: "- [[/fight Jellies]]\n  - [[/round 1]] [[/damage 99 to Slime A]]\n\n> All clear." });
  await playPage(gm, "Road");
  const fight = await readUpTo(p1, "^Fight");
  await expect(gameScreen(p1)).toContainText("There is going to be a fight.");
  await fight.click();
  await gm.sees(() => t.hp("Slime A")).toBe(0);
  await gm.run(() =>
    t
      .actor("Slime B")
      .toggleStatusEffect("fled", { active: true })
      .then(() => null),
  );
  await expect(gameScreen(p1)).toContainText("All clear.");
  const results = await screenOf(p1).locator(".jrpg-results").boundingBox();
  expect((await gameScreen(p1).boundingBox()).y).toBeGreaterThan(results.y + results.height);

  await command(p1, "Continue").click();
  await p1.sees(() => ["Slime A", "Slime B"].map((name) => t.token(name).hidden)).toEqual([false, true]);
  await readUpTo(p1, "Shop");
  await expect(gameScreen(p1)).not.toContainText("End the fight");
});

test("a defeat wakes the party in town, poorer", async ({ gm, p1 }) => {
  await inEmberwick(gm, p1);
  await withNoGM(gm);
  await startFight(gm, p1, "- [[/fight 1 slime]]\n  - [[/round 1]] [[/damage 10 to everyone]]");
  await p1
    .sees(() => [game.combats.size, t.actor("Bram").system.gold, t.actor("Bram").system.hp.value > 0])
    .toEqual([0, 15, true]);
  await readUpTo(p1, "Shop");
  await expect(p1.page.locator("#chat")).toContainText("carts you back to town");
});

test("a page that picks the party up after a defeat ends the fight", async ({ gm, p1 }) => {
  await inEmberwick(gm, p1);
  await withNoGM(gm);
  // The highest roll on every die, so that everyone passes their save against death.
  await gm.dice(Array(20).fill("20/20").join(" "));
  const knockOut = "[[/round 1]] [[/damage 10 to everyone]]";
  await startFight(gm, p1, `- [[/fight 1 slime]]\n  - ${knockOut}\n  - [[/lost]] [[/heal 1]] [[/say It spares you.]]`);
  await expect(p1.page.locator("#chat")).toContainText("It spares you.");
  await p1.sees(() => [game.combats.size, t.hp("Bram"), t.actor("Bram").system.gold]).toEqual([0, 1, 30]);
});

test("without the host's tab, players are told so, and the menu waits for them", async ({ gm, p1, join }) => {
  await inEmberwick(gm, p1);
  await withNoGM(gm);
  await writePages(gm, { Fork: "- [[/choice Left]] [[/set left]]\n- [[/choice Right]]" });
  await playPage(gm, "Fork");
  const left = await readUpTo(p1, "Left");
  await gm.leave();
  await expect(gameScreen(p1)).toContainText("Gamemaster's tab");
  await left.click();
  await p1.warned("Nothing is lost");
  await join("Gamemaster");
  await expect(gameScreen(p1)).not.toContainText("Gamemaster's tab");
  await left.click();
  await p1.sees(() => game.system.api.story.get("left")).toBe(true);
});

test("a session begins when the table comes back after six hours, and not after a short break", async ({
  gm,
  join,
}) => {
  await skirmish(gm);
  await withNoGM(gm);
  await gm.run(() => t.party().update({ system: { session: 1, inSession: true } }));
  const lastPlayed = (hours) =>
    ChatMessage.create({ content: "Good night", timestamp: Date.now() - hours * 3_600_000 });
  await gm.run(lastPlayed, 5);
  await join("Player1");
  await gm.settled();
  expect(await gm.run(() => t.party().system.session)).toBe(1);
  await gm.run(lastPlayed, 7);
  await join("Player2");
  await gm.sees(() => [t.party().system.session, t.party().system.inSession]).toEqual([2, true]);
});

test("the title screen's first choice has room for its whole focus ring", async ({ gm }) => {
  await press(gm.card, "Title screen");
  const choice = gm.page.getByRole("button", { name: "Alone", exact: true });
  await expect(choice).toBeFocused();
  const room = await choice.evaluate((button) => {
    let clipper = button.parentElement;
    while (getComputedStyle(clipper).overflow === "visible") clipper = clipper.parentElement;
    const [inner, outer] = [button, clipper].map((element) => element.getBoundingClientRect());
    return Math.round(Math.min(inner.left - outer.left, inner.top - outer.top));
  });
  expect(room).toBeGreaterThanOrEqual(3);
});
