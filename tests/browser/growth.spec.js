import { command, figure, keyTo, screenOf, wantScreens } from "./support/battle.js";
import { expect, HELD, press, row, skirmish, test } from "./support/fixtures.js";
import { catalogueOf, grow, growthOf } from "./support/growth.js";
import { watchShow } from "./support/show.js";

const useTechniques = (gm) => gm.run(() => game.settings.set("jrpg-basic", "techniques", true).then(() => null));
const spiritOf = (name) => t.actor(name).system.variants.techniques.spirit;
const tab = (sheet, name) => sheet.locator(".tabs").getByText(name).click(HELD);

test("a class's own command is on its top menu, and Spirit pays for a technique and a finisher", async ({ gm }) => {
  await skirmish(gm);
  await Promise.all([wantScreens(gm), useTechniques(gm)]);
  await gm.run(async () => {
    for (const name of ["lian", "wren"]) await t.place(await t.import(name));
    await t.actor("Lian").update({ "system.variants.techniques.spirit": 5 });
    await t.actor("Wren").update({ "system.variants.techniques.spirit": 2 });
    await t.fight("Lian", "Wren", "Slime A", "Slime B");
  });
  const top = screenOf(gm).locator(".jrpg-commands .jrpg-name");
  await expect(top).toContainText(["Pummel", "Attack", "Guard an ally", "Techniques"]);
  await press(screenOf(gm), "Attack");
  await expect(screenOf(gm).locator("[data-action=entry]").first()).toContainText("Unarmed");
  await gm.dice("15/20 1/4 1/20");
  await press(screenOf(gm), "Pummel");
  await figure(gm, "Slime A").click(HELD);
  await gm.sees(spiritOf, "Lian").toBe(6);

  await expect(top).toContainText(["Attack", "Steal", "Techniques"]);
  await press(screenOf(gm), "Techniques");
  await expect(command(gm, /Grand Larceny/)).toHaveClass(/is-dim/);
  await gm.dice("15/20 1/6");
  await keyTo(gm, /Cutpurse/);
  await keyTo(gm, /Slime B/);
  await gm.sees(() => [t.hp("Slime B"), t.actor("Slime B").system.robbedAs !== ""]).toEqual([9, true]);
  await gm.sees(spiritOf, "Wren").toBe(0);
  await gm.undo(gm.cards.filter({ hasText: "Cutpurse" }));
  await gm.sees(spiritOf, "Wren").toBe(2);

  // The effect is gone in half a second, so it is recorded rather than looked for.
  await watchShow(gm);
  await gm.run(() => t.use("Lian", "eagle-tiger-dragon", ["Slime A"]).then(() => null));
  await gm.sees(() => t.staged).toContain("three-beasts");
  await gm.sees(spiritOf, "Lian").toBe(0);
});

test("a level shows what changes, asks for its pick, and is one card with one Undo @both", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await useTechniques(gm);
  await gm.run(() => t.actor("Bram").update({ "system.xp": 2000 }));
  const sheet = await p1.sheet("Bram");
  await press(sheet, "Level up");
  await expect(growthOf(p1).getByRole("row", { name: /Wooden Sword/ })).toHaveText(/\+1.*\+2/);
  await press(growthOf(p1), "Level up");
  await p1.warned("First choose: Level 2 technique");
  await press(growthOf(p1), "Not Done Yet");
  await grow(p1);
  const grown = () => [t.actor("Bram").system.level, t.carried("Bram").includes("not-done-yet")];
  await p1.sees(grown).toEqual([2, true]);
  await p1.undo();
  await p1.sees(grown).toEqual([1, false]);

  await press(sheet, "Change techniques");
  await press(growthOf(p1), "Come and Get It");
  await grow(p1, "OK");
  await expect(row(sheet, "Come and Get It")).toBeVisible();
  await expect(row(sheet, "Bell Ringer")).toHaveCount(0);
  await gm.run(() => game.settings.set("jrpg-basic", "techniques", false).then(() => null));
  await expect(row(sheet, "Come and Get It")).toHaveCount(0);
  await p1.sees(() => t.carried("Bram")).toContain("come-and-get-it");
});

test("a class is only hinted at until it is earned, and a change asks first and brings its look", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(() => t.actor("Bram").update({ "system.level": 3 }));
  const sheet = await p1.sheet("Bram");
  await tab(sheet, "Features");
  await expect(sheet).toContainText("keeps a hard promise");
  expect(await sheet.innerHTML()).not.toMatch(/paladin|dragoon/i);
  await gm.run(() => t.party().update({ "system.unlocked": ["paladin"] }));
  await press(sheet, "Change class: Paladin");
  await expect(growthOf(p1)).toContainText("Stand Between");
  await grow(p1, "Cancel");
  await p1.sees(() => t.carried("Bram")).toContain("warrior");

  await press(sheet, "Change class: Paladin");
  const otherSheet = await gm.sheet("Bram");
  await tab(otherSheet, "Features");
  await press(otherSheet, "Change class: Paladin");
  await expect(growthOf(gm)).toBeVisible();
  await press(growthOf(p1), "Paladin 2");
  await grow(p1, "Change class");
  await expect(growthOf(gm)).toHaveCount(0);
  const looks = () =>
    [t.actor("Bram").img, t.actor("Bram").system.sprite, t.token("Bram").texture.src].map((path) =>
      path.split("/").at(-1),
    );
  await p1.sees(looks).toEqual(Array(3).fill("paladin-2.png"));
  await p1.undo();
  await p1.sees(looks).toEqual(Array(3).fill("warrior-1.png"));
});

test("a hero with an older upgrade keeps its bonuses until they take the exchange", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    const older = await game.system.api.find("unshaken");
    await t.item("Bram", "warrior").delete();
    await t.give("Bram", "paladin", { features: [older.uuid] });
    await t.give("Bram", "unshaken", { grantedBy: "paladin" });
  });
  const sheet = await gm.sheet("Bram");
  await tab(sheet, "Features");
  await expect(row(sheet, "Unshaken")).toBeVisible();
  await press(sheet, "See the exchange: Paladin");
  await expect(growthOf(gm)).toHaveText(/You gain.*Stand Between.*You give up.*Unshaken/s);
  await grow(gm, "Change class");
  await gm
    .sees(() => t.carried("Bram").filter((slug) => ["unshaken", "stand-between"].includes(slug)))
    .toEqual(["stand-between"]);
  await expect(sheet.getByRole("button", { name: /See the exchange/ })).toHaveCount(0);
});

test("the catalogue filters, compares, knows the shops, keeps secrets, and drags to a sheet @both", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    for (const town of ["emberwick", "highglass"]) await t.give((await t.import(town)).name, "steel-axe");
    await t.actor("Highglass").update({ "ownership.default": 0 });
  });
  for (const seat of [gm, p1]) {
    await seat.page.click("#sidebar [data-tab=items]");
    await press(seat.page, "Catalogue");
  }
  const catalogue = catalogueOf(p1);
  const names = (seat) => catalogueOf(seat).locator(".jrpg-row .jrpg-name");
  for (const [secret, name] of [
    ["troll", "Troll"],
    ["paladin", "Paladin"],
    ["stand bet", "Stand Between"],
  ]) {
    for (const seat of [gm, p1]) await catalogueOf(seat).getByRole("searchbox").fill(secret);
    await expect(names(gm)).toHaveText([name]);
    await expect(catalogue).toContainText("Nothing fits");
  }
  await catalogue.getByRole("searchbox").fill("");
  await catalogue.getByLabel("Kind").selectOption("Crystal");
  await catalogue.getByLabel("Usable by").selectOption("Maro");
  await catalogue.getByLabel("Element").selectOption("fire");
  await catalogue.getByLabel("Level, up to").fill("1");
  await expect(names(p1)).toHaveText(["Blaze", "Ignite"]);
  await catalogue.getByLabel("Level, up to").fill("low");
  await expect(catalogue.getByRole("status")).toContainText("low");

  await press(p1.page, "Catalogue");
  await expect(catalogue.getByRole("searchbox")).toBeFocused();
  await p1.page.keyboard.type("steel axe");
  const axe = catalogue.locator(".jrpg-row");
  await expect(axe).toHaveCount(1);
  await expect(axe).toHaveText(/Bram ▲.*Sold in Emberwick\s*$/s);
  const sheet = await p1.sheet("Bram");
  await p1.run(() => void t.actor("Bram").sheet.setPosition({ left: 0, top: 0, width: 560 }));
  await p1.run(
    () =>
      void [...foundry.applications.instances.values()]
        .find((app) => app.title === "Catalogue")
        .setPosition({ left: 600 }),
  );
  await axe.locator(".jrpg-icon").dragTo(sheet.locator(".jrpg-header"));
  await p1.sees(() => t.carried("Bram")).toContain("steel-axe");
});

test("a recoloured sprite keeps its colours on its sheet and the battle screen", async ({ gm }) => {
  await skirmish(gm);
  const sheet = await gm.sheet("Slime A");
  await tab(sheet, "Edit");
  await sheet.locator("[data-action=pickSprite]").click(HELD);
  await gm.choose("Recolour");
  await gm.choose("Hue +120°");
  await expect(sheet.locator(".jrpg-header img")).toHaveCSS("filter", "hue-rotate(120deg)");
  await gm.closeWindows();
  await wantScreens(gm);
  await gm.run(() => t.fight("Maro", "Slime A", "Slime B"));
  const sprite = (name) => figure(gm, name).locator(".jrpg-strip.is-creature img");
  await expect(sprite("Slime A")).toHaveCSS("filter", "hue-rotate(120deg)");
  await expect(sprite("Slime B")).toHaveCSS("filter", "none");
});

test("a level is taken by keys alone under lag, and its window closes at the other seat", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  await useTechniques(gm);
  await gm.run(() => t.actor("Bram").update({ "system.xp": 9000 }));
  await press(await gm.sheet("Bram"), "Level up");
  await expect(growthOf(gm)).toBeVisible();
  const levelUp = (await p1.sheet("Bram")).getByRole("button", { name: "Level up" });
  const cursor = growthOf(p1).locator(":focus");
  await levelUp.press("Enter");
  await cursor.press("Escape");
  await expect(levelUp).toBeFocused();

  host.setLag(300);
  await levelUp.press("Enter");
  await cursor.press("ArrowRight");
  await cursor.press("Enter");
  await expect(cursor).toHaveAttribute("aria-pressed", "true");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await cursor.press(key);
  await gm.sees(() => [t.actor("Bram").system.level, t.carried("Bram").includes("open-the-guard")]).toEqual([2, true]);
  for (const seat of [gm, p1]) await expect(growthOf(seat)).toHaveCount(0);
});
