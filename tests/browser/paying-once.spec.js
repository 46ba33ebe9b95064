// A challenge pays once, for what was overcome.
import { screenOf, wantScreens } from "./support/battle.js";
import { foes, journal, purse } from "./support/campaign.js";
import { expect, press, skirmish, test } from "./support/fixtures.js";

const kill = (gm, ...names) =>
  gm.run(async (victims) => {
    for (const name of victims) await t.actor(name).applyDamage(999);
    await t.settled();
  }, names);

async function fight(gm, name) {
  await press(await gm.sheet(name), "Fight!");
  await gm.sees(() => game.combat?.started).toBe(true);
  await gm.settled();
  await gm.closeWindows();
}

test("after a retreat the survivors come back with their wounds, and a won encounter waits for Reset @both", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    const bat = await t.import("cave-bat", null, { system: { hitDice: 1, loot: { coins: "", table: "" } } });
    await game.system.api.createEncounter({ name: "Band", foes: [{ actor: bat, count: "1d1 + 3" }], gold: 7 });
  });
  await fight(gm, "Band");
  await kill(gm, "Cave Bat B", "Cave Bat D");
  await gm.run(async () => {
    await t.actor("Cave Bat C").update({ "system.hp": { value: 2, max: 9 } });
    await game.combat.delete();
    await t.settled();
  });
  await gm.sees(purse).toEqual([0, 200, []]);
  await expect(await gm.sheet("Band")).toContainText("Beaten: 2");

  await gm.reload();
  await fight(gm, "Band");
  await p1.sees(foes).toEqual([["Cave Bat A", "Cave Bat C"]]);
  await gm.settled();
  expect(await gm.run(() => t.hp("Cave Bat C"))).toBe(2);
  await kill(gm, "Cave Bat A", "Cave Bat C");
  await gm.run(() => game.combat.delete());
  await gm.sees(purse).toEqual([7, 407, []]);

  const band = await gm.sheet("Band");
  await press(band, "Fight!");
  await gm.warned("press Reset");
  await press(band, "Reset");
  await gm.settled();
  await fight(gm, "Band");
  await p1.sees(foes).toEqual([["Cave Bat A", "Cave Bat B", "Cave Bat C", "Cave Bat D"]]);
});

test("settling in the middle of a fight ends it, clears the map and pays the rest, and Undo brings it all back", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    const tokens = ["Slime A", "Slime B"].map(t.token);
    for (const { actor } of tokens) await actor.update({ "system.loot.coins": "" });
    await (await game.system.api.createEncounter({ name: "Cradle", tokens })).update({ "system.peaceXP": 200 });
  });
  await wantScreens(p1);
  await fight(gm, "Cradle");
  await kill(gm, "Slime A");
  await press(await gm.sheet("Cradle"), "Settle without a fight");
  await gm.settled();
  await p1.sees(() => [game.combats.size, t.token("Slime B"), t.party().system.xp]).toEqual([0, undefined, 200]);
  await expect(screenOf(p1)).toHaveCount(0);

  await gm.run(() => t.cardOf("payHoard").undo());
  await gm.settled();
  await p1.sees(() => [t.party().system.xp, t.statuses("Slime A"), game.combat.started]).toEqual([0, ["dead"], true]);
  await kill(gm, "Slime B");
  await p1.sees(() => t.party().system.xp).toBe(200);
});

test("a treasure button pays once on all of a sheet's tabs, and still once after it has been corrected", async ({
  gm,
}) => {
  await skirmish(gm);
  await gm.run(() =>
    Actor.implementation.create({ type: "place", name: "Moor", system: { description: "<p>[[/treasure 9 gp]]</p>" } }),
  );
  const moor = await gm.sheet("Moor");
  const button = moor.locator(".jrpg-text-button:visible");
  await button.click();
  await gm.sees(purse).toEqual([9, 9, []]);
  await press(moor, "Notes");
  const isRefused = async () => {
    await button.click();
    await expect(gm.prompt).toContainText("already been taken");
    await gm.choose("Cancel");
  };
  await isRefused();
  await gm.run(() =>
    t.actor("Moor").update({ "system.description": "<p>Under a stone: [[/treasure 9 GP, a rope]]</p>" }),
  );
  await expect(button).toContainText("Rope");
  await isRefused();
  expect(await gm.run(purse)).toEqual([9, 9, []]);
});

test("a quest's button doesn't reopen it, and what chance decided for the party is the GM's to undo", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await Actor.implementation.create({ type: "quest", name: "Errand", system: { stage: "done", paid: true } });
    const chest = await game.system.api.createChest({ name: "Box" });
    await chest.update({ "ownership.default": 1, "system.coins": "1d6" });
  });
  await (await journal(gm, "<p>[[/quest Errand]]</p>")).click();
  await gm.warned("already");

  await p1.sees(() => t.actor("Box")?.system.coins).toBe("1d6");
  await p1.dice("4/6");
  await p1.run(() => t.actor("Box").system.open({ by: t.actor("Bram") }));
  await expect(p1.card).toContainText("4");
  await expect(p1.card.getByRole("button", { name: "Undo" })).toHaveCount(0);
  await p1.run(() => t.lastCard().undo());
  await p1.warned("only the GM");
  await gm.undo();
  await p1.sees(purse).toEqual([0, 0, []]);
});

test("Reset ends the won fight, gives a linked monster its treasure back, keeps later edits, and leaves copies working @both", async ({
  gm,
}) => {
  await skirmish(gm);
  await gm.run(async () => {
    const king = await t.import("cave-bat", null, {
      name: "King",
      "prototypeToken.actorLink": true,
      "system.gold": 50,
    });
    await t.place(king, { name: "King" });
    await t.give("King", "healing-potion");
    const court = await game.system.api.createEncounter({ name: "Court", tokens: ["King", "Slime A"].map(t.token) });
    await Actor.implementation.create({ ...court.toObject(), _id: undefined, name: "Copy" });
    await (await court.system.start()).delete();
    await t.settled();
    await t.actor("Slime A").update({ "system.hp": { value: 40, max: 40 } });
  });
  await fight(gm, "Court");
  await kill(gm, "King", "Slime A");
  expect(await gm.run(() => t.actor("King").system.gold)).toBe(0);
  await press(await gm.sheet("Court"), "Reset");
  await gm.sees(() => game.combats.size).toBe(0);
  await gm.settled();
  expect(
    await gm.run(() => [t.actor("King").system.gold, t.carried("King"), t.statuses("King"), t.hp("Slime A")]),
  ).toEqual([50, expect.arrayContaining(["healing-potion"]), [], 40]);
  await gm.closeWindows();
  await fight(gm, "Copy");
  expect(await gm.run(foes)).toEqual([["King", "Slime A"]]);

  // Its corpse is cleared away before the retreat.
  await kill(gm, "King");
  await gm.run(async () => {
    await t.token("King").delete();
    await game.combat.delete();
    await t.settled();
  });
  await expect(await gm.sheet("Copy")).toContainText("Beaten: 1");
});

test("an ambush that is waiting doesn't start while the party is in another fight, and a copied quest pays again", async ({
  gm,
}) => {
  await skirmish(gm);
  await gm.run(async () => {
    const { api } = game.system;
    const ambush = await api.createEncounter({ name: "Ambush", foes: [{ actor: await api.find("cave-bat") }] });
    const waiting = await ambush.system.start();
    await t.fight("Bram", "Slime A");
    await waiting.startCombat();
  });
  await gm.warned("Bram is still in another fight");
  expect(await gm.run(() => game.combats.filter(({ started }) => started).length)).toBe(1);

  const isPaid = await gm.run(async () => {
    const quest = await Actor.implementation.create({ type: "quest", name: "Errand" });
    await quest.update({ "system.paid": true });
    return (await Actor.implementation.create({ ...quest.toObject(), _id: undefined })).system.paid;
  });
  expect(isPaid).toBe(false);
});
