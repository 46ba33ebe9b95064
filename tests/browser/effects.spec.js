import { expect, press, row, skirmish, test, type } from "./support/fixtures.js";

async function openEffects(seat, ...names) {
  const sheet = await seat.sheet(...names);
  await press(sheet, names.length > 1 ? "Active Effects" : "Effects");
  return sheet;
}

test("a player adds, edits, switches off and deletes an effect @both", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  const sheet = await openEffects(p1, "Maro");
  await press(sheet, "Add an effect");
  const editor = p1.page.locator(".active-effect-config");
  for (const [name, text] of Object.entries({
    name: "<b>Stoneskin</b>",
    "changes.0.key": "system.ac",
    "changes.0.value": "4",
  }))
    await type(editor, name, text);
  await press(editor, "Save");
  const ac = () => t.actor("Maro").system.ac;
  await gm.sees(ac).toBe(14);
  const effect = row(sheet, "<b>Stoneskin</b>");
  await press(effect, /^Switch off/);
  await gm.sees(ac).toBe(10);
  await press(effect, /^Switch on/);
  await gm.sees(ac).toBe(14);
  await press(effect, /^Delete/);
  await p1.choose("Delete");
  await expect(effect).toHaveCount(0);
  expect(await p1.run(ac)).toBe(10);
});

test("an item's effect is on both sheets, counts in the rules, and outlasts a cure", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  const effects = [{ name: "Cursed grip", statuses: ["poisoned"] }];
  await gm.run(
    (data) =>
      t
        .item("Bram", "wooden-sword")
        .createEmbeddedDocuments("ActiveEffect", data)
        .then(() => null),
    effects,
  );
  await expect(row(await openEffects(p1, "Bram", "wooden-sword"), "Cursed grip")).toBeVisible();
  await p1.closeWindows();
  const sheet = await openEffects(p1, "Bram");
  await expect(row(sheet, "Cursed grip")).toContainText("Wooden Sword");

  const penalty = async () =>
    (await t.actor("Bram").rollSave("wis")).rolls[0].options.parts.find(({ value }) => value < 0)?.value ?? 0;
  expect(await p1.run(penalty)).toBe(-2);
  await gm.run(async () => (await t.give("Bram", "antidote")).use({ targets: [], force: true }));
  expect(await gm.run(() => t.cardOf("use").system.rows.map(({ label }) => label?.key))).not.toContain("Row.Ends");
  expect(await p1.run(penalty)).toBe(-2);
  await press(row(sheet, "Cursed grip"), /^Switch off/);
  await p1.sees(() => t.statuses("Bram")).toEqual([]);
  expect(await p1.run(penalty)).toBe(0);
});

test("a player can't switch off their own death, and an onlooker changes nothing", async ({ gm, p1, p2 }) => {
  await skirmish(gm, p1, p2);
  await gm.dice("1/20");
  await gm.run(() => t.actor("Maro").applyDamage(99));
  const own = row(await openEffects(p1, "Maro"), "Dead");
  await press(own, /^Delete/);
  await p1.warned("GM");
  await expect(own.getByRole("button", { name: /^Switch/ })).toHaveCount(0);
  await p1.run(() => t.actor("Maro").effects.contents[0].update({ disabled: true }));
  await p1.warned("GM");
  const watched = row(await openEffects(p2, "Maro"), "Dead");
  await expect(watched).toBeVisible();
  await expect(watched.getByRole("button", { name: /^(Switch|Delete)/ })).toHaveCount(0);
  expect(await gm.run(() => t.statuses("Maro"))).toEqual(["dead"]);
});

test("text can roll with its owner's numbers, and a card shows everyone the same roll", async ({ gm, p1, p2 }) => {
  await skirmish(gm, p1, p2);
  await gm.run(async () => {
    await t.actor("Maro").update({
      "system.level": 3,
      "system.description": "<p>Rank [[1d1 + @level]], wit [[@int]]. [[/damage 1d6+@level fire]]</p>",
    });
    await t
      .item("Maro", "blaze")
      .update({ "system.description": "<p>Sparks: [[1d1000 + @level * 1000 + @item.mana * 10000]]</p>" });
  });
  const sheet = await p1.sheet("Maro");
  await expect(sheet.locator(".tab[data-tab=notes]")).toContainText("Rank 4, wit 3. 1d6+3 fire");
  await expect(await p1.sheet("Maro", "blaze")).toContainText(/Sparks: 1[34]\d{3}/);
  await p1.run(() => t.use("Maro", "blaze", ["Slime A"]));
  const [sparks] = /Sparks: 1[34]\d{3}/.exec(await p1.card.textContent());
  for (const seat of [gm, p2]) await expect(seat.card).toContainText(sparks);
});

test("a used-up item's card keeps its numbers, negative ones too, and a roll that makes no sense stays text", async ({
  gm,
}) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.actor("Maro").update({ "system.abilities.str": -1, "system.hp.value": 1 });
    const description = "<p>[[/damage 1d6+@str]] [[/save dex -@item.quantity]] [[1d6 + @item.identifier]]</p>";
    await (await t.give("Maro", "healing-potion", { description })).use({ targets: [] });
  });
  expect(await gm.run(() => t.carried("Maro"))).not.toContain("healing-potion");
  await expect(gm.card.locator(".jrpg-text-button")).toHaveText([/^1d6.1 /, /^DEX save .1$/]);
  await expect(gm.card).toContainText("[[1d6 + healing-potion]]");
});

test("items that differ only in their effects don't stack", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    for (const [name, status] of [
      ["Maro", "poisoned"],
      ["Bram", "blinded"],
    ])
      await (
        await t.give(name, "chalk")
      ).createEmbeddedDocuments("ActiveEffect", [{ name: "Curse", statuses: [status] }]);
  });
  const sheet = await gm.sheet("Maro");
  await press(sheet, "Items");
  await row(sheet, "Chalk").locator("[data-action=itemMenu]").click();
  await gm.choose(/^Give to/);
  await gm.choose("Bram");
  await gm.sees(() => t.statuses("Bram")).toEqual(["blinded", "poisoned"]);
});

test("an item's make follows each edit to it and to its effects @both", async ({ gm }) => {
  await skirmish(gm);
  const isAsBefore = await gm.run(async () => {
    const chalk = await t.give("Maro", "chalk");
    const makes = [];
    const note = () => makes.push(t.item("Maro", "chalk").system.snapshot().make);
    note();
    for (const edit of [
      () => chalk.update({ name: "Red Chalk" }),
      () => chalk.update({ name: "Chalk", "system.quantity": 3 }),
      () => chalk.createEmbeddedDocuments("ActiveEffect", [{ name: "Curse" }]),
      () => chalk.effects.contents[0].delete(),
      () => chalk.update({ "system.price": 9 }),
    ]) {
      await edit();
      note();
    }
    return makes.slice(1).map((make) => make === makes[0]);
  });
  expect(isAsBefore).toEqual([false, true, false, true, false]);
});
