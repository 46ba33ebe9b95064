// A GM's own work behaves like ours, and what they type is read as they mean it.
import { journal } from "./support/campaign.js";
import { expect, field, press, skirmish, test, type } from "./support/fixtures.js";

test("a weapon made on a monster is never loot, and a bandit's made weapon is no body part", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.actor("Slime A").createEmbeddedDocuments("Item", [{ type: "weapon", name: "Warty Tongue" }]);
    await t.actor("Slime A").update({ "system.loot": { coins: "", table: "" } });
    await t.fight("Bram", "Slime A");
    await t.actor("Slime A").applyDamage(99);
  });
  await expect(gm.card).toContainText("Victory");
  expect(await gm.run(() => t.carried("The Party"))).toEqual([]);
  const acolyte = await gm.run(async () =>
    (await game.system.api.find("ash-acolyte")).items
      .filter(({ type }) => type === "weapon")
      .map(({ system }) => [...system.properties]),
  );
  expect(acolyte.flat()).not.toContain("natural");
});

test("a monster's name and size reach its tokens, and a linked boss changes form and changes back @both", async ({
  gm,
}) => {
  await skirmish(gm);
  await gm.run(() => game.actors.getName("Slime").update({ name: "King Ooze", "system.size": "large" }));
  await gm
    .sees(() =>
      [game.actors.getName("King Ooze").prototypeToken, t.token("King Ooze B")].map(
        ({ name, width }) => `${name} ${width}`,
      ),
    )
    .toEqual(["King Ooze 2", "King Ooze B 2"]);

  await gm.run(async () => {
    const { uuid, name } = await t.import("geode-bear");
    const phases = [{ atPercent: 0, becomes: uuid, formName: name }];
    await t.place(
      await t.import("cave-bat", null, { name: "Count", "prototypeToken.actorLink": true, "system.phases": phases }),
      { name: "Count" },
    );
    await t.fight("Bram", "Count");
  });
  const boss = () => {
    const { system, items } = game.actors.getName("Count");
    return [system.ac, system.hp.max, items.size];
  };
  const before = await gm.run(boss);
  await gm.run(() => game.actors.getName("Count").applyDamage(99));
  await gm
    .sees(() => game.actors.getName("Count").system.hp.value)
    .toBe(await gm.run(() => t.actor("Geode Bear").system.hp.max));
  await expect(gm.card).not.toContainText("Actor.");
  await gm.run(() => game.combat.delete());
  await gm.sees(boss).toEqual(before);
});

test("a potion's hotbar button finds the next stack, and a crystal's asks before it burns one", async ({
  gm,
  p1,
  host,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t.item("Bram", "healing-potion")?.delete();
    await t.give("Bram", "healing-potion");
    await t.item("Maro", "blaze").update({ "system.holder": "" });
    await t.actor("Bram").update({ "system.hp.value": 1 });
  });
  await p1.sees(() => t.hp("Bram")).toBe(1);
  await p1.run(() => {
    Hooks.call("hotbarDrop", null, t.item("Bram", "healing-potion").toDragData(), 1);
    Hooks.call("hotbarDrop", null, t.item("Maro", "blaze").toDragData(), 2);
  });
  await expect(host.hotbarSlot(p1.page, 2).locator("img")).toBeVisible();
  await gm.run(async () => {
    await t.item("Bram", "healing-potion").delete();
    await t.give("Bram", "healing-potion");
  });
  await p1.target("Bram");
  await host.hotbarSlot(p1.page, 1).click();
  await gm.sees(() => t.hp("Bram")).toBeGreaterThan(1);
  await host.hotbarSlot(p1.page, 2).click();
  await expect(p1.prompt).toContainText("burns");
});

test("a consumable's first effect aims it, and an effect on CON moves maximum HP", async ({ gm }) => {
  await skirmish(gm);
  const targets = await gm.run(async () => {
    const aimed = [];
    for (const type of ["damage", "heal"]) {
      const wand = await Item.implementation.create({ type: "consumable", name: "Wand" });
      await wand.update({ "system.effects": [{ type, formula: "1d6" }] });
      aimed.push(wand.system.target);
    }
    return aimed;
  });
  expect(targets).toEqual(["foe", "ally"]);

  await gm.run(() => {
    const change = {
      key: "system.abilities.con",
      value: "2",
      ...(game.release.generation < 14 ? { mode: 2 } : { type: "add" }),
    };
    const changes = game.release.generation < 14 ? { changes: [change] } : { system: { changes: [change] } };
    return t
      .actor("Bram")
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Hale", ...changes }])
      .then(() => null);
  });
  await gm.sees(() => t.actor("Bram").system.hp.max).toBe(12);
  await gm.run(() => t.actor("Bram").effects.contents[0].delete());
  await gm.sees(() => t.actor("Bram").system.hp).toMatchObject({ value: 10, max: 10 });
});

test("hit dice, ranges, abilities and hit points are read as people type them", async ({ gm }) => {
  await skirmish(gm);
  const slime = await gm.sheet("Slime A");
  await press(slime, "Edit");
  const hitDice = () => [t.actor("Slime A").system.hitDice, t.actor("Slime A").system.hitDiceModifier];
  await type(slime, "system.hitDice", "3+2");
  await gm.sees(hitDice).toEqual([3, 2]);
  await expect(field(slime, "system.hitDice")).toHaveValue("3+2");
  for (const unclear of ["+1", "1-4"]) {
    await type(slime, "system.hitDice", unclear);
    await gm.warned("Type them as 3, 3+2");
  }
  await type(slime, "system.hitDice", "5");
  await gm.sees(hitDice).toEqual([5, 0]);
  await gm.closeWindows();

  const sword = await gm.sheet("Bram", "wooden-sword");
  await press(sword, "Edit");
  for (const [typed, saved] of [
    ["2-8", /^2d4$/],
    ["1d4+INT", /^1d4 ?\+ ?@int$/],
  ]) {
    await type(sword, "system.damage", typed);
    await gm.sees(() => t.item("Bram", "wooden-sword").system.damage).toMatch(saved);
  }
  await gm.closeWindows();

  const bram = await gm.sheet("Bram");
  await type(bram, "system.xp", "1,750");
  await gm.sees(() => t.actor("Bram").system.xp).toBe(1750);
  await press(bram, "Edit");
  await bram.locator(".jrpg-page:visible input[name='system.hp.value']").click();
  await gm.page.keyboard.type("15");
  await gm.page.keyboard.press("Tab");
  await gm.page.keyboard.type("20");
  await gm.page.keyboard.press("Tab");
  await gm.sees(() => t.actor("Bram").system.hp).toMatchObject({ value: 15, max: 20 });
});

test("a button that can't be read tells the GM which word, and shows a form that works", async ({ gm, p1 }) => {
  const buttons = await journal(gm, "<p>[[/trap dex 1d6 custard]] [[/treasure -10 GP]]</p>", p1);
  await buttons.first().click();
  await gm.warned(/“custard” can't be read.*\[\[\/trap dex/);
  await buttons.last().click();
  await gm.warned("less than nothing");
  await expect(p1.page.locator(".jrpg-text-button")).toHaveCount(0);
});

test("a name that turns text around leaves our words as they are", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.actor("Bram").update({ name: "Bram\u202E" });
    await t.fight("Maro", "Slime A");
    await game.actors.find(({ name }) => name.startsWith("Bram")).system.giveGold(t.actor("Maro"), 999999);
  });
  await expect(gm.page.locator("#notifications")).toContainText("Bram");
  expect(await gm.page.locator("#notifications").textContent()).not.toContain("\u202E");
});

test("Create Actor offers no second party", async ({ gm }) => {
  await gm.run(() => void Actor.implementation.createDialog());
  const types = gm.page.locator("select[name=type]:visible option");
  await expect(types.filter({ hasText: "Monster" })).toHaveCount(1);
  await expect(types.filter({ hasText: "Party" })).toHaveCount(0);
});
