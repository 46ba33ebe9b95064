import { expect, press, test } from "./support/fixtures.js";
import { asNewcomers, playByKeys, playTogether, readUpTo, titleScreen } from "./support/playing.js";

const TO_THE_STAR = ["We'll go", "Set out", "Hollow Star", "Open the pack", "Take the lamplighter", "Read the chalk"];
const TO_PIM = ["North", "Good day", "North", "Goodbye for now", "Move on", "South", "Good day", "East"];
const TO_THE_NEST = [
  ...["Study the steam", "Crawl", "Hook the chest", "Move on", "East"],
  ...["Take a good look", "Hook the urchins", "Touch a Frost", "North"],
];
const HOME = ["Let the thief", "East|Frosted", "Pick it up", "West|Frosted", "Lay the cold stone", "Go home"];

async function expectChapterDone(gm) {
  await gm.sees(() => game.system.api.story.get("chart")).toBe(true);
  const state = await gm.run(async () => ({
    pyre: await game.system.api.story.get("pyre"),
    quests: ["Cool the Well", "The Lamplighter's Girl"].map((name) => t.actor(name).system.stage),
    stash: t.party().items.map(({ name }) => name),
  }));
  expect(state).toEqual({
    pyre: "spared",
    quests: ["done", "done"],
    stash: expect.arrayContaining(["Hrim", "Star Chart", "Caldera Sceptre"]),
  });
  await gm.sees(() => t.actor("Bram").system.xp).toBeGreaterThan(600);
}

test("one person plays the first chapter from the title screen, by keyboard @sweep", async ({ gm }) => {
  test.setTimeout(300_000);
  await asNewcomers(gm);
  await press(gm.card, "Title screen");
  for (const start of ["Alone", "Classic", "Begin"]) {
    await expect(titleScreen(gm).getByRole("button", { name: start })).toBeFocused();
    await gm.page.keyboard.press("Enter");
  }
  await playByKeys(gm, ...TO_THE_STAR, "East", "Attack", "Fight", "Take the sandal", "West");
  await playByKeys(gm, ...TO_PIM, ...TO_THE_NEST, ...HOME);
  await expectChapterDone(gm);
  await expect(gm.page.locator("#chat")).toContainText("The Three Red Circles");
});

test("two players play the first chapter with no GM, while the host only keeps a tab open @sweep", async ({
  gm,
  p1,
  p2,
  host,
}) => {
  test.setTimeout(300_000);
  await asNewcomers(gm, p1, p2);
  await press(gm.card, "Title screen");
  for (const answer of ["Together, with no GM", "Console"]) await press(titleScreen(gm), answer);
  for (const [seat, heroes] of [
    [p1, ["Bram", "Maro"]],
    [p2, ["Wren", "Sela"]],
  ]) {
    for (const name of [...heroes, "Join"]) await press(titleScreen(seat), new RegExp(`^${name}`));
    await expect(titleScreen(gm).getByRole("status")).toContainText(heroes[1]);
  }
  await press(titleScreen(gm), "Begin");
  await expect(titleScreen(p2)).toHaveCount(0, { timeout: 30_000 });

  host.setLag(300);
  await (await readUpTo(p1, "We'll go")).click();
  await expect((await readUpTo(p2, "We'll go")).getByRole("img", { name: "Player1" })).toBeVisible();
  await playTogether([p2], "We'll go");
  host.setLag(0);
  await playTogether([p1, p2], ...TO_THE_STAR.slice(1), ...TO_PIM, ...TO_THE_NEST, ...HOME);
  await expectChapterDone(gm);
});
