// A card or a window says what happened.
import { figure, screenOf, wantScreens } from "./support/battle.js";
import { expect, press, skirmish, test, type } from "./support/fixtures.js";

test("the battle screen says that a theft failed and what a summon attacks with, and its results leave the surrendered in view", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  const news = screenOf(p1).locator(".jrpg-list");
  await gm.run(async () => {
    await t.place(await t.import("wren", "Player1"));
    await t.equip("Maro", "hrim");
    await t.actor("Slime A").update({ "system.hp": { value: 99, max: 99 } });
    await t.fight("Wren", "Maro", "Slime A");
    t.dice("6/6");
    await t.actor("Wren").system.steal(t.actor("Slime A"));
  });
  await expect(news).toContainText("Fails to steal");
  await gm.run(async () => {
    await t.use("Maro", "hrim");
    const entity = game.actors.find(({ type }) => type === "summon");
    await entity.system.act({ targets: [t.actor("Slime A")], command: "attack", force: true });
  });
  await expect(news).toContainText("Hrim attacks with");
  await expect(news).not.toContainText("with Attack");

  await gm.run(() =>
    t
      .actor("Slime A")
      .toggleStatusEffect("surrendered")
      .then(() => null),
  );
  const results = screenOf(p1).locator(".jrpg-results");
  await expect(results).toContainText("XP");
  const [panel, slime] = await Promise.all(
    [results, figure(p1, "Slime A").locator(".jrpg-body")].map((one) => one.boundingBox()),
  );
  expect(panel.y + panel.height <= slime.y || panel.x >= slime.x + slime.width).toBe(true);
});

test("Stealth that is rolled for oneself alone waits for nobody, and the XP gauge shows how far there is to go", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await p1.run(() => t.setMode("self"));
  await p1.dice("1/6");
  await p1.run(() => t.actor("Bram").rollSkill("stealth"));
  await p1.sees(() => t.actor("Bram").system.fight.position).toBe("concealed");

  await gm.run(() => t.actor("Bram").update({ "system.level": 2, "system.xp": 3500 }));
  const bar = (await p1.sheet("Bram")).locator(".tone-xp .jrpg-bar > span");
  await expect(bar).toHaveAttribute("style", /88%/);
  await expect(bar).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("a dead hero's player can ask the temple to raise them, on the hero's own gold", async ({ gm, p2 }) => {
  await skirmish(gm, p2);
  await gm.run(async () => {
    await Actor.implementation.create({ type: "town", name: "Ford", system: { temple: true } });
    await t.actor("Sela").update({ "system.gold": 5000 });
    t.dice("1/20");
    await t.actor("Sela").applyDamage(99);
  });
  await p2.sees(() => t.statuses("Sela")).toEqual(["dead"]);
  await (await p2.sheet("Ford")).locator("[data-action=temple]").click();
  await p2.choose(/Sela/);
  await expect(p2.card).toContainText("Returns to life");
  await p2.sees(() => t.actor("Sela").system.gold).toBeLessThan(5000);
});

test("a gift of less than nothing is refused, and a road added on the map asks its length and opens no shop", async ({
  gm,
}) => {
  await skirmish(gm);
  await press(await gm.sheet("Bram"), "Items");
  await press(await gm.sheet("Bram"), "Give gold");
  await gm.choose("Sela");
  await type(gm.prompt, "gold", "-5");
  await expect(gm.page.locator("body")).toContainText("no minus sign");
  await gm.closeWindows();

  await gm.run(() =>
    Actor.implementation
      .createDocuments([
        { type: "town", name: "Ford" },
        { type: "place", name: "Moor" },
      ])
      .then(() => null),
  );
  const party = await gm.sheet("The Party");
  await press(party, "Map");
  await press(party, /^Ford/);
  await gm.choose("Add a road");
  await gm.choose("Moor");
  await type(gm.prompt, "days", "3");
  await gm.sees(() => t.actor("Ford").system.roads.map(({ to, days }) => [to.name, days])).toEqual([["Moor", 3]]);
  await expect(gm.page.locator(".jrpg-window")).toHaveCount(1);
});

test("a fight in a world with no map activates no scene", async ({ gm }) => {
  await gm.run(async () => {
    const { api } = game.system;
    await t.import("bram", "Player1");
    await (await api.createEncounter({ name: "Den", foes: [{ actor: await api.find("slime") }] })).system.start();
    await t.settled();
  });
  expect(await gm.run(() => [game.scenes.size, game.scenes.active?.name])).toEqual([1, undefined]);
});
