import { expect, press, row, skirmish, test, windowNamed } from "./support/fixtures.js";
import { grow } from "./support/growth.js";

const switchOn = (gm, ...names) =>
  gm.run(async (wanted) => {
    for (const name of wanted)
      await game.settings.set("jrpg-basic", ...(name === "fudgeMagic" ? ["magicRules", name] : [name, true]));
  }, names);

async function tool(gm, name) {
  await gm.page.click("#sidebar [data-tab=actors]");
  await press(gm.page, "GM tools");
  await gm.choose(name);
  await gm.page.click("#sidebar [data-tab=chat]");
}

test("the GM forges a weapon, a player scores a critical hit with it, and the GM reforges it @both", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await switchOn(gm, "forge");
  await tool(gm, "The item forge");
  const forge = windowNamed(gm, "The item forge");
  const rank = async (name, value) => {
    await forge.getByRole("spinbutton", { name }).fill(value);
    await gm.page.keyboard.press("Tab");
  };
  await forge.getByRole("checkbox", { name: /^Blade/ }).uncheck();
  await expect(forge.getByRole("alert")).toHaveText("A weapon needs Blade, Blunt or Pointed.");
  await forge.getByRole("checkbox", { name: /^Blade/ }).check();
  await forge.getByLabel("Name").fill("Moonfang");
  await rank(/^Keen/, "10");
  await expect(forge.getByRole("alert")).toContainText("too strong");
  await rank(/^Keen/, "2");
  await expect(forge.locator(".jrpg-tile b")).toHaveText(["21", "1", "6", "5"]);
  await press(forge, "Create the item");
  await expect(windowNamed(gm, "Moonfang")).toBeVisible();
  await gm.closeWindows();
  await gm.run(() =>
    t
      .actor("Bram")
      .createEmbeddedDocuments("Item", [game.items.getName("Moonfang").toObject()])
      .then(() => null),
  );

  await p1.target("Slime A");
  await p1.dice("19/20 2/6 3/6");
  await press(await p1.sheet("Bram"), "Attack: Moonfang");
  await expect(p1.card).toContainText("Critical!");
  await gm.sees(() => t.hp("Slime A")).toBe(2);

  await gm.run(() =>
    t
      .actor("Bram")
      .items.getName("Moonfang")
      .sheet.render(true)
      .then(() => null),
  );
  await press(windowNamed(gm, "Moonfang"), "Open in the forge");
  await rank(/^Weapon Damage/, "2");
  await press(forge, "Save over the item");
  await p1.sees(() => t.actor("Bram").items.getName("Moonfang").system).toMatchObject({ damage: "1d10", keen: 2 });
  const forged = await gm.run(() =>
    game.system.api.forge({ class: "melee", size: "medium", qualities: { blade: 1, weaponDamage: 2 } }),
  );
  expect(forged).toMatchObject({ cost: 11, complexity: 3, itemData: { type: "weapon" } });
});

test("out of a fight, a player wears armour, shakes it off, takes 20, crafts and passes level 3", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  const sheet = await p1.sheet("Bram");
  await gm.run(() => t.give("Bram", "cuirass"));
  expect(await p1.run(() => t.actor("Bram").system.ac)).toBe(16);
  await expect(sheet.getByRole("button", { name: "Craft an item" })).toHaveCount(0);
  await switchOn(gm, "armourCounts", "shakingItOff", "takingTwenty", "crafting", "longCampaign");
  await p1.sees(() => t.actor("Bram").system.ac).toBe(19);

  // The cuirass takes 1 off.
  await gm.run(() => t.actor("Bram").applyDamage(10));
  await press(sheet, "Shake it off (+7)");
  await gm.sees(() => t.hp("Bram")).toBe(8);

  await tool(gm, "Offer to take 20");
  await gm.choose("STR check");
  await p1.dice("2/6");
  await press(p1.card, "Take 20 (Bram)");
  await expect(p1.card).toContainText("22");

  await p1.dice("15/20");
  await press(sheet, "Craft an item");
  await p1.choose(/^Knife/);
  await gm.sees(() => [t.carried("Bram").includes("knife"), t.actor("Bram").system.gold]).toEqual([true, 10.5]);

  await gm.run(() => t.actor("Bram").update({ "system.level": 3, "system.xp": 8000 }));
  await press(sheet, "Level up");
  await grow(p1);
  await gm.sees(() => t.actor("Bram").system.level).toBe(4);
  await expect(sheet).toContainText("Class level");
});

test("in a fight, a player tries a stunt from the battle screen and sunders from the sheet", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await switchOn(gm, "stunts", "sundering");
  await p1.run(() => game.settings.set("jrpg-basic", "battleScreen", true));
  await gm.run(async () => {
    await t.give("Slime B", "knife");
    await t.fight("Bram", "Slime A", "Slime B");
  });
  const screen = windowNamed(p1, "Battle screen");
  await press(screen, "Skills");
  await press(screen, /^Stunt/);
  await press(screen, /^Slime A/);
  await p1.dice("10/20 15/20 1/6");
  for (const choice of [/^STR/, /against 15/, /^\+4 weapon damage/]) await p1.choose(choice);
  await gm.sees(() => t.hp("Slime A")).toBe(2);

  await p1.closeWindows();
  await p1.target("Slime B");
  await press(await p1.sheet("Bram"), "Sunder");
  await p1.dice("20/20 1/6 2/20");
  await p1.choose("Knife");
  await gm.sees(() => t.item("Slime B", "knife").system.broken).toBe(true);
  await p1.undo();
  await gm.sees(() => t.item("Slime B", "knife").system.broken).toBe(false);
});

test("a reluctant spell refuses, then casts with its XP cost shared, and shadows answer their caster", async ({
  gm,
  p1,
  p2,
}) => {
  await skirmish(gm, p1, p2);
  await switchOn(gm, "livingSpells", "sharedXP");
  await gm.run(async () => {
    await t
      .item("Maro", "blaze")
      .update({ "system.variants.livingSpells.temper": "reluctant", "system.variants.sharedXP.xpCost": 101 });
    for (const name of ["Maro", "Sela"]) await t.actor(name).update({ "system.xp": 200 });
    await t.equip("Maro", "animate-shadows");
  });
  await press(await p2.sheet("Sela"), "Lend XP to Maro");
  await expect(p1.card).toContainText("Will share the cost");
  const sheet = await p1.sheet("Maro");
  await p1.target("Slime A");
  await p1.dice("1/20");
  await press(sheet, "Cast: Blaze");
  await expect(p1.card).toContainText("Blaze refuses");
  await expect(p1.card).toContainText("Applied");
  await p1.dice("15/20 15/20 1/6 1/6");
  await press(sheet, "Cast: Blaze");
  await gm.sees(() => [t.mana("Maro"), t.actor("Maro").system.xp, t.actor("Sela").system.xp]).toEqual([5, 149, 150]);

  await press(sheet, "Cast: Animate Shadows");
  await press(sheet, "Write in shadow");
  await expect(gm.card).toContainText("Write in shadow");
});

test("under Fudge magic a mage casts from a spellbook and overdraws, and a priest runs up a tally and prays @both", async ({
  gm,
  p1,
  p2,
}) => {
  await skirmish(gm, p1, p2);
  await switchOn(gm, "fudgeMagic");
  await gm.run(async () => {
    await t.give("Maro", "shock");
    await t.actor("Maro").update({ "system.mana.value": 0, "system.gold": 50 });
  });
  const mage = await p1.sheet("Maro");
  await press(mage, "Begin a spellbook");
  await expect(row(mage, "Shock").first()).toContainText("4dF+1 to cast");
  await p1.target("Slime A");
  await p1.dice("1/F 0/F 0/F 0/F -1/F -1/F 0/F 0/F 1/6 1/6 1/20");
  await press(mage, "Cast: Blaze");
  await expect(p1.prompt).toContainText("mishap");
  await p1.choose("Cast");
  await expect(p1.card).toContainText("A smell of struck flint");
  await gm.sees(() => t.hp("Slime A")).toBe(6);
  await press(mage, "Write a scroll");
  await p1.choose(/^Shock/);
  await expect(row(mage, "Scroll of Shock")).toBeVisible();

  const priest = await p2.sheet("Sela");
  await press(priest, "Learn prayers");
  await expect(p2.card).toContainText("Receives");
  await p2.run(() => t.use("Sela", "cure", ["Sela"]));
  await gm.sees(() => t.actor("Sela").system.tally).toBe(1);
  await press(priest, "Pray");
  await gm.sees(() => t.actor("Sela").system.tally).toBe(0);

  await gm.run(() => game.settings.set("jrpg-basic", "magicRules", "crystals"));
  await expect(row(mage, "Scroll of Shock")).toHaveCount(0);
  expect(await p1.run(() => t.actor("Maro").items.getName("Scroll of Shock").system.price)).toBe(20);
});

test("under lag, the magic rules that were picked last stay picked while earlier picks are saved", async ({
  gm,
  host,
}) => {
  await tool(gm, "Choose rule sets");
  const rules = windowNamed(gm, "Rule sets");
  await expect(rules.getByRole("radio", { name: /^Crystals/ })).toBeChecked();
  host.setLag(300);
  const shown = await rules.evaluate(async (window) => {
    const [first, second, third] = window.querySelectorAll("[type=radio]");
    for (const radio of [second, third, first]) radio.click();
    const saved = new Set();
    const picked = new Set();
    while (saved.size < 3) {
      await new Promise(requestAnimationFrame);
      const value = game.settings.get("jrpg-basic", "magicRules");
      if (saved.size || value !== first.value) saved.add(value);
      picked.add(window.querySelector("[type=radio]:checked")?.value);
    }
    return [...picked];
  });
  expect(shown).toEqual(["crystals"]);
});

test("the rules window has presets, and switching every rule set on and off leaves a played world as it was @sweep", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t.give("Bram", "tower-shield");
    await t.fight("Maro", "Bram", "Slime A", "Slime B");
    t.dice("18/20 1/6 1/6");
    await t.use("Maro", "blaze", ["Slime A"]);
  });
  await p1.sheet("Maro");
  const everything = () =>
    gm.run(() =>
      ["actors", "items", "scenes", "combats", "messages"].map((name) => game[name].map((one) => one.toObject())),
    );
  const before = await everything();
  await tool(gm, "Choose rule sets");
  const rules = windowNamed(gm, "Rule sets");
  for (const name of [/^Homunculiths/, /^Fudge magic/, /^Crystals/]) await rules.getByRole("radio", { name }).check();
  await expect(rules.getByRole("checkbox")).toHaveCount(15);
  for (const box of await rules.getByRole("checkbox").all()) {
    const name = await box.getAttribute("name");
    for (const on of [true, false]) {
      await box.setChecked(on);
      await p1.sees((key) => game.settings.get("jrpg-basic", key), name).toBe(on);
    }
  }
  for (const [preset, count] of [
    ["Everything", 15],
    ["Tactical", 5],
    ["Mark 2", 1],
    ["Classic", 0],
  ]) {
    await press(rules, preset);
    await expect(rules.getByRole("button", { name: preset, pressed: true })).toBeVisible();
    await expect(rules.getByRole("checkbox", { checked: true })).toHaveCount(count);
  }
  // Each switch of magic rules is a commit, which leaves its marker.
  const unmarked = (world) => JSON.stringify(world).replace(/"lastCommit":"[^"]*"/g, "");
  await expect.poll(async () => unmarked(await everything())).toBe(unmarked(before));
});
