import { expect, partyTask, press, test, windowNamed } from "./support/fixtures.js";

const screenOf = (seat) => seat.page.locator(".jrpg-battle");

const isWon = (gm) => gm.run(() => game.combat.combatants.some(({ actor }) => actor.statuses.has("dead")));

/** Whoever's turn it is takes the first attack at the first foe, as a new player would. */
async function takeTurn(gm, seats) {
  const turn = () => gm.run(() => `${game.combat.round}:${game.combat.turn}`);
  const before = await turn();
  const owner = await gm.run(
    () => game.users.find((user) => !user.isGM && game.combat.combatant.actor.testUserPermission(user, "OWNER"))?.name,
  );
  const seat = seats[owner] ?? gm;
  const screen = screenOf(seat);
  await expect(screen.locator(".jrpg-commands")).toContainText(await gm.run(() => game.combat.combatant.name));
  await seat.dice(owner ? "19/20 3/4" : "2/20");
  if (owner) {
    await press(screen, "Attack");
    await screen.locator("[data-action=entry]").first().click();
    await screen.locator("[data-rank='0']").click();
  } else await press(screen, "Act for this monster");
  await expect.poll(async () => (await turn()) !== before || (await isWon(gm))).toBe(true);
}

test("a new GM and two players go from the welcome card to the boss and back to town", async ({ gm, p1, p2 }) => {
  test.slow();
  await press(gm.card, "Import the starter adventure");
  await gm.sees(() => game.scenes.size).toBe(1);
  await expect(gm.page.getByText("Heart of the Hollow Star").filter({ visible: true }).first()).toBeVisible();
  await gm.run(() => game.journal.contents[0].sheet.close().then(() => null));
  for (const seat of [p1, p2]) {
    await press(seat.cards.first(), "Create a character");
    const creator = windowNamed(seat, "Create a character");
    await press(creator, "Random");
    await press(creator, "Finish");
    await expect(seat.page.locator(".jrpg-sheet")).toBeVisible();
    await press(seat.page, "Show me around");
    await seat.closeWindows();
  }
  await press(gm.cards.first(), "Open the party sheet");
  const party = windowNamed(gm, "The Party");
  await press(party, "Start session");
  await gm.choose("OK");
  await partyTask(gm, party, "Dungeon turn");
  await expect(party).toContainText("Exploring");

  for (const seat of [gm, p1, p2]) await seat.run(() => game.settings.set("jrpg-basic", "battleScreen", true));
  await partyTask(gm, party, "Fight!");
  await press(screenOf(gm), "Add a monster");
  await gm.choose(/^Pyre Hatchling/);
  await expect(screenOf(gm).locator(".jrpg-chart")).toBeVisible();
  // The heroes are random, so the fight is kept short and safe.
  await gm.run(() =>
    game.combat.combatants.find(({ actor }) => actor.type === "monster").actor.update({ "system.hp.value": 1 }),
  );
  await gm.run(() =>
    Promise.all(
      game.actors
        .filter(({ type }) => type === "character")
        .map((hero) => hero.update({ "system.hp": { value: 40, max: 40 } })),
    ).then(() => null),
  );
  await press(screenOf(gm), "Start");
  await expect(screenOf(p1)).toBeVisible();
  while (!(await isWon(gm))) await takeTurn(gm, { Player1: p1, Player2: p2 });
  await expect(screenOf(p2).locator(".jrpg-list")).toContainText("XP");
  await press(screenOf(gm), "End the fight");
  await expect(screenOf(p1)).toHaveCount(0);

  await press(party, "Return to town");
  await press(party, "Split the purse");
  await press(party, "End session");
  await gm.choose("OK");
  await p1
    .sees(() => game.actors.filter(({ type }) => type === "character").every(({ system }) => system.xp > 0))
    .toBe(true);
  await press(p1.cards.first(), "Open the party sheet");
  await press(windowNamed(p1, "The Party"), "Shop");
  await press(windowNamed(p1, "Emberwick"), /^Buy: Torch/);
  await expect(p1.card).toContainText("Buys Torch");
});
