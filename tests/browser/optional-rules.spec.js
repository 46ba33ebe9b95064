// What the optional rules' windows and cards say and allow.
import { command, screenOf, wantScreens } from "./support/battle.js";
import { expect, press, row, skirmish, test, windowNamed } from "./support/fixtures.js";

const set = (gm, name, value = true) => gm.run(([key, to]) => game.settings.set("jrpg-basic", key, to), [name, value]);

test("the forge names the qualities that it drops, offers its work to crafters, and saves over an item that has been given away", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  for (const name of ["forge", "crafting"]) await set(gm, name);
  await gm.run(async () => {
    const { itemData } = await game.system.api.forge({ name: "Moonfang", qualities: { blade: 1, keen: 1 } });
    const [moonfang] = await t.actor("Bram").createEmbeddedDocuments("Item", [itemData]);
    await moonfang.sheet.render(true);
  });
  await press(windowNamed(gm, "Moonfang"), "Open in the forge");
  const forge = windowNamed(gm, "The item forge");
  await expect(forge.getByLabel("Players can see and craft it")).toBeChecked();
  const bram = await p1.sheet("Bram");
  await press(bram, "More for Moonfang");
  await p1.choose(/^Give/);
  await p1.choose("Sela");
  await gm.sees(() => Boolean(t.actor("Sela").items.getName("Moonfang"))).toBe(true);
  await forge.getByRole("spinbutton", { name: /^Keen/ }).fill("2");
  await gm.page.keyboard.press("Tab");
  await press(forge, "Save over the item");
  await gm.sees(() => t.actor("Sela").items.getName("Moonfang").system.keen).toBe(2);

  await press(forge, "Create the item");
  await p1.sees(() => game.items.size).toBe(1);
  await press(bram, "Craft an item");
  await expect(p1.prompt).toContainText("Moonfang");

  await forge.locator("select[name=class]").selectOption("armour");
  await gm.warned(/taken off: .*Keen/);
});

test("a spell that would overdraw says so and isn't struck out, and a ritual lists each spell once", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await set(gm, "magicRules", "fudgeMagic");
  await gm.settled();
  await gm.run(() => t.give("Maro", "blaze", { holder: t.item("Maro", "wand").id }));
  const maro = await p1.sheet("Maro");
  await press(maro, "Begin a spellbook");
  await p1.settled();
  await press(maro, "Ritual");
  await expect(p1.prompt.getByRole("button", { name: /^Blaze/ })).toHaveCount(1);
  await p1.closeWindows();

  await wantScreens(p1);
  await gm.run(async () => {
    await t.actor("Maro").update({ "system.mana.value": 0 });
    await t.fight("Maro", "Slime A");
  });
  await press(screenOf(p1), "Magic");
  await expect(
    screenOf(p1)
      .getByRole("button", { name: /^Blaze.*overdraws/ })
      .first(),
  ).not.toHaveClass(/is-dim/);
});

test("team moves are greyed with no points, and the results count a Treasure Hoard's coins", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await set(gm, "teamwork");
  await wantScreens(p1);
  await gm.run(async () => {
    await t.party().update({ "system.variants.teamwork": { points: 0, feats: ["treasureHoard"] } });
    await t.actor("Slime A").update({ "system.loot": { coins: "30", table: "" } });
    await t.fight("Bram", "Slime A");
  });
  await press(screenOf(p1), /^Team/);
  await expect(screenOf(p1).getByRole("button", { name: /^Teamwork attack/ })).toHaveClass(/is-dim/);
  await p1.page.keyboard.press("Escape");
  await gm.run(async () => {
    await t.party().update({ "system.variants.teamwork.points": 1 });
    await t.actor("Slime A").applyDamage(99);
  });
  await command(p1, /Hoard/).click();
  await expect(screenOf(p1).locator(".jrpg-results [data-count]").first()).toHaveAttribute("data-count", "60");
});

test("a living spell that escapes is the GM's to aim, and food that has gone off is called spoiled", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await set(gm, "livingSpells");
  await gm.run(async () => {
    await t.give("Maro", "shock", { variants: { livingSpells: { temper: "eager" } } });
    await (await t.give("Maro", "ration", { identifier: "pie", keeps: 1, broken: true })).update({ name: "Pie" });
  });
  const maro = await p1.sheet("Maro");
  await press(maro, "Items");
  await expect(row(maro, "Pie")).toContainText("Spoiled");
  await press(maro, "More for Shock");
  await p1.dice("1/20");
  await p1.choose(/^Examine/);
  await expect(gm.card.getByRole("button", { name: "Apply" })).toBeVisible();
  await expect(p1.card).toContainText("Shock");
  await expect(p1.card.getByRole("button", { name: "Apply" })).toHaveCount(0);
});
