import { expect, press, skirmish, test } from "./support/fixtures.js";
import { grow } from "./support/growth.js";
import { setShow, watchShow } from "./support/show.js";

const playing = () =>
  [...game.audio.playing.values()]
    .filter(({ context }) => context === game.audio.music)
    .map(({ src }) => src.split("/").at(-1));

test("start-up fetches no art or sound", async ({ gm }) => {
  await gm.settled();
  const fetched = await gm.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.some((name) => name.endsWith("jrpg-basic.mjs"))).toBe(true);
  expect(fetched.filter((name) => /\.(png|ogg)$|art\.json/.test(name))).toEqual([]);
});

test("music follows the party and the fight, yields to a playlist, and can be swapped or silenced @both", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await setShow(p1, { music: true });
  const party = await gm.sheet("The Party");
  await press(party, "Start session");
  await press(gm.prompt, "OK");
  await p1.settled();
  expect(await p1.run(() => game.audio.playing.size)).toBe(0);
  await p1.page.keyboard.press("Shift");
  await p1.sees(playing).toEqual(["town.ogg"]);
  await gm.run(() => t.party().update({ "system.encounters": "" }));
  for (const [task, tune] of [
    ["Set out", "travel.ogg"],
    ["Dungeon turn", "dungeon.ogg"],
  ]) {
    await press(party, task);
    await p1.sees(playing).toEqual([tune]);
  }
  await gm.closeWindows();
  await gm.run(async () => {
    await t.place(await t.import("pyre-hatchling"));
    await t.fight("Maro", "Pyre Hatchling");
  });
  await p1.sees(playing).toEqual(["boss.ogg"]);

  await gm.run(() => Playlist.create({ name: "Mine", playing: true }));
  await p1.sees(playing).toEqual([]);
  await gm.run(() => game.playlists.getName("Mine").update({ playing: false }));
  await p1.sees(playing).toEqual(["boss.ogg"]);

  gm.page.on("dialog", (dialog) => dialog.accept("systems/jrpg-basic/assets/music/town.ogg"));
  await gm.page.click("#sidebar [data-tab=actors]");
  for (const [choice, tunes] of [
    ["A file of your own", ["town.ogg"]],
    ["Silence", []],
    ["The system's tune", ["boss.ogg"]],
  ]) {
    await press(gm.page, "GM tools");
    for (const name of ["Choose the music", /^Boss/, new RegExp(`^${choice}`)]) await gm.choose(name);
    await p1.sees(playing).toEqual(tunes);
  }
  await setShow(p1, { music: false });
  await p1.sees(playing).toEqual([]);
});

test("a blow, a payment and a new level are heard with no battle screen, and the level is seen", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await setShow(p1, { sounds: true });
  await watchShow(p1);
  await gm.run(() => t.actor("Maro").update({ "system.xp": 2000 }));
  await press(await p1.sheet("Maro"), "Level up");
  await grow(p1);
  await expect(p1.page.locator(".jrpg-cheer")).toContainText("Level up!Maro · Level 2");
  await gm.dice("20/20 1/6 1/6");
  await gm.run(async () => {
    await t.use("Maro", "blaze", ["Slime A"]);
    await t.actor("Maro").system.giveGold(t.actor("Bram"), 1);
  });
  await p1
    .sees(() => t.heard)
    .toEqual(expect.arrayContaining(["interface:level-up", "interface:fire", "interface:coins"]));
  await expect(p1.page.locator(".jrpg-cheer")).toHaveCount(0);
});
