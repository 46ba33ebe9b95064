import { expect, field, press, skirmish, test, type } from "./support/fixtures.js";

const pools = (name) => {
  const { hp, mana } = t.actor(name).system;
  return [hp, mana]
    .filter(Boolean)
    .map(({ value, max }) => `${value}/${max}`)
    .join(" ");
};

test("typed HP fells and wakes, with a card and Undo, and the fallen do nothing unless the GM allows it @both", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(() => t.fight("Maro", "Bram", "Slime A", "Slime B"));
  const sheet = await p1.sheet("Maro");
  await gm.dice("20/20");
  await type(sheet, "system.hp.value", "0");
  await expect(p1.cards.filter({ hasText: "CON save" })).toContainText("Unconscious");
  for (const name of ["Cast: Blaze", "Roll HP", /^Climb/]) {
    await press(sheet, name);
    if (name === "Cast: Blaze") await p1.choose(/Slime A/);
    await p1.warned("can't act: Unconscious");
  }
  await type(sheet, "system.hp.value", "5");
  await gm.sees(() => [t.hp("Maro"), t.statuses("Maro")]).toEqual([5, []]);
  await p1.undo();
  await gm.sees(() => [t.hp("Maro"), t.statuses("Maro")]).toEqual([0, ["unconscious"]]);

  await gm.dice("1/20");
  await gm.run(() => t.actor("Maro").applyDamage(1));
  await press(sheet, "End: Dead");
  await p1.warned("Only the GM");
  await type(sheet, "system.hp.value", "5");
  await p1.warned("Maro is dead");
  await p1.run(() =>
    t
      .actor("Maro")
      .toggleStatusEffect("dead", { active: false })
      .then(() => null),
  );
  await p1.warned("Only the GM");
  await gm.run(() =>
    t
      .actor("Maro")
      .toggleStatusEffect("dead", { active: false })
      .then(() => null),
  );
  await p1.sees(() => [t.hp("Maro"), t.statuses("Maro")]).toEqual([1, []]);

  await gm.run(() => t.actor("Slime A").modifyTokenAttribute("hp", 0, false, true));
  await p1.sees(() => t.statuses("Slime A")).toEqual(["dead"]);
  await type(await gm.sheet("Slime A"), "system.hp.value", "3");
  await p1.sees(() => [t.hp("Slime A"), t.statuses("Slime A")]).toEqual([3, []]);
});

test("a macro's write, an effect and an item keep the pools in range, with or without a GM", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  const write = (seat, name, changes) => seat.run(([who, what]) => t.actor(who).update(what), [name, changes]);
  await write(gm, "Slime A", { "system.hp.value": 0 });
  await p1.sees(() => t.statuses("Slime A")).toEqual(["dead"]);
  await write(gm, "Slime A", { "system.hp.value": 99 });
  await p1.sees(() => [t.hp("Slime A"), t.statuses("Slime A")]).toEqual([10, []]);

  await write(p1, "Maro", { "system.hp.max": 5, "system.abilities.int": 2 });
  expect(await p1.run(pools, "Maro")).toBe("5/5 5/5");
  await p1.run(async () => {
    const changes = ["hp", "mana"].map((pool) => ({ key: `system.${pool}.max`, mode: 2, value: "4" }));
    await t.actor("Maro").createEmbeddedDocuments("ActiveEffect", [{ name: "Vigour", changes }]);
  });
  await gm.sees(pools, "Maro").toBe("9/9 9/9");
  await p1.run(() => t.actor("Maro").effects.contents[0].delete());
  await gm.sees(pools, "Maro").toBe("5/5 5/5");

  await gm.run(() => game.settings.set("jrpg-basic", "shakingItOff", true));
  const bram = await p1.sheet("Bram");
  await type(bram, "system.hp.value", "8");
  await expect(bram.getByRole("button", { name: "Shake it off (+2)" })).toBeVisible();
  await write(p1, "Bram", { "system.hp.value": 6 });
  await expect(bram.getByRole("button", { name: "Shake it off (+4)" })).toBeVisible();

  await gm.leave();
  await p1.sees(() => Boolean(game.users.activeGM)).toBe(false);
  await p1.dice("1/20");
  await write(p1, "Maro", { "system.hp.value": 0 });
  await p1.sees(() => t.statuses("Maro").length).toBe(1);
  await write(p1, "Maro", { "system.hp.value": 2 });
  await p1.sees(() => t.statuses("Maro")).toEqual([]);
});

test("HP and mana follow abilities, level and hit dice", async ({ gm, host }) => {
  await skirmish(gm);
  await gm.run(() => Actor.implementation.create({ name: "Ode", type: "character" }));
  const sheet = await gm.sheet("Ode");
  await gm.dice("4/6");
  await (await host.compendiumEntry(gm.page, "classes", "Black Mage")).dragTo(sheet.locator(".jrpg-tile").first());
  await gm.sees(pools, "Ode").toBe("4/4 3/3");
  await gm.run(() =>
    foundry.applications.instances
      .get("compendium-classes")
      .close()
      .then(() => null),
  );
  await press(sheet, "Enter the abilities");
  await type(sheet, "system.abilities.int", "3");
  await type(sheet, "system.abilities.con", "2");
  await gm.sees(pools, "Ode").toBe("6/6 6/6");
  await gm.dice("2/6 5/6");
  await type(sheet, "system.level", "3");
  await gm.sees(pools, "Ode").toBe("13/13 12/12");
  await type(sheet, "system.level", "4");
  await gm.warned("from 1 to 3, not 4");
  await expect(field(sheet, "system.level")).toHaveValue("3");
  await gm.undo();
  await gm.sees(pools, "Ode").toBe("6/6 6/6");
  await gm.dice("3/6");
  await gm.run(() => t.actor("Ode").update({ "system.level": 2 }));
  expect(await gm.run(pools, "Ode")).toBe("9/9 9/9");
  await gm.run(() => t.actor("Ode").update({ "system.level": 9 }));
  await gm.warned("from 1 to 3, not 9");
  await gm.closeWindows();

  await gm.run(() => Actor.implementation.create({ name: "Troll", type: "monster" }));
  const troll = await gm.sheet("Troll");
  await press(troll, "Edit");
  await type(troll, "system.hitDice", "6+3");
  await gm.sees(pools, "Troll").toBe("30/30");
  await type(troll, "system.hp.max", "40");
  await type(troll, "system.hitDice", "2");
  await gm.sees(() => game.actors.getName("Troll").system.hitDice).toBe(2);
  await gm.run(() => t.place(game.actors.getName("Troll"), { name: "Troll A" }));
  expect(await gm.run(pools, "Troll A")).toBe("40/40");
});

test("each of the magic rules keeps its own pool, and a rest under one rests the others", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  const under = async (rules) => {
    await gm.run((name) => game.settings.set("jrpg-basic", "magicRules", name), rules);
    await gm.sees(() => t.party().flags["jrpg-basic"].magicRules).toBe(rules);
    await gm.settled();
    return (await gm.run(pools, "Maro")).split(" ")[1];
  };
  await gm.run(() => t.actor("Slime A").update({ "system.hp": { value: 99, max: 99 } }));
  await p1.run(() => t.use("Maro", "blaze", ["Slime A"]));
  expect(await under("homunculiths")).toBe("0/0");
  await p1.undo();
  await p1.warned("other magic rules");
  const sheet = await p1.sheet("Maro");
  await p1.dice("2/8");
  await press(sheet, "Roll magic points");
  await expect(sheet.locator(".jrpg-header")).toContainText(/MP\s+\/ 2/);
  await p1.run(() => t.use("Maro", "blaze", ["Slime A"]));
  expect([await under("crystals"), await under("homunculiths")]).toEqual(["5/6", "1/2"]);
  await gm.run(() => game.system.api.townTurn());
  expect([await under("crystals"), await under("homunculiths")]).toEqual(["6/6", "2/2"]);
});

test("numbers past a limit are refused with that limit, and a sundered item works while that set is off", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  expect(
    await p1.run(async () =>
      Boolean(await game.system.api.createCharacter({ name: "Ox", class: "warrior", abilities: { con: 5000 } })),
    ),
  ).toBe(false);
  await p1.warned("from -10 to 10, not 5000");
  const sheet = await p1.sheet("Bram");
  const gold = await p1.run(() => t.actor("Bram").system.gold);
  await type(sheet, "system.gold", "+99999999999");
  await p1.warned("from 0 to 1000000000");
  await expect(field(sheet, "system.gold")).toHaveValue(String(gold));

  await gm.run(() => t.import("emberwick"));
  const town = await gm.sheet("Emberwick");
  await press(town, "Edit");
  await type(town, "system.uncommonDice", "999999");
  await gm.warned("more than 100");
  await gm.run(async () => (await t.actor("Emberwick").update({ "system.recruitDice": "2500" })).system.restock());
  await gm.warned("more than 100");
  await gm.closeWindows();

  await gm.run(() => t.item("Bram", "wooden-sword").update({ "system.broken": true }));
  const attacks = async () => (await t.use("Bram", "wooden-sword")) !== null;
  expect(await gm.run(attacks)).toBe(true);
  const sword = await gm.sheet("Bram", "wooden-sword");
  await press(sword, "Edit");
  await expect(field(sword, "system.broken")).toBeChecked();
  await gm.run(() => game.settings.set("jrpg-basic", "sundering", true));
  expect(await gm.run(attacks)).toBe(false);
});
