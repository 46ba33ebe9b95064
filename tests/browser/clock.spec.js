import { expect, press, skirmish, test } from "./support/fixtures.js";

const LAG = 300;
const clock = () => [game.combat.round, game.combat.flags["jrpg-basic"].clock.round, game.combat.combatant.name];
const quiet = (seat) => seat.run((ms) => t.settled(ms), 2 * LAG);

test("a token deleted under a round's end is skipped, and the round ticks once @both", async ({ gm, host }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.actor("Slime A").applyDamage(99);
    await t.actor("Slime B").update({ "system.hp.value": 1 });
    for (const name of ["Bram", "Slime B"]) await t.actor(name).toggleStatusEffect("bleeding");
    await t.fight("Bram", "Slime A", "Slime B");
  });
  await gm.settled();
  // Having been reset, the corpse is among those that the round's end writes to.
  await gm.run(() => t.actor("Slime A").update({ "system.fight.usedThisRound": ["action"] }));
  host.setLag(LAG);
  await gm.run(async (ms) => {
    game.combat.nextRound();
    await new Promise((done) => setTimeout(done, ms));
    await t.token("Slime A").delete();
  }, LAG + 100);
  await expect(gm.card).toContainText("Victory");
  await quiet(gm);
  await gm.reload();
  await gm.run(() => t.actor("Maro").applyDamage(1));
  expect([await gm.run(clock), await gm.run(() => t.hp("Bram"))]).toEqual([[2, 2, "Bram"], 9]);
});

test("an action counts in the round in which it was made, and skipped turns pass in one commit", async ({
  gm,
  p1,
  host,
}) => {
  await skirmish(gm, p1);
  await gm.run(() => t.fight("Slime A", "Slime B", "Slime C", "Sela", "Bram"));
  await gm.run(() => game.combat.update({ turn: 4 }));
  await gm.settled();
  host.setLag(LAG);
  await p1.dice("2/20");
  await p1.run(() =>
    Promise.all([t.use("Bram", "wooden-sword", ["Slime A"]), game.combat.nextTurn()]).then(() => null),
  );
  await quiet(gm);
  expect(await gm.run(() => [t.cardOf("use").system.status, t.actor("Bram").system.fight.usedThisRound])).toEqual([
    "done",
    [],
  ]);
  host.setLag(0);

  await gm.run(async () => {
    for (const name of ["Slime A", "Slime B", "Sela"]) await t.actor(name).toggleStatusEffect("asleep");
    await game.combat.update({ turn: 4 });
    await t.settled();
    t.commits = 0;
    Hooks.on("updateSetting", ({ value }) => (t.commits += Number(String(value).includes("plan:"))));
    await game.combat.nextTurn();
    await t.settled();
  });
  expect([await gm.run(clock), await gm.run(() => t.commits)]).toEqual([[3, 3, "Slime C"], 1]);
});

test("with no GM, a reload in the middle of a commit loses and doubles nothing", async ({ gm, p1, host, join }) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t.give("Maro", "shock", { quantity: 5 });
    await t.give("Maro", "wand", { slots: 3 });
  });
  await gm.leave();
  await p1.sees(() => Boolean(game.users.activeGM)).toBe(false);
  const shocks = () =>
    t
      .actor("Maro")
      .items.filter(({ name }) => name === "Shock")
      .map(({ system }) => system.quantity)
      .sort();
  /** Sets one crystal, and resolves when the first of its writes has landed. */
  const begin = () =>
    new Promise((done) => {
      const { items } = t.actor("Maro");
      Hooks.once("createItem", () => done());
      items
        .find(({ system }) => system.slots === 3)
        .system.setCrystal(items.find(({ name, system }) => name === "Shock" && !system.holder));
    });
  host.setLag(LAG);
  await p1.run(begin);
  await p1.reload();
  await p1.sees(shocks).toEqual([1, 4]);
  await expect(p1.card).toContainText("Applied");

  await p1.run(begin);
  await p1.page.close();
  const returned = await join("Gamemaster");
  await expect(returned.cards.filter({ hasText: "Applied" })).toHaveCount(2);
  expect(await returned.run(shocks)).toEqual([1, 1, 3]);
});

test("a held spell with no target lands, a blast hits a monster and its token, and a deleted card strands nobody", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t.equip("Maro", "fade");
    await game.settings.set("jrpg-basic", "confirmEffects", true);
  });
  await p1.sees(() => game.settings.get("jrpg-basic", "confirmEffects")).toBe(true);
  await p1.run(async () => {
    await t.item("Maro", "fade").update({ "system.target": "ally" });
    await t.use("Maro", "fade");
  });
  await press(p1.card, "Apply");
  await p1.choose(/Bram/);
  await expect(gm.card).toContainText("Waiting for the GM");
  await press(gm.card, "Apply");
  await p1.sees(() => t.statuses("Bram")).toEqual(["invisible"]);

  const left = await gm.run(async () => {
    await game.settings.set("jrpg-basic", "confirmEffects", false);
    const ogre = await Actor.implementation.create({
      name: "Ogre",
      type: "monster",
      system: { hp: { value: 30, max: 30 } },
    });
    const { actor } = await t.place(ogre, { name: "Ogre A" });
    await t.item("Maro", "blaze").update({ "system.target": "foes" });
    t.dice("20/20 3/6 3/6");
    await t.item("Maro", "blaze").use({ targets: [ogre, actor] });
    return [ogre, actor].map(({ system }) => system.hp.value);
  });
  expect(left).toEqual([21, 21]);

  await gm.run(async () => {
    const hit = await t.actor("Slime A").applyDamage(2);
    await (await t.actor("Slime A").applyDamage(99)).delete();
    await hit.undo();
  });
  await gm.warned("has fallen since");
  expect(await gm.run(() => [t.hp("Slime A"), t.statuses("Slime A")])).toEqual([0, ["dead"]]);

  await gm.run(async () => {
    await t.equip("Maro", "hrim");
    await t.fight("Maro", "Slime B");
    await t.settled();
    await t.fight("Bram", "Slime C");
    await t.settled();
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: t.actor("Maro").id }]);
    await t.settled();
    await t.use("Maro", "hrim");
  });
  expect(await gm.run(() => game.combats.map(({ combatants }) => combatants.size))).toEqual([2, 4]);
});

test("vetoes, a lost chunk and a newer world are reported, and never double or stall anything", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    const hook = Hooks.on("preUpdateChatMessage", () => false);
    await t.actor("Slime A").applyDamage(3);
    Hooks.off("preUpdateChatMessage", hook);
    await t.settled();
  });
  await gm.logged(/vetoed the result/);
  expect(await gm.run(() => [t.hp("Slime A"), t.lastCard().system.status])).toEqual([7, "done"]);

  await gm.run(async () => {
    const hook = Hooks.on("preUpdateActor", () => false);
    await t.actor("Slime A").applyDamage(3);
    Hooks.off("preUpdateActor", hook);
  });
  await gm.logged(/could not write to Scene/);
  await expect(gm.card).toContainText("turned down");

  const hurt = async () => (await t.actor("Bram").applyDamage(1))?.system.status ?? null;
  await p1.run(hurt);
  const reconnect = await p1.intercept("**/chunks/**", (route) => route.abort());
  await gm.run(() => game.settings.set("jrpg-basic", "stunts", true));
  await p1.sees(() => game.settings.get("jrpg-basic", "stunts")).toBe(true);
  expect(await p1.run(hurt)).toBe(null);
  await p1.warned("failed to load");
  await reconnect();
  expect(await p1.run(hurt)).toBe("done");
  await p1.logged(/Failed to (fetch|load)/);

  await gm.run(() => game.settings.set("jrpg-basic", "dataFormat", 99));
  await gm.leave();
  await p1.sees(() => Boolean(game.users.activeGM)).toBe(false);
  expect([await p1.run(hurt), await p1.run(() => t.hp("Bram"))]).toEqual([null, 8]);
  await p1.warned("saved by a newer");
});

test("a card holds only those that it touches", async ({ gm }) => {
  await skirmish(gm);
  const faces = await gm.run(async () => {
    await t.fight("Bram", "Maro", "Sela", "Slime A", "Slime B", "Slime C");
    t.dice("18/20 1/6");
    return (await t.use("Bram", "wooden-sword", ["Slime B"])).system.faces.map(({ name }) => name);
  });
  expect(faces).toEqual(["Bram", "Slime B"]);
});
