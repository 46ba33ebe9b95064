// A fight always goes on, and offers only what can be done.
import { command, screenOf, wantScreens } from "./support/battle.js";
import { expect, press, skirmish, test } from "./support/fixtures.js";

const turnOf = () => [game.combat.round, game.combat.combatant.name];
const switchOn = (gm, name) => gm.run((key) => game.settings.set("jrpg-basic", key, true), name);

for (const victim of ["Maro", "the summon"]) {
  test(`the turn passes on when a monster's blow takes away ${victim}`, async ({ gm }) => {
    await skirmish(gm);
    await wantScreens(gm);
    await gm.run(async () => {
      await t.equip("Maro", "hrim");
      await t.fight("Maro", "Slime A", "Bram");
      await t
        .item("Slime A", t.actor("Slime A").items.find(({ type }) => type === "weapon").system.identifier)
        .update({ "system.damage": "99" });
      await t.item("Maro", "hrim").update({ "system.lost": t.item("Maro", "hrim").system.entity.hitDice - 1 });
      await t.use("Maro", "hrim");
      await t.settled();
      await game.combat.update({ turn: game.combat.turns.findIndex(({ name }) => name === "Slime A") });
      await t.settled();
    });
    const target = await gm.run(
      (who) => (who === "Maro" ? who : game.actors.find(({ type }) => type === "summon").name),
      victim,
    );
    await press(screenOf(gm), "Attack");
    await screenOf(gm).locator("[data-action=entry]").first().click();
    await gm.dice("19/20 20/20");
    await screenOf(gm).locator(".jrpg-figure", { hasText: target }).click();
    await gm.sees(() => game.combat.combatants.size).toBe(3);
    await gm.sees(turnOf).toEqual([1, "Bram"]);
  });
}

test("a fight that can't go on says so and posts nothing, until the GM ends a condition", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  await gm.run(async () => {
    await t.actor("Bram").toggleStatusEffect("paralysed");
    for (const item of t.actor("Slime A").items.contents) await item.delete();
    await t.fight("Bram", "Slime A");
  });
  await switchOn(gm, "autoMonsters");
  await expect(screenOf(p1)).toContainText("No hero can act");
  await gm.run(() => t.settled(2500));
  expect(await gm.run(() => game.combat.round)).toBe(1);
  await gm.run(() =>
    t
      .actor("Bram")
      .toggleStatusEffect("paralysed")
      .then(() => null),
  );
  await expect(command(p1, "Attack")).toBeVisible();
  await expect(screenOf(p1)).not.toContainText("No hero can act");
});

test("on Auto, a paralysis that will wear off is waited out", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.fight("Bram", "Slime A");
    await t.settled();
    for (const name of ["Bram", "Slime A"]) {
      const effect = { conditions: ["paralysed"], modifiers: [], until: 2 };
      await t
        .actor(name)
        .createEmbeddedDocuments("ActiveEffect", [
          { name: "Held", statuses: ["paralysed"], flags: { "jrpg-basic": { effect } } },
        ]);
    }
  });
  await switchOn(gm, "autoMonsters");
  await gm.sees(turnOf).toEqual([3, "Bram"]);
});

test("offers leave their cards as they lapse, and a thief has one Steal", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(gm);
  await gm.run(async () => {
    await t.place(await t.import("wren", "Player1"));
    for (const name of ["Slime A", "Slime B"])
      await t.actor(name).update({ system: { morale: 0, gold: 5, "loot.steal": "" } });
    await t.fight("Wren", "Slime A", "Slime B");
  });
  const wren = await p1.sheet("Wren");
  await expect(wren.getByRole("button", { name: /Steal\b/ })).toHaveCount(1);
  await p1.target("Slime B");
  await p1.dice("1/6");
  await press(wren, /Steal\b/);
  await gm.sees(() => t.cardOf("steal")?.system.status).toBe("done");

  await gm.run(() => t.actor("Slime A").applyDamage(99));
  const flee = gm.page.locator("#chat").getByRole("button", { name: /flee/i });
  await expect(flee).toBeVisible();
  await gm.run(() => t.actor("Slime B").applyDamage(99));
  await expect(flee).toHaveCount(0);
});
