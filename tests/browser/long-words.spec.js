// Words that are long for the room that they have.
import { expect, skirmish, test } from "./support/fixtures.js";
import { gameScreen, withScreens } from "./support/game-screen.js";
import { delveInto, pickOnMap } from "./support/maps.js";
import { setShow, showOver, stagedFight } from "./support/show.js";
import { choiceOn, playPage, readUntil, rewritePage, writePages } from "./support/story.js";

/** As much as the screen ever puts in one panel, short of a single longer sentence. */
const SCREENFUL =
  "We crossed the whole of the burning marsh without a lantern between us, and I would sooner swim the crater twice than walk that road again before the winter comes back.";
const speechBesideMenu = (words) => `[[/say Maro: ${words}]]\n\n- [[/choice Agree]]\n- [[/choice Argue]]`;

const wordsPanel = (seat) => gameScreen(seat).locator(".jrpg-telling");
/** The three lengths are each rounded, so they can be two pixels out. */
const hasMoreBelow = (seat) =>
  wordsPanel(seat).evaluate((panel) => panel.scrollHeight - panel.clientHeight - panel.scrollTop > 2);

test("a screenful fits beside a portrait and a menu in each small box, and the keys scroll a longer sentence", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await setShow(p1, { motion: "off" });
  await writePages(gm, {
    Plain: speechBesideMenu(SCREENFUL),
    Staged: `[[/enter Maro]] ${speechBesideMenu(SCREENFUL)}`,
    Endless: `[[/exit Maro]] ${speechBesideMenu(`${"On and on we went, ".repeat(16)}to the end.`)}`,
  });
  for (const [page, size] of [
    ["Plain", /is-box( |$)/],
    ["Staged", /is-box-with-stage/],
  ]) {
    await playPage(gm, page);
    await expect(gameScreen(p1)).toHaveClass(size);
    await readUntil(p1, choiceOn(p1, "Agree"));
    await expect.poll(() => hasMoreBelow(p1), page).toBe(false);
  }

  await playPage(gm, "Endless");
  await expect(wordsPanel(p1)).toContainText("to the end.");
  await choiceOn(p1, "Agree").focus();
  expect(await hasMoreBelow(p1)).toBe(true);
  for (let presses = 0; presses < 4; presses++) await p1.page.keyboard.press("ArrowRight");
  expect(await hasMoreBelow(p1)).toBe(false);
  await expect(choiceOn(p1, "Agree")).toBeFocused();
});

test("a screenful fits beside a room's wider menu", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await withScreens(p1);
  await setShow(p1, { motion: "off" });
  await gm.run(delveInto, { name: "Cellars", text: "#########\n#...#...#\n#.@1+.2.#\n#...#...#\n#########" });
  await rewritePage(gm, "Room 2", `[[/say Maro: ${SCREENFUL}]]`);
  await pickOnMap(p1, "East door");
  await readUntil(p1, choiceOn(p1, "West door"));
  await expect(gameScreen(p1)).toHaveClass(/^(?=.*is-exploring)(?=.*is-box( |$))/);
  await expect(wordsPanel(p1)).toContainText("winter comes back");
  await expect.poll(() => hasMoreBelow(p1)).toBe(false);
});

/** Runs in the page. Floating words stay from now on, so that those which might meet do. */
function holdFloatingWords() {
  t.held = () => [...document.querySelectorAll(".jrpg-pop")].flatMap((pop) => pop.getAnimations());
  const hold = () => t.held().forEach((animation) => animation.pause());
  new MutationObserver(hold).observe(document.body, { childList: true, subtree: true });
}

/** Runs in the page. */
function misplacedWords() {
  const stage = document.querySelector(".jrpg-battle .jrpg-stage").getBoundingClientRect();
  const boxes = [...document.querySelectorAll(".jrpg-pop > *")].map((word) => ({
    ...word.getBoundingClientRect().toJSON(),
    words: word.textContent,
  }));
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  return boxes.flatMap((box, index) => {
    if (box.left < stage.left || box.right > stage.right) return `${box.words} leaves the stage`;
    return boxes.slice(0, index).some((other) => overlap(box, other)) ? `${box.words} is on other words` : [];
  });
}

test("the words over a fighter stay on the stage and off each other", async ({ gm, p1 }) => {
  await stagedFight(gm, p1, { motion: "off" });
  await p1.run(holdFloatingWords);
  await gm.run(async () => {
    await t.actor("Bram").applyDamage(3);
    for (const hero of ["Bram", "Sela"]) await t.actor(hero).toggleStatusEffect("paralysed");
    await game.combat.nextTurn();
  });
  await expect(p1.page.locator(".jrpg-pop", { hasText: "Loses the turn" })).toHaveCount(2);
  await expect(p1.page.locator(".jrpg-pop-number")).toHaveText("3");
  expect(await p1.run(misplacedWords)).toEqual([]);
  await p1.settled();
  await p1.run(() => t.held().forEach((animation) => animation.finish()));
  await showOver(p1);
});
