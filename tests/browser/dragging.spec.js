import { expect, press, row, skirmish, test } from "./support/fixtures.js";
import { catalogueOf, grow } from "./support/growth.js";

const holders = (name) =>
  t
    .actor(name)
    .items.filter(({ type }) => type === "crystal")
    .map(
      ({ system }) =>
        `${system.identifier} ${system.quantity} ${t.actor(name).items.get(system.holder)?.name ?? "loose"}`,
    )
    .sort();

test("a drop on its own sheet only reorders, and one from a compendium makes one copy @both", async ({
  gm,
  p1,
  host,
}) => {
  await skirmish(gm, p1);
  const sheet = await p1.sheet("Maro");
  const weapons = sheet.locator(".tab[data-tab=actions] .jrpg-rows").first().locator(".jrpg-name");
  const count = await p1.run(() => t.actor("Maro").items.size);
  await row(sheet, "Unarmed").dragTo(row(sheet, "Knife"));
  await expect(weapons).toHaveText(["Unarmed", "Knife"]);
  await row(sheet, "Knife").dragTo(sheet.locator(".jrpg-subtitle"));
  await (await host.compendiumEntry(p1.page, "equipment", "Cudgel")).dragTo(sheet.locator(".jrpg-subtitle"));
  await expect(weapons).toHaveCount(3);
  expect(await p1.run(() => [t.actor("Maro").items.size, t.item("Maro", "cudgel")._stats.compendiumSource])).toEqual([
    count + 1,
    expect.stringContaining("Compendium."),
  ]);
});

test("sockets take one crystal each, and nothing else", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  await p1.run(async () => (await t.give("Maro", "wand")).update({ name: "Rod" }));
  const sheet = await p1.sheet("Maro");
  const zone = (name) => sheet.locator("[data-zone]").filter({ has: p1.page.getByRole("heading", { name }) });
  await zone("Loose").locator(".jrpg-row").dragTo(zone("Wand"));
  await p1.warned("Wand has no free socket for Blaze");
  await (await host.compendiumEntry(p1.page, "crystals", "Cure")).dragTo(zone("Wand"));
  await p1.warned("Wand has no free socket for Cure");
  await row(sheet, "Knife").dragTo(zone("Rod"));
  await p1.warned("Knife is not a crystal");
  expect(await p1.run(holders, "Maro")).toEqual(["blaze 1 Wand", "blaze 2 loose"]);

  await zone("Wand").locator(".jrpg-row").dragTo(zone("Rod"));
  await p1.sees(holders, "Maro").toEqual(["blaze 1 Rod", "blaze 2 loose"]);
  await (await host.compendiumEntry(p1.page, "crystals", "Cure")).dragTo(zone("Wand"));
  await expect(zone("Wand")).toContainText("Cure");
  await press(sheet, "Cast: Cure");
  await p1.choose("Maro");
  await p1.warned("Cure is white magic, which Maro can't cast");
  await zone("Rod").locator(".jrpg-row").dragTo(zone("Loose"));
  await p1.sees(holders, "Maro").toEqual(["blaze 1 loose", "blaze 2 loose", "cure 1 Wand"]);

  await gm.run(() => game.system.api.setPlace("exploring"));
  await press(sheet, "Set: Rod");
  await p1.choose("Blaze");
  await p1.warned("only in town");
  await gm.run(() => t.actor("Maro").items.getName("Rod").system.setCrystal(t.item("Maro", "blaze")));
  await expect(zone("Rod")).toContainText("Blaze");
});

test("a focus changes hands with its crystals, and deleting either leaves no loose end", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await p1.run(async () => {
    await t.item("Maro", "wand").update({ "system.slots": 2 });
    await t.item("Maro", "wand").system.setCrystal(await t.give("Maro", "cure"));
  });
  const [bram, maro] = [await p1.sheet("Bram"), await p1.sheet("Maro")];
  await p1.run(() =>
    ["Maro", "Bram"].forEach((name, index) => t.actor(name).sheet.setPosition({ left: index * 700, width: 690 })),
  );
  await press(maro, "Items");
  await row(maro, "Wand").dragTo(bram.locator(".jrpg-subtitle"));
  await expect(p1.card).toContainText(/Receives Wand.*Applied/s);
  expect([await p1.run(holders, "Maro"), await p1.run(holders, "Bram")]).toEqual([
    ["blaze 2 loose"],
    ["blaze 1 Wand", "cure 1 Wand"],
  ]);
  await p1.run(() => t.lastCard().undo());
  expect([await p1.run(holders, "Maro"), await p1.run(holders, "Bram")]).toEqual([
    ["blaze 1 Wand", "blaze 2 loose", "cure 1 Wand"],
    [],
  ]);

  await p1.run(() => t.item("Maro", "cure").delete());
  await press(maro, "Actions");
  await expect(maro.getByText("Empty. Drop a crystal")).toHaveCount(1);
  await p1.run(() => t.item("Maro", "wand").delete());
  await expect(maro.getByRole("button", { name: "Burn: Blaze" })).toHaveCount(2);
});

test("dropping a class twice or swapping it doubles nothing and keeps what was added by hand", async ({
  gm,
  p1,
  host,
}) => {
  await skirmish(gm, p1);
  const sheet = await p1.sheet("Bram");
  const state = () => [t.carried("Bram"), t.actor("Bram").system.hp, t.actor("Bram").system.ac];
  const [carried, ...numbers] = await p1.run(state);
  const drop = async (name) =>
    (await host.compendiumEntry(p1.page, "classes", name)).dragTo(sheet.locator(".jrpg-subtitle"));
  await drop("Warrior");
  await p1.warned("Bram is already a Warrior");
  await drop("Red Mage");
  await grow(p1, "Change class");
  await expect(p1.card).toContainText("Applied");
  expect(await p1.run(() => [t.carried("Bram").includes("cleave"), t.actor("Bram").system.mana])).toEqual([
    false,
    { value: 2, max: 2, temp: 0 },
  ]);
  await drop("Warrior");
  await grow(p1, "Change class");
  // A class's picks go with it, and are asked for again under Techniques.
  const picks = ["bell-ringer", "skyfall-blade"];
  await p1.sees(state).toEqual([carried.filter((name) => !picks.includes(name)), ...numbers]);
});

test("a duplicate's crystals sit in its own focus", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.actor("Maro").applyDamage(1);
    await t.actor("Maro").update({ "prototypeToken.actorLink": false });
    await Actor.implementation.create({ ...JSON.parse(JSON.stringify(t.actor("Maro"))), name: "Twin" });
  });
  expect(
    await gm.run(() => [
      t.carried("Twin"),
      t.actor("Twin").prototypeToken.actorLink,
      t.actor("Twin").getFlag("jrpg-basic", "lastCommit"),
    ]),
  ).toEqual([await gm.run(() => t.carried("Maro")), false, ""]);
  await gm.run(() => t.item("Twin", "wand").system.removeCrystal(t.item("Twin", "blaze")));
  expect([await gm.run(holders, "Twin"), await gm.run(holders, "Maro")]).toEqual([
    ["blaze 1 loose", "blaze 2 loose"],
    ["blaze 1 Wand", "blaze 2 loose"],
  ]);
});

test("a hotbar macro follows its item, and says so when it can't", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  const sheet = await p1.sheet("Maro");
  const [first, second] = [1, 2].map((slot) => host.hotbarSlot(p1.page, slot));
  await row(sheet, "Knife").dragTo(first);
  await row(sheet, "Blaze").first().dragTo(second);
  await expect(second.getByRole("img")).toBeVisible();
  await p1.run(async () => {
    await t.item("Maro", "knife").update({ name: "Fang" });
    await t.give("Maro", "knife");
  });
  await p1.target("Slime A");
  await first.click();
  await expect(p1.card).toContainText("Fang");
  await p1.run(() => t.item("Maro", "wand").system.removeCrystal(t.item("Maro", "blaze")));
  await second.click();
  await p1.warned("Blaze is not set in a focus");
  await p1.run(() => t.actor("Maro").items.getName("Fang").delete());
  await first.click();
  await p1.warned("no longer exists");
});

test("whatever can be dragged can be done by keyboard", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  const { keyboard } = p1.page;
  const sheet = await p1.sheet("Bram");
  const enter = (name, within = sheet) => within.getByRole("button", { name }).first().press("Enter");
  await enter(/^Items$/);
  for (const name of ["wand", "cure"]) {
    await enter("Add an item");
    await expect(catalogueOf(p1).getByRole("searchbox")).toBeFocused();
    await keyboard.type(name);
    await keyboard.press("Enter");
    await expect(catalogueOf(p1).locator(":focus")).toHaveAccessibleName(new RegExp(`^Add: ${name}$`, "i"));
    await keyboard.press("Enter");
    await p1.sees((identifier) => t.carried("Bram").includes(identifier), name).toBe(true);
  }
  const viaMenu = async (item, ...choices) => {
    await enter(`More for ${item}`);
    for (const choice of choices) await enter(choice, p1.prompt);
  };
  await viaMenu("Cure", "Set in", "Wand");
  await expect(p1.card).toContainText(/Sets Cure.*Applied/s);
  await viaMenu("Cure", "Take out");
  await expect(p1.card).toContainText(/Takes Cure.*Applied/s);
  await viaMenu("Wand", "Give to", "Sela");
  await p1.sees(() => t.carried("Sela").filter((name) => name === "wand").length).toBe(2);
  await viaMenu("Cure", "Delete", "Delete");
  await p1.sees(holders, "Bram").toEqual([]);
  await enter(/^Actions$/);
  await viaMenu("Unarmed", "Move up");
  await expect(sheet.locator(".tab[data-tab=actions] .jrpg-name").first()).toHaveText("Unarmed");
});
