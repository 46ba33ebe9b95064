import { expect, HELD, skirmish } from "./fixtures.js";
import { storyScreen as gameScreen } from "./story.js";

export { gameScreen };
export const screenMenu = (seat) => gameScreen(seat).locator(".jrpg-screen-menu");
export const entryOn = (seat, name) => screenMenu(seat).getByRole("button", { name }).first();
export const wordsOn = (seat) => gameScreen(seat).locator(".jrpg-telling").getByRole("status");
export const readingOn = (seat) => gameScreen(seat).locator(".jrpg-reading");
export const pictureOn = (seat) => gameScreen(seat).locator(".jrpg-backdrop");

/** Gives these users the screens as they come. */
export const withScreens = (...seats) =>
  Promise.all(
    seats.map((seat) =>
      seat.run(async () => {
        await game.settings.set("jrpg-basic", "battleScreen", true);
        await game.settings.set("jrpg-basic", "smallScreen", false);
      }),
    ),
  );

/** The skirmish's heroes in Emberwick, where Odile lives, two quiet days from Stiltmarket. */
export async function inEmberwick(gm, ...players) {
  await skirmish(gm, ...players);
  await withScreens(gm, ...players);
  await gm.run(async () => {
    const link = ({ uuid, name }) => ({ uuid, name });
    const home = await t.import("emberwick", "", {});
    const roads = [{ to: link(home), days: 2, odds: 0 }];
    const fen = await t.import("stiltmarket", "", { "system.roads": roads });
    for (const town of [home, fen]) await town.update({ "ownership.default": 1 });
    const sprite = "systems/jrpg-basic/assets/sprites/townsfolk-9.png";
    const lines = [{ words: "Sixty roofs." }, { words: "The mayor did it." }];
    await Actor.implementation.create({ type: "npc", name: "Odile", system: { sprite, lines, home: link(home) } });
    await t.party().update({ system: { town: home.uuid, map: "systems/jrpg-basic/assets/maps/crater-country.png" } });
    for (const name of ["Maro", "Bram", "Sela"]) await t.actor(name).update({ "system.gold": 30 });
  });
  for (const seat of players) await seat.sees(() => t.actor("Sela").system.gold).toBe(30);
}

export async function openScreen(seat) {
  await seat.page.click("#sidebar [data-tab=actors]");
  await seat.page.getByRole("button", { name: "Game screen" }).click();
  await expect(screenMenu(seat)).toBeVisible();
}

/** Clicks down through the lists. */
export async function clickThrough(seat, ...names) {
  for (const name of names) await entryOn(seat, name).click(HELD);
}

/** Reads on with Enter until an entry is there, moves to it with the arrow keys alone, and presses Enter. */
export async function keyThrough(seat, ...names) {
  const { keyboard } = seat.page;
  const cursor = gameScreen(seat).locator(":focus");
  for (const name of names) {
    await expect(async () => {
      if (await gameScreen(seat).locator(".jrpg-next").isVisible()) await keyboard.press("Enter");
      await expect(entryOn(seat, name)).toBeVisible({ timeout: 300 });
    }).toPass({ intervals: [0], timeout: 20_000 });
    await expect(async () => {
      await keyboard.press("ArrowDown");
      await expect(cursor).toHaveAccessibleName(name, { timeout: 100 });
    }).toPass({ intervals: [0], timeout: 10_000 });
    await keyboard.press("Enter");
  }
}
