// Plays the campaign as a person would, on the game screen and the battle screen.
import { expect, HELD } from "./fixtures.js";

export const titleScreen = (seat) => seat.page.locator(".jrpg-title-screen");

/** Gives these users the screens as they come, with no waiting for the show. */
export const asNewcomers = (...seats) =>
  Promise.all(
    seats.map((seat) =>
      seat.run(async () => {
        const settings = { battleScreen: true, smallScreen: false, motion: "off" };
        for (const [name, value] of Object.entries(settings)) await game.settings.set("jrpg-basic", name, value);
      }),
    ),
  );

/** Runs in the page. Says which key brings a player nearer to taking the entry that starts with `wanted`. */
function nextKeyFor(wanted) {
  const { activeElement: cursor } = document;
  // A person sees the cursor move, and holds back the key that they were about to press.

  globalThis.lookedAt = cursor;
  if (!globalThis.isWatchingCursor) {
    const holdBack = (event) => {
      globalThis.wasHeldBack = event.target !== globalThis.lookedAt;
      if (!globalThis.wasHeldBack) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("keydown", holdBack, { capture: true });
    globalThis.isWatchingCursor = true;
  }
  const screen = document.querySelector(".jrpg-game-screen");
  const battle = document.querySelector(".jrpg-battle");
  const nameOf = (button) => (button?.querySelector(".jrpg-name") ?? button)?.textContent.trim() ?? "";
  const towards = (button) => (cursor === button ? "Enter" : "ArrowDown");
  if (screen?.querySelector(".jrpg-next")) return screen.contains(cursor) ? { key: "Enter" } : {};
  const entries = [...(screen?.querySelectorAll(".jrpg-screen-menu button") ?? [])];
  const entry = entries.find((button) => new RegExp(wanted).test(nameOf(button)));
  if (entry) return { key: towards(entry), takes: cursor === entry };
  if (!battle?.contains(cursor) || battle.matches("[aria-busy=true], :has([aria-busy=true])")) return {};
  const command = [...battle.querySelectorAll(".jrpg-commands button")].find((one) =>
    new RegExp(wanted).test(nameOf(one)),
  );
  if (command) return { key: towards(command), takes: cursor === command };
  // In a fight the cursor starts on the likeliest thing to do.
  return cursor.matches("button") ? { key: "Enter" } : {};
}

const whatIsOnScreen = () =>
  [...document.querySelectorAll(".jrpg-game-screen, .jrpg-battle, #notifications")]
    .map(({ innerText }) => innerText)
    .join("\n--\n");

/** Reads on, fights whatever there is to fight, and takes each of these entries in turn, by keyboard alone. */
export async function playByKeys(seat, ...entries) {
  for (const wanted of entries) {
    const deadline = Date.now() + 60_000;
    for (let isTaken = false; !isTaken;) {
      if (Date.now() > deadline) expect(await seat.run(whatIsOnScreen)).toMatch(new RegExp(`^${wanted}$`));
      const { key, takes } = await seat.run(nextKeyFor, wanted);
      await (key ? seat.page.keyboard.press(key) : seat.page.waitForTimeout(25));
      const wasHeldBack = await seat.run(() => new Promise(requestAnimationFrame).then(() => globalThis.wasHeldBack));
      isTaken = Boolean(takes) && !wasHeldBack;
    }
    await seat.settled();
  }
}

/** Reads on until an entry is there. */
export async function readUpTo(seat, wanted) {
  const screen = seat.page.locator(".jrpg-game-screen");
  const entry = screen
    .locator(".jrpg-screen-menu")
    .getByRole("button", { name: new RegExp(wanted) })
    .first();
  await expect(async () => {
    await screen.locator(".jrpg-next").evaluateAll((all) => all[0]?.click());
    await expect(entry).toBeVisible({ timeout: 60 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  return entry;
}

/** Each of the players clicks each entry in turn. */
export async function playTogether(seats, ...entries) {
  for (const wanted of entries) {
    const buttons = await Promise.all(seats.map((seat) => readUpTo(seat, wanted)));
    const taken = `.jrpg-screen-menu [data-value="${await buttons[0].getAttribute("data-value")}"]`;
    for (const button of buttons) await button.click(HELD);
    for (const { page } of seats) await expect(page.locator(taken)).toHaveCount(0);
  }
}
