// A click on a figure or its name chooses that figure, and every command is in view.
import { screenOf, wantScreens } from "./support/battle.js";
import { expect, press, skirmish, test } from "./support/fixtures.js";

import { SCREENS } from "./support/show.js";
const MONSTERS = ["slime", "geode-bear", "cave-bat", "ash-acolyte"];

/** Runs in the page: whatever a click would not reach, or would be taken for something else. */
function misses() {
  const screen = document.querySelector(".jrpg-battle");
  const stage = screen.querySelector(".jrpg-stage").getBoundingClientRect();
  const found = [];
  const reaches = (part, whole, across = 0.5) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return whole.contains(document.elementFromPoint(x + width * across, y + height / 2));
  };
  for (const figure of screen.querySelectorAll(".jrpg-figure")) {
    const [name, body] = [".jrpg-figure-name", ".jrpg-body"].map((part) => figure.querySelector(part));
    const { left, right, top } = body.getBoundingClientRect();
    if (![0.1, 0.5, 0.9].every((across) => reaches(name, figure, across))) found.push(`the name ${name.textContent}`);
    if (!reaches(body, figure)) found.push(`the figure of ${name.textContent}`);
    if (left < stage.left - 1 || right > stage.right + 1 || top < stage.top - 1)
      found.push(`${name.textContent} is off the stage`);
  }
  for (const command of screen.querySelectorAll(".jrpg-commands button"))
    if (!reaches(command, command)) found.push(`the command ${command.textContent.trim()}`);
  return found;
}

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport });

    test("each figure and name is its own target, and every command is in view, with up to eight a side @sweep", async ({
      gm,
    }) => {
      await skirmish(gm);
      await wantScreens(gm);
      await gm.run(async (monsters) => {
        await game.settings.set("jrpg-basic", "motion", "off");
        await t.equip("Maro", "hrim");
        for (const name of ["Wren", "Odalie", "Pimm", "Quillon"])
          await t.place(await t.import("wren", "Player1", { name }), { name });
        const kinds = await Promise.all(monsters.map((monster) => t.import(monster)));
        for (const [at, letter] of [..."ABCDEFGH"].entries())
          await t.place(kinds[at % 4], { name: `Bandit ${letter}`, hp: 30 });
      }, MONSTERS);

      for (const [heroes, foes] of [
        [2, 1],
        [6, 4],
        [7, 8],
      ]) {
        await gm.run(
          async ([party, bandits]) => {
            await game.combat?.delete();
            await t.settled();
            const names = ["Maro", "Bram", "Sela", "Wren", "Odalie", "Pimm", "Quillon"].slice(0, party);
            await t.fight(...names, ...[..."ABCDEFGH"].slice(0, bandits).map((letter) => `Bandit ${letter}`));
            await t.use("Maro", "hrim", [], { force: true });
            await t.settled();
            await game.combat.nextRound();
            await t.settled();
          },
          [heroes, foes],
        );
        await expect(screenOf(gm).locator(".jrpg-figure")).toHaveCount(heroes + foes + 1);
        await expect.poll(() => gm.run(misses)).toEqual([]);
      }

      await gm.run(() => t.actor("Maro").update({ "system.mana.value": 3 }));
      await press(screenOf(gm), "Magic");
      await press(screenOf(gm), /^Blaze/);
      await expect.poll(() => gm.run(misses)).toEqual([]);
      await gm.dice("19/20 1/6 1/6");
      await screenOf(gm).locator(".jrpg-figure-name", { hasText: "Bandit A" }).click();
      await gm.sees(() => [..."ABCDEFGH"].filter((letter) => t.hp(`Bandit ${letter}`) < 30)).toEqual(["A"]);
    });
  });
}

test("the arrows work as a fight begins, wherever the focus was, and an opening line leaves the turn order in view", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  await p1.page.click("#sidebar [data-tab=actors]");
  await gm.run(() => t.fight("Bram", "Slime A"));
  await expect(screenOf(p1).locator(":focus")).toHaveAccessibleName("Attack");
  await gm.run(async () =>
    (await Actor.implementation.create({ type: "npc", name: "Oda" })).system.say("Have at you!"),
  );
  const line = await p1.page.locator(".jrpg-dialogue.is-typed").boundingBox();
  const stage = await screenOf(p1).locator(".jrpg-stage").boundingBox();
  expect(line.y).toBeGreaterThanOrEqual(stage.y);

  await gm.settled();
  await gm.run(() => game.combat.delete());
  await expect(p1.page.locator(".jrpg-dialogue")).toHaveCount(0);
});
