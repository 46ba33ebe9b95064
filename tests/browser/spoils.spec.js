import { expect, partyTask, press, skirmish, test } from "./support/fixtures.js";

const purse = () => [t.party().system.xp, t.party().system.gold];

/** Four slimes with 10 GP each and no other loot, who never waver. */
async function richSlimes(gm, ...others) {
  await skirmish(gm, ...others);
  await gm.run(async () => {
    const slime = game.actors.getName("Slime");
    await slime.update({ system: { gold: 10, morale: 6, loot: { coins: "", table: "" } } });
    await t.place(slime, { name: "Slime D", hp: 10 });
  });
}

const kill = (gm, name) => gm.run((who) => t.actor(who).applyDamage(99), name);

test("each monster pays once, whatever becomes of its token or its fight @both", async ({ gm, host }) => {
  await richSlimes(gm);
  await gm.run(async () => {
    await t.give("Slime A", "steel-sword");
    await t.fight("Bram", "Slime A", "Slime B", "Slime C", "Slime D");
  });
  host.setLag(50);
  for (const letter of "ABCD") {
    await gm.run(async (name) => {
      await t.actor(name).applyDamage(99);
      if (name !== "Slime C") await t.token(name).delete();
    }, `Slime ${letter}`);
  }
  await gm.sees(purse).toEqual([440, 40]);
  await gm
    .sees(() => t.party().items.map(({ name, system }) => [name, system.description !== ""]))
    .toEqual([["Steel Sword", true]]);
  host.setLag(0);

  await gm.run(async () => {
    await game.combat.delete();
    for (const letter of "EFG") await t.place(game.actors.getName("Slime"), { name: `Slime ${letter}` });
    await t.fight("Bram", "Slime C", "Slime E");
  });
  await kill(gm, "Slime E");
  await gm.sees(purse).toEqual([550, 50]);

  await gm.run(() => game.combat.delete().then(() => t.fight("Bram", "Slime F", "Slime G")));
  await kill(gm, "Slime F");
  await gm.run(() => game.combat.delete());
  await gm.sees(purse).toEqual([660, 60]);
  await gm.reload();
  await gm.run(() => t.actor("Bram").applyDamage(1));
  expect(await gm.run(purse)).toEqual([660, 60]);
});

test("Undo takes the spoils back with the blow, and winning again pays again", async ({ gm, p1 }) => {
  await richSlimes(gm, p1);
  await gm.run(() => t.fight("Bram", "Slime A", "Slime B"));
  const undoLast = async (action) => {
    await gm.settled();
    await gm.run((name) => t.cardOf(name).undo(), action);
    await gm.settled();
  };
  await gm.run(async () => (t.first = await t.actor("Slime A").applyDamage(99)));
  await kill(gm, "Slime B");
  await gm.sees(purse).toEqual([220, 20]);
  await undoLast("victory");
  expect(await gm.run(purse)).toEqual([0, 0]);
  await undoLast("damage");
  await kill(gm, "Slime B");
  await gm.sees(purse).toEqual([220, 20]);

  await press(p1.card, "Split the purse");
  await gm.sees(purse).toEqual([220, 0.2]);
  await gm.run(() => t.first.undo());
  await gm.settled();
  expect([await gm.run(purse), await gm.run(() => [t.hp("Slime A"), t.statuses("Slime B")])]).toEqual([
    [0, 0],
    [10, ["dead"]],
  ]);
  await gm.run(() => t.actor("Slime A").toggleStatusEffect("fled"));
  await gm.sees(purse).toEqual([210, 10]);
});

test("a missing table costs only its own loot, a row pays all its results, and an encounter joins once", async ({
  gm,
  p1,
}) => {
  await richSlimes(gm, p1);
  await gm.run(async () => {
    const results = await Promise.all(
      ["torch", "knife"].map(async (name) => ({
        type: "document",
        name,
        range: [1, 1],
        documentUuid: (await game.system.api.find(name)).uuid,
      })),
    );
    const table = await RollTable.create({
      name: "Pair",
      formula: "1d1",
      results: [...results, { type: "text", name: "5 GP", range: [1, 1] }],
    });
    await t.actor("Slime A").update({ "system.loot": { table: table.uuid, chance: 6 } });
    await t.actor("Slime B").update({ "system.loot": { table: "RollTable.deletedTable0000", chance: 6 } });
    await t.fight("Bram", "Slime A", "Slime B");
  });
  for (const name of ["Slime A", "Slime B"]) await kill(gm, name);
  await gm.sees(purse).toEqual([225, 25]);
  expect(
    await gm.run(() =>
      t
        .party()
        .items.map(({ name }) => name)
        .sort(),
    ),
  ).toEqual(["Knife", "Torch"]);
  await expect(gm.card).toContainText(/Slime B's loot was left out.*deletedTable0000/);
  await expect(p1.card).toContainText("Victory");
  await expect(p1.card).not.toContainText("left out");

  await gm.run(async () => {
    await game.combat.delete();
    const slime = { type: "document", name: "Slime", range: [1, 1], documentUuid: game.actors.getName("Slime").uuid };
    const table = await RollTable.create({
      name: "Bog",
      formula: "1d1",
      results: [slime, { type: "text", name: "A drowned bell tolls", range: [1, 1] }],
    });
    await game.actors.getName("Slime").update({ "system.appearing": "2" });
    await t.party().update({ "system.encounters": table.uuid });
  });
  const party = await gm.sheet("The Party");
  await partyTask(gm, party, "Treasure");
  await expect(gm.prompt.getByRole("button", { name: "Pair" })).toBeVisible();
  await expect(gm.prompt.getByRole("button", { name: /^Bog$|ncounters/ })).toHaveCount(0);
  await gm.page.keyboard.press("Escape");
  await partyTask(gm, party, /^Encounter/);
  await expect(gm.card.locator(".jrpg-verdict")).toHaveText(["Meets Slime × 2", "A drowned bell tolls"]);
  await gm.closeWindows();
  await press(gm.card, "Fight!");
  await gm.sees(() => game.combat?.combatants.size).toBe(5);
  await gm.closeWindows();
  await press(gm.cards.filter({ hasText: "A drowned bell" }), "Battle screen");
  await expect(gm.page.locator(".jrpg-battle .jrpg-figure")).toHaveCount(5);
  await gm.settled();
  expect(await gm.run(() => game.combat.combatants.size)).toBe(5);
});

test("a sale can't be undone after a town turn, even once that card is deleted", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t.import("emberwick", "Player2");
    await t.give("Bram", "echo-of-fitzwalter");
  });
  await p1.sees(() => t.carried("Bram")).toContain("echo-of-fitzwalter");
  await p1.run(() => t.actor("Emberwick").system.sell(t.item("Bram", "echo-of-fitzwalter")));
  await gm.run(async () => (await game.system.api.townTurn()).delete());
  await p1.undo();
  await p1.warned("a town turn has passed");
  expect(await gm.run(() => t.carried("Bram"))).not.toContain("echo-of-fitzwalter");
});

test("in a world of format 1, those who have paid don't pay again", async ({ gm }) => {
  await richSlimes(gm);
  await gm.run(() => t.fight("Bram", "Slime A", "Slime B"));
  await gm.settled();
  // With a newer format the writer stays off, which leaves the world as format 1 would have saved it.
  await gm.run(() => game.settings.set("jrpg-basic", "dataFormat", 99));
  await gm.reload();
  await gm.run(async () => {
    for (const name of ["Slime A", "Slime C"]) await t.actor(name).toggleStatusEffect("dead");
    await game.combat.update({ "flags.jrpg-basic.looted": [t.actor("Slime A").uuid] });
    await game.settings.set("jrpg-basic", "dataFormat", 1);
  });
  await gm.reload();
  await gm.warned("now up to date");
  await gm.run(() => {
    const { id, parent, actorId } = t.token("Slime C");
    return game.combat
      .createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: parent.id, actorId }])
      .then(() => null);
  });
  await kill(gm, "Slime B");
  await gm.sees(purse).toEqual([110, 10]);
});
