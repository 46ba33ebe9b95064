// What the GM hasn't revealed stays hidden, from each viewer.
import { screenOf, wantScreens } from "./support/battle.js";
import { allInView, foes } from "./support/campaign.js";
import { expect, press, skirmish, test, windowNamed } from "./support/fixtures.js";

test("an ambush that is being set up shows nothing until Start, and nothing after Cancel @both", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(gm, p1);
  await gm.run(async () => {
    const tokens = [await t.place(await t.import("geode-bear"), { name: "Mimic", hidden: true })];
    const foes = [{ actor: await game.system.api.find("cave-bat") }];
    const ambush = await game.system.api.createEncounter({ name: "Handsome Chest", tokens, foes });
    await ambush.update({ system: { surprise: "party", certain: true, line: "Snap!" } });
  });
  const setUp = async () => {
    await (await gm.sheet("Handsome Chest")).getByRole("button", { name: "Fight!" }).click({ modifiers: ["Shift"] });
    await expect(screenOf(gm)).toContainText("Mimic");
    await gm.settled();
  };
  const SECRETS = /Mimic|Cave Bat|Handsome|Snap|surprised|geode/i;
  await setUp();
  expect(await allInView(p1)).not.toMatch(SECRETS);
  await gm.run(() => game.combat.delete());
  await gm.settled();
  expect(await allInView(p1)).not.toMatch(SECRETS);

  await gm.closeWindows();
  await setUp();
  await press(screenOf(gm), /^Start/);
  await expect(screenOf(p1)).toContainText("Mimic");
  await p1.sees(() => [t.statuses("Maro"), t.token("Mimic").hidden]).toEqual([["surprised"], false]);
  await p1.sees(foes).toEqual([["Cave Bat", "Mimic"]]);
});

test("what the GM does to things that no player can see goes to the GMs alone", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    const { api } = game.system;
    const drop = async (name, item) => {
      const { element } = await t.actor(name).sheet.render(true);
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
      element.querySelector(".jrpg-header").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      await t.settled();
    };
    for (const name of ["Lurker", "Stalker"]) await t.import("geode-bear", null, { name });
    await t.import("bram", null, { name: "Traitor" });
    await drop("Traitor", await api.find("deep-reserves"));
    await drop("Stalker", await t.give("Lurker", "blaze"));
    await t.actor("Lurker").applyDamage(1);
    await (await t.import("emberwick", null, { name: "Lost City" })).update({ "ownership.default": 0 });
    await t.actor("Lost City").system.restock({ fresh: true });
    await t.settled();
  });
  await expect(gm.cards).not.toHaveCount(0);
  // A monster's spell is copied, not taken.
  expect(await gm.run(() => ["Lurker", "Stalker"].map((name) => t.carried(name).includes("blaze")))).toEqual([
    true,
    true,
  ]);
  await p1.settled();
  await expect(p1.cards).toHaveCount(0);
});

test("a place shown to one player is on that player's map alone, and a hidden NPC is not named as a quest's giver", async ({
  gm,
  p1,
  p2,
}) => {
  await skirmish(gm, p1, p2);
  await gm.run(async () => {
    const make = (type, name, more) => Actor.implementation.create({ type, name, ...more });
    await make("town", "Home");
    await make("place", "Grove", { ownership: { default: 0, [game.users.getName("Player1").id]: 1 } });
    const { uuid, name } = await make("npc", "The Stranger");
    await make("quest", "Errand", { system: { stage: "active", giver: { uuid, name } } });
  });
  for (const [seat, count] of [
    [p1, 1],
    [p2, 0],
  ]) {
    await seat.sees(() => Boolean(t.actor("Errand"))).toBe(true);
    const party = await seat.sheet("The Party");
    await press(party, "Map");
    await expect(party.getByRole("button", { name: "Home" }).first()).toBeVisible();
    await expect(party.getByRole("button", { name: "Grove" })).toHaveCount(count);
    await press(party, "Quests");
    await expect(party).toContainText("Errand");
    expect(await allInView(seat)).not.toContain("Stranger");
  }
});

test("a player is offered no boss as a sprite and no locked class, until a quest unlocks it", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await Item.implementation.create({ type: "class", name: "Bellringer", system: { locked: true } });
    await Actor.implementation.create({ type: "quest", name: "Errand", system: { unlocks: "bellringer" } });
  });
  const bram = await p1.sheet("Bram");
  await press(bram, "Edit");
  await bram.locator("[data-action=pickSprite]").click();
  await expect(p1.prompt.getByRole("button", { name: /Warrior/ }).first()).toBeVisible();
  await expect(p1.prompt.getByRole("button", { name: /Slime|Bear|Wyrm/ })).toHaveCount(0);
  await p1.closeWindows();

  await p1.page.click("#sidebar [data-tab=actors]");
  await press(p1.page, "Create a character");
  const creator = windowNamed(p1, "Create a character");
  await expect(creator).toContainText("Black Mage");
  await expect(creator).not.toContainText(/Bellringer|Dragoon/);
  const errand = await gm.sheet("Errand");
  await press(errand, /^Give/);
  await press(errand, /^Complete/);
  await expect(creator).toContainText("Bellringer");
});

test("the temple doesn't name a member whom the GM has hidden", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await Actor.implementation.create({ type: "town", name: "Ford", system: { temple: true } });
    await t.token("Sela").update({ hidden: true });
    for (const name of ["Sela", "Bram"]) await t.actor(name).toggleStatusEffect("poisoned");
  });
  await p1.sees(() => t.statuses("Bram")).toEqual(["poisoned"]);
  await (await p1.sheet("Ford")).locator("[data-action=temple]").click();
  await expect(p1.prompt).toContainText("Bram");
  await expect(p1.prompt).not.toContainText("Sela");
});
