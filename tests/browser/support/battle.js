import { expect } from "./fixtures.js";

export const screenOf = (seat) => seat.page.locator(".jrpg-battle");
export const figure = (seat, name) => screenOf(seat).locator(".jrpg-figure", { hasText: name });
export const cursor = (seat) => screenOf(seat).locator(":focus");
export const command = (seat, name) => screenOf(seat).locator(".jrpg-menu").getByRole("button", { name }).first();

export const wantScreens = (...seats) =>
  Promise.all(seats.map((seat) => seat.run(() => game.settings.set("jrpg-basic", "battleScreen", true))));

/** Resolves once the last command has played out, and the menu takes the next. */
export const menuReady = (seat) =>
  expect(seat.page.locator(".jrpg-battle:is([aria-busy=true], :has([aria-busy=true]))")).toHaveCount(0);

/** Moves the cursor with the arrow keys alone, and presses Enter. */
export async function keyTo(seat, name) {
  await expect(screenOf(seat).getByRole("button", { name }).first()).toBeVisible();
  await menuReady(seat);
  await expect(async () => {
    await seat.page.keyboard.press("ArrowDown");
    await expect(cursor(seat)).toHaveAccessibleName(name, { timeout: 100 });
  }).toPass({ intervals: [0], timeout: 10_000 });
  await seat.page.keyboard.press("Enter");
}
