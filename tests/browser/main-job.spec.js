import { expect, press, row, test } from "./support/fixtures.js";

test("a player builds a mage by dragging, casts at a monster, and undoes it @both", async ({ gm, p1, p2, host }) => {
  await gm.run(async () => {
    await Actor.implementation.create({
      name: "Ode",
      type: "character",
      system: { abilities: { int: 2 } },
      ownership: { [game.users.getName("Player1").id]: 3 },
    });
    await t.place(await t.import("slime"), { name: "Slime A", hp: 20 });
  });
  const sheet = await p1.sheet("Ode");
  for (const [pack, name] of [
    ["classes", "Black Mage"],
    ["equipment", "Wand"],
    ["equipment", "Knife"],
    ["crystals", "Blaze"],
  ]) {
    await (await host.compendiumEntry(p1.page, pack, name)).dragTo(sheet.locator(".jrpg-subtitle"));
    await expect(sheet).toContainText(name);
  }
  await expect(sheet).toContainText("Black Mage 1 · Apprentice");
  await row(sheet, "Blaze").dragTo(sheet.getByText("Empty. Drop a crystal"));
  await expect(row(sheet, "Blaze")).toContainText("+3 spell check 2d6+2 fire, half on a miss");
  const mana = sheet.locator(".jrpg-header [name='system.mana.value']");
  await expect(mana).toHaveValue("5");

  await p1.target("Slime A");
  await p1.dice("15/20 3/6 4/6");
  await press(sheet, "Cast: Blaze");
  await expect(mana).toHaveValue("4");
  for (const seat of [gm, p1, p2]) {
    await seat.sees(() => t.hp("Slime A")).toBe(11);
    await expect(seat.card).toContainText(/Slime A\s+Hit\s+9\s+Applied/);
  }
  await expect(p2.card.getByRole("button")).toHaveCount(0);

  await p1.undo();
  await expect(mana).toHaveValue("5");
  for (const seat of [gm, p1, p2]) {
    await seat.sees(() => t.hp("Slime A")).toBe(20);
    await expect(seat.card).toContainText("Undone");
  }
  expect(await p1.run(() => t.carried("Ode"))).toEqual([
    "black-mage",
    "black-magic",
    "blaze",
    "knife",
    "unarmed",
    "wand",
  ]);
});
