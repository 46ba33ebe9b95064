import { expect, press } from "./fixtures.js";

export const screenOf = (seat) => seat.page.locator(".jrpg-battle");
export const figure = (seat, name) => screenOf(seat).locator(".jrpg-figure", { hasText: name });
export const cursor = (seat) => screenOf(seat).locator(":focus");
export const command = (seat, name) => screenOf(seat).locator(".jrpg-menu").getByRole("button", { name }).first();

export const wantScreens = (...seats) =>
  Promise.all(seats.map((seat) => seat.run(() => game.settings.set("jrpg-basic", "battleScreen", true))));

/** Resolves once the last command has played out, and the menu takes the next. */
export const menuReady = (seat) =>
  expect(seat.page.locator(".jrpg-battle:is([aria-busy=true], :has([aria-busy=true]))")).toHaveCount(0);

/** The screen ignores an End turn that comes within 700 ms of someone else's, as no person could have seen that one. */
export const glanceAtTurn = (seat) => seat.page.waitForTimeout(700);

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

/** Whoever has the turn attacks the first foe, until the screen says Victory. Monsters miss, and heroes hit hard. */
export async function win(gm, players) {
  const state = () => {
    const { combatant, round, turn, combatants } = game.combat;
    const owner = game.users.find((user) => !user.isGM && combatant.actor.testUserPermission(user, "OWNER"))?.name;
    const isWon = combatants.contents.every(({ actor }) => actor.type !== "monster" || actor.statuses.has("dead"));
    // The turn of one who has fallen is skipped a moment after it begins.
    const isSkipped = combatant.actor.statuses.has("dead");
    return { owner, isWon, isSkipped, name: combatant.token?.name ?? combatant.name, moment: `${round}:${turn}` };
  };
  for (let now = await gm.run(state); !now.isWon; now = await gm.run(state)) {
    const seat = players[now.owner] ?? gm;
    const screen = screenOf(seat);
    await expect(screen.locator(".jrpg-commands")).toContainText(now.name);
    await seat.dice(now.owner ? "19/20 6/6" : "1/20 1/20 1/20");
    await press(screen, now.owner ? "Attack" : "Act for this monster");
    if (now.owner)
      for (const next of ["[data-action=entry]", "[data-rank='0']"]) await screen.locator(next).first().click();
    const hasPassed = () => gm.run(state).then((next) => next.isWon || (next.moment !== now.moment && !next.isSkipped));
    const cleave = screen.getByRole("button", { name: "Cleave" });
    await expect.poll(async () => (await hasPassed()) || (await cleave.count()) > 0).toBe(true);
    await gm.settled();
    if (!(await hasPassed())) await press(screen, "End turn");
    await expect.poll(hasPassed).toBe(true);
  }
  await expect(screenOf(players.Player2).locator(".jrpg-results")).toContainText("Victory!");
  await expect(screenOf(players.Player2).locator(".jrpg-figure.is-gone").first()).toHaveCSS("pointer-events", "none");
  await press(screenOf(gm), "End the fight");
}
