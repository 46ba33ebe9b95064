// A command is whole, and happens once.
import { screenOf, wantScreens } from "./support/battle.js";
import { foes, journal, saveEncounter } from "./support/campaign.js";
import { expect, field, HELD, partyTask, pause, press, skirmish, test } from "./support/fixtures.js";

const clocks = () => [t.party().system.clock * 60, game.time.worldTime];

/** Reloads the GM's tab as soon as a write of this kind has landed. */
async function reloadAfter(gm, hook, act) {
  await gm.run((name) => Hooks.once(name, () => location.reload()), hook);
  const reloaded = gm.page.waitForEvent("load");
  await gm.run(`() => void (${act})()`);
  await reloaded;
  await gm.reload();
}

test("two players who stay at the inn together get one bill and one night", async ({ gm, p1, p2, host }) => {
  await skirmish(gm, p1, p2);
  await gm.run(async () => {
    await Actor.implementation.create({ type: "town", name: "Ford", system: { inn: true } });
    await t.party().update({ "system.gold": 50 });
  });
  const sheets = await Promise.all([p1, p2].map((seat) => seat.sheet("Ford")));
  host.setLag(300);
  await Promise.all(sheets.map((sheet) => sheet.locator("[data-action=lodge]").first().click(HELD)));
  await gm.sees(() => t.party().system.gold).toBe(47);
  await gm.run(() => t.settled(1000));
  expect(await gm.run(() => [t.party().system.gold, t.party().system.clock])).toEqual([47, 8 * 60]);
});

test("two GM tabs that press one fight button get one fight, one import and one opening line", async ({
  gm,
  join,
  host,
}) => {
  await skirmish(gm);
  await saveEncounter(gm, "Den", { "geode-bear": "1" }, { line: "Grr!" });
  const second = await join("Gamemaster");
  await journal(gm, "<p>[[/fight 2 cave bats]] [[/fight Den]]</p>", second);
  await gm.run(() => t.settled(2000));
  host.setLag(200);
  for (const [at, expected] of [
    [0, ["Cave Bat A", "Cave Bat B"]],
    [1, ["Geode Bear"]],
  ]) {
    await Promise.all([gm, second].map(({ page }) => page.locator(".jrpg-text-button").nth(at).dispatchEvent("click")));
    await gm.sees(() => game.combat?.started).toBe(true);
    await gm.run(() => t.settled(1000));
    expect(await gm.run(foes)).toEqual([expected]);
    await gm.run(() => game.combat.delete());
    await gm.run(() => t.settled(1000));
  }
  await expect(gm.cards.filter({ hasText: "Grr!" })).toHaveCount(1);
  expect(await gm.run(() => game.actors.filter(({ name }) => name === "Cave Bat").length)).toBe(1);
});

test("a reload in the middle of passing time leaves both clocks agreed, and the encounter check made", async ({
  gm,
  host,
}) => {
  await skirmish(gm);
  await gm.run(() => game.system.api.setPlace("exploring"));
  host.setLag(50);
  await reloadAfter(gm, "updateActor", () => game.system.api.dungeonTurn());
  await gm.sees(clocks).toEqual([600, 600]);
  await gm.sees(() => t.cardOf("encounter")?.system.status).toBe("done");
  await gm.run(() => t.cardOf("dungeonTurn").undo());
  await gm.sees(clocks).toEqual([0, 0]);
});

test("an import that a reload cut short is finished, moves nobody, and a second one restores a deleted page @both", async ({
  gm,
  host,
}) => {
  host.setLag(20);
  await reloadAfter(gm, "createActor", () => game.system.api.importAdventure(1));
  host.setLag(0);
  const importAgain = () => gm.run(() => game.system.api.importAdventure(1).then(() => t.settled()));
  await importAgain();
  expect(await gm.run(() => t.actor("Emberwick").items.size)).toBeGreaterThan(25);
  expect(await gm.run(() => [game.scenes.size > 0, game.scenes.active?.name])).toEqual([true, undefined]);
  expect(await gm.run(() => game.scenes.contents[0].thumb)).toMatch(/\.(png|webp)$/);

  const pages = () => game.journal.contents[0].pages.size;
  const before = await gm.run(pages);
  await gm.run(() => game.journal.contents[0].pages.contents[1].delete());
  await importAgain();
  expect(await gm.run(pages)).toBe(before);

  // A pin with no journal would show a room's name to everyone.
  const pins = () => game.scenes.contents[0].notes.size;
  const pinned = await gm.run(pins);
  await gm.run(() => game.journal.get(game.scenes.contents[0].notes.contents[0].entryId).delete());
  await gm.sees(pins).toBe(0);
  await importAgain();
  expect([pinned > 0, await gm.run(pins)]).toEqual([true, pinned]);
});

test("a scene's button is one card, which places the tokens before it shows the map, and one Undo", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(() => Scene.create({ name: "Cave" }));
  await p1.run(() => Hooks.on("updateScene", (scene) => scene.name === "Cave" && (t.found ??= scene.tokens.size)));
  await (await journal(gm, "<p>[[/scene Cave]]</p>")).click();
  await p1.sees(() => [game.scenes.active.name, t.found]).toEqual(["Cave", 3]);
  await gm.undo();
  await p1.sees(() => [game.scenes.active?.name, game.scenes.getName("Cave").tokens.size]).toEqual(["Field", 0]);
});

test("however quickly the magic rules are switched, a rested caster's pool stays full", async ({ gm }) => {
  await skirmish(gm);
  for (const gap of [0, 20, 80]) {
    await gm.run(async (ms) => {
      const use = (rules) => game.settings.set("jrpg-basic", "magicRules", rules);
      await use("homunculiths");
      await t.settled();
      await use("fudgeMagic");
      await new Promise((done) => setTimeout(done, ms));
      await use("homunculiths");
      await t.settled();
      await use("crystals");
      await t.settled();
    }, gap);
    await gm.sees(() => t.mana("Maro")).toBe(6);
  }
});

test("Undo brings back a summon with its fled summoner, and with its turn after Dismiss", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.equip("Maro", "hrim");
    await t.fight("Maro", "Bram", "Slime A");
    await t.use("Maro", "hrim");
    await t.settled();
  });
  const order = () => [game.combat.combatants.size, game.combat.combatant.actor.type];
  await gm.run(async () => {
    await game.combat.update({ turn: game.combat.turns.findIndex(({ actor }) => actor.type === "summon") });
    await t.settled();
  });
  const entity = await gm.sheet(await gm.run(() => game.combat.combatant.actor.name));
  await press(entity, "Dismiss");
  await gm.sees(() => game.combat.combatants.size).toBe(3);
  await gm.settled();
  await gm.run(() => t.cardOf("dismiss").undo());
  await gm.sees(order).toEqual([4, "summon"]);

  await gm.closeWindows();
  await gm.run(() => game.combat.nextRound().then(() => t.settled()));
  await press(await gm.sheet("Maro"), /^Flee/);
  await gm.sees(() => game.combat.combatants.size).toBe(3);
  await gm.settled();
  await gm.run(() => t.cardOf("flee").undo());
  await gm.sees(order).toEqual([4, "character"]);
});

test("a question can be withdrawn before it is answered, and with no GM an answer is refused before it is rolled", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    const oda = await Actor.implementation.create({ type: "npc", name: "Oda" });
    await oda.system.say("Well?", { choices: ["Aye"] });
  });
  await expect(p1.card.getByRole("button", { name: "Aye" })).toBeVisible();
  await gm.undo();
  await expect(p1.page.getByRole("button", { name: "Aye" })).toHaveCount(0);

  await (await journal(gm, "<p>[[/save dex]]</p>")).click();
  await gm.choose("Bram");
  const save = p1.card.getByRole("button", { name: /Bram.*DEX/ });
  await expect(save).toBeVisible();
  await gm.leave();
  await p1.sees(() => game.users.activeGM?.id).toBe(undefined);
  const cards = await p1.run(() => game.messages.size);
  await save.click(HELD);
  await p1.warned("GM");
  expect(await p1.run(() => game.messages.size)).toBe(cards);
});

test("a click selects a number, and the same change typed twice under lag lands twice", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  const box = field(await p1.sheet("Bram"), "system.hp.value");
  host.setLag(300);
  // A busy tab takes keys before it runs its timers.
  await p1.run(() => {
    const onTime = setTimeout;
    globalThis.setTimeout = (run, ms, ...more) => onTime(run, ms || 400, ...more);
  });
  for (let times = 0; times < 2; times++) {
    await box.click(HELD);
    await p1.page.keyboard.type("-3");
    await p1.page.keyboard.press("Enter");
    await pause(box, 500);
  }
  await gm.sees(() => t.hp("Bram")).toBe(4);
  await expect(box).toHaveValue("4");
});

test("a door is named in the wall's window, and its button opens both leaves on one card with one Undo @both", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    const leaves = [0, 100].map((y) => ({ c: [0, y, 0, y + 100], door: 2, ds: 2 }));
    t.walls = await game.scenes.active.createEmbeddedDocuments("Wall", leaves);
    // This stands for the one field that ours goes after.
    t.form = document.body.appendChild(document.createElement("form"));
    t.form.innerHTML = `<div class="form-group"><select name="door"></select></div>`;
    for (let renders = 0; renders < 2; renders++) Hooks.callAll("renderWallConfig", { document: t.walls[0] }, t.form);
  });
  await gm.page.getByLabel("Door name").fill("Crypt");
  await gm.run(async () => {
    for (const wall of t.walls) await wall.update(Object.fromEntries(new FormData(t.form)));
    t.form.remove();
  });
  const doors = () => game.scenes.active.walls.map(({ door, ds }) => `${door} ${ds}`);
  await (await journal(gm, "<p>[[/door crypt open]]</p>")).click();
  await p1.sees(doors).toEqual(["1 1", "1 1"]);
  await expect(p1.card).toContainText("A door opens");
  await expect(p1.card).not.toContainText(/crypt/i);
  await gm.undo();
  await p1.sees(doors).toEqual(["2 2", "2 2"]);
});

test("a prompt that was left open doesn't end the session again, and the inn and Sleep together are one night", async ({
  gm,
  p1,
  host,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await Actor.implementation.create({ type: "town", name: "Ford", system: { inn: true } });
    await t.party().update({ system: { xp: 300, gold: 50 } });
  });
  await partyTask(gm, await gm.sheet("The Party"), "End session");
  await expect(gm.prompt).toBeVisible();
  await gm.run(() => game.system.api.endSession({ xp: 300 }));
  await gm.choose("OK");
  await gm.warned("already");
  expect(await gm.run(() => t.actor("Bram").system.xp)).toBe(100);

  const inn = (await p1.sheet("Ford")).locator("[data-action=lodge]").first();
  host.setLag(300);
  await Promise.all([inn.dispatchEvent("click"), gm.run(() => game.system.api.sleep())]);
  await gm.run(() => t.settled(1000));
  expect(await gm.run(() => t.party().system.clock)).toBe(8 * 60);
});

test("an End turn that comes on the heels of someone else's doesn't skip the next creature", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(gm, p1);
  await gm.run(() => t.fight("Bram", "Slime A", "Slime B"));
  await expect(screenOf(gm).getByRole("button", { name: "End turn" })).toBeVisible();
  await gm.settled();
  await gm.run(() => {
    const endTurn = () => document.querySelector(".jrpg-battle [data-value='Battle.EndTurn']").click();
    Hooks.once("updateCombat", () => queueMicrotask(endTurn));
  });
  await press(screenOf(p1), "End turn");
  await gm.warned("has just ended a turn");
  await gm.settled();
  expect(await gm.run(() => game.combat.combatant.name)).toBe("Slime A");
});
