import { expect, press, row, skirmish, startEditing, test, type, unfold } from "./support/fixtures.js";
import { addFromCatalogue, grow } from "./support/growth.js";

for (const locale of ["en-US", "de-DE"]) {
  test(`money reads the same in a ${locale} browser, and bad input keeps the old value`, async ({ gm, join }) => {
    const p1 = await join("Player1", { locale });
    await skirmish(gm, p1);
    const sheet = await p1.sheet("Maro");
    const shown = sheet.locator(".jrpg-header [name='system.gold']");
    for (const [typed, gold] of [
      ["1,000", 1000],
      ["2,5", 2.5],
      ["1.000", 1000],
      ["2.5", 2.5],
      ["1 000", 1000],
      ["-0,5", 999.5],
    ]) {
      await type(sheet, "system.gold", typed);
      await expect(shown).toHaveValue(String(gold));
      await p1.sees(() => t.actor("Maro").system.gold).toBe(gold);
    }
    for (const [typed, reason] of [
      ["abc", "needs a number, not “abc”"],
      ["", "needs a number"],
      ["0.25", "exact to one silver"],
      ["-5000", "needs 5000 GP"],
    ]) {
      await type(sheet, "system.gold", typed);
      await p1.warned(reason);
      await expect(shown).toHaveValue("999.5");
    }
  });
}

test("an effect's bonus is shown and never saved @both", async ({ gm }) => {
  await skirmish(gm);
  for (const name of ["Sela", "Slime A"]) {
    const sheet = await gm.sheet(name);
    await gm.run(async (who) => {
      if (who !== "Sela") await t.actor(who).update({ "system.ac": 12 });
      await t
        .actor(who)
        .createEmbeddedDocuments("ActiveEffect", [
          { name: "Ward", changes: [{ key: "system.ac", mode: 2, value: "2" }] },
        ]);
    }, name);
    await press(sheet, "Edit");
    for (let count = 1; count <= 5; count++) {
      await type(sheet, "system.hp.value", String(count));
      await gm.sees((who) => t.hp(who), name).toBe(count);
    }
    await expect(sheet.locator(".jrpg-tile").first()).toContainText("14");
    await press(sheet, "End: Ward");
    await expect(sheet.locator(".jrpg-tile").first()).toContainText("12");
    await gm.closeWindows();
  }
});

test("typing, focus, tab and scroll survive someone else's change", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  const sheet = await p1.sheet("Maro");
  await press(sheet, "Notes");
  const editor = sheet.locator("prose-mirror[name='system.notes']");
  await startEditing(editor);
  await p1.page.keyboard.type("Owes Wren ");
  await gm.run(() => t.actor("Maro").applyDamage(3));
  await expect(sheet.locator(".jrpg-header [name='system.hp.value']")).toHaveValue("7");
  await p1.page.keyboard.type("a favour");
  await press(editor, "Save");
  await p1.sees(() => [t.actor("Maro").system.notes, t.hp("Maro")]).toEqual(["<p>Owes Wren a favour</p>", 7]);

  await press(sheet, "Edit");
  const page = sheet.locator(".tab[data-tab=details]");
  const scrolled = await page.elementHandle();
  await scrolled.evaluate((element) => (element.scrollTop = 60));
  await sheet.locator(".jrpg-header [name='system.gold']").fill("12");
  await gm.run(() => t.actor("Maro").applyDamage(1));
  await p1.sees(() => t.hp("Maro")).toBe(6);
  await p1.page.keyboard.type("3\n");
  await p1.sees(() => [t.actor("Maro").system.gold, t.hp("Maro")]).toEqual([123, 6]);
  await expect(sheet.locator(".jrpg-header [name='system.hp.value']")).toHaveValue("6");
  await expect(page.locator("[name='system.gold']")).toHaveValue("123");
  // The page is the very element that was scrolled. One that a redraw had replaced would read 0.
  expect(await scrolled.evaluate(({ isConnected, scrollTop }) => [isConnected, scrollTop])).toEqual([true, 60]);
});

test("an observer can look but not touch, and Limited shows no statistics", async ({ gm, p2, host }) => {
  await skirmish(gm, p2);
  const sheet = await p2.sheet("Maro");
  await expect(sheet.locator("input:enabled")).toHaveCount(0);
  await expect(sheet.getByRole("button", { name: "Cast: Blaze" })).toBeDisabled();
  await (await host.compendiumEntry(p2.page, "equipment", "Cudgel")).dragTo(sheet.locator(".jrpg-subtitle"));
  await press(sheet, "Features");
  await expect(row(sheet, "Black Magic")).toBeVisible();
  expect(await gm.run(() => t.carried("Maro"))).not.toContain("cudgel");

  await gm.run(() =>
    game.actors.getName("Slime").update({
      ownership: { default: 1 },
      system: { description: "<p>Wobbly.</p>", notes: "<p>Secretly a prince.</p>" },
    }),
  );
  await p2.sees(() => t.actor("Slime A").limited).toBe(true);
  const limited = await p2.sheet("Slime A");
  await expect(limited.locator(".window-content")).toHaveText(/^\s*Slime A\s+Wobbly\.\s*$/);
  expect(await limited.innerHTML()).not.toMatch(/prince|system\./);
});

test("a GM builds a class and a weapon on their sheets, and they play", async ({ gm, host }) => {
  await skirmish(gm);
  const create = async (kind) =>
    gm.page.locator(
      `[id="${await gm.run(async (made) => (await (await Item.implementation.create({ name: `My ${made}`, type: made })).sheet.render(true)).id, kind)}"]`,
    );
  const brute = await create("class");
  await press(brute, "Edit");
  await type(brute, "system.hitDie", "12");
  await unfold(brute, "Advanced");
  await press(brute, "Add");
  await type(brute, "system.titles.0", "Lout");
  await press(brute, "Features");
  await (await host.compendiumEntry(gm.page, "classes", "Attack Bonus")).dragTo(brute.getByText("Drop features here"));
  await expect(row(brute, "Attack Bonus")).toBeVisible();
  await gm.closeWindows();

  const maul = await create("weapon");
  await press(maul, "Edit");
  await type(maul, "system.damage", "2d");
  await gm.warned("“2d” is not a dice formula");
  await expect(maul.locator("[name='system.damage']")).toHaveValue("1d6");
  await type(maul, "system.damage", "D12 + 1");
  await unfold(maul, "Properties");
  await maul.getByLabel("two-handed").check();
  await unfold(maul, "Advanced");
  await press(maul, "Add");
  await type(maul, "system.modifiers.0.value", "2");
  await expect(maul.locator(".jrpg-header")).toContainText("+2 attacks");
  await gm.closeWindows();

  const sheet = await gm.sheet("Maro");
  for (const [tab, opener, name] of [
    ["Features", "Choose a class", "My class"],
    ["Items", "Add an item", "My weapon"],
  ]) {
    await press(sheet, tab);
    await press(sheet, opener);
    await addFromCatalogue(gm, name);
    if (tab === "Features") await grow(gm, "Change class");
    await expect(row(sheet, name)).toBeVisible();
  }
  await press(sheet, "Actions");
  await expect(sheet).toContainText("My class 1 · Lout");
  await expect(row(sheet, "My weapon")).toContainText(/two-handed\s+\+3 to hit 1d12\+1/);
});

test("every bundled entry's sheet opens, and drawing writes nothing @sweep", async ({ gm }) => {
  await gm.sees(() => game.actors.size).toBe(1);
  const [opened, writes] = await gm.run(async () => {
    let [count, written] = [0, 0];
    for (const hook of ["updateActor", "updateItem", "createItem"]) Hooks.on(hook, () => written++);
    for (const pack of game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName))) {
      for (const document of await pack.getDocuments())
        count += Number((await (await document.sheet.render(true)).close()).rendered === false);
    }
    return [count, written];
  });
  expect(opened).toBeGreaterThan(50);
  expect(writes).toBe(0);
});
