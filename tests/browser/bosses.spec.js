import { command, figure, keyTo, screenOf, wantScreens } from "./support/battle.js";
import { expect, HELD, press, row, skirmish, test, type } from "./support/fixtures.js";
import { staged, stagedFight, watchShow } from "./support/show.js";

const news = (seat) => screenOf(seat).locator(".jrpg-list");

test("a GM builds a boss of two forms by clicks, and Auto plays it until it is beaten and undone @both", async ({
  gm,
  p1,
  host,
}) => {
  await skirmish(gm, p1);
  await gm.run(() =>
    t.import("crater-wolf", null, { "system.hp": { value: 8, max: 8 }, "system.fixedHitPoints": true }),
  );
  const sheet = await gm.sheet("Crater Wolf");
  await press(sheet, "Edit");
  const [pattern, phases] = ["Pattern", "Later phases"].map((name) => sheet.getByRole("group", { name, exact: true }));
  await press(pattern, "Add");
  await type(pattern, "system.pattern.0.line", "<b>Awooo!</b>");
  await pattern.getByRole("checkbox", { name: "Wind-up" }).click(HELD);
  await press(pattern, "Add");
  await pattern.locator("[name='system.pattern.1.item']").selectOption({ index: 1 });
  await press(phases, "Add");
  await type(phases, "system.phases.0.atPercent", "0");
  await type(phases, "system.phases.0.line", "It bursts from its own hide!");
  await press(phases, /: Stays itself$/);
  await gm.choose("Geode Bear");
  await expect(phases).toContainText("Geode Bear");
  await gm.closeWindows();

  await wantScreens(gm, p1);
  await watchShow(p1);
  await gm.run(async () => {
    await t.place(game.actors.getName("Crater Wolf"), { name: "Fang" });
    await t.fight("Fang", "Maro", "Bram");
  });
  await expect(figure(p1, "Fang")).toBeVisible();
  expect(await staged(p1)).toContain("Fang stands in your way!");
  await press(screenOf(gm), "Auto");
  await expect(news(p1)).toContainText("Fang: Gathers its strength. <b>Awooo!</b>");
  await expect(figure(p1, "Fang")).toHaveClass(/is-charging/);

  const boss = () => {
    const { name, actor } = game.combat.turns[0].token;
    return [name, actor.system.hitDice, actor.items.map((item) => item.name).sort(), actor.system.hp.value];
  };
  const wolf = await gm.run(boss);
  host.setLag(100);
  await p1.dice("20/20 6/6 6/6");
  for (const name of [/^Magic/, /^Blaze 1/, /^Fang/]) await keyTo(p1, name);
  await expect(figure(p1, "Geode Bear")).toBeVisible();
  await expect(news(p1)).toContainText("It bursts from its own hide!");
  await p1.settled();
  host.setLag(0);
  const [name, hitDice, items] = await gm.run(boss);
  expect([
    name,
    hitDice,
    items.some((item) => wolf[2].includes(item)),
    await gm.run(() => t.cardOf("victory")),
  ]).toEqual(["Geode Bear", 4, false, undefined]);

  await p1.run(() => t.cardOf("use").undo());
  await gm.sees(boss).toEqual(wolf);
  await expect(figure(p1, "Fang")).toBeVisible();
  await gm.reload();
  await gm.run(() => t.actor("Fang").applyDamage(99));
  await gm.sees(() => t.actor("Geode Bear")?.system.hitDice).toBe(4);
  await gm.run(() => t.actor("Geode Bear").applyDamage(99));
  await expect(screenOf(p1).locator(".jrpg-results")).toContainText("Victory!");
  await p1.sees(() => t.cardOf("victory")?.system.request.claims.map(({ xp }) => xp)).toEqual([600]);
  await gm.settled();
  expect(
    await gm.run(() => [
      game.actors.getName("Crater Wolf").system.hitDice,
      game.messages.filter(({ system }) => system.request?.action === "victory").length,
    ]),
  ).toEqual([2, 1]);
});

test("Auto plays each monster once, passes its turn, and leaves an undone turn to the GM", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.dice(Array(12).fill("1/20").join(" "));
  await gm.run(async () => {
    await game.settings.set("jrpg-basic", "autoMonsters", true);
    await t.fight("Slime A", "Slime B", "Maro");
  });
  const state = () => [
    game.combat.combatant.token.name,
    game.messages.filter(({ system }) => system.request?.action === "auto").length,
  ];
  await p1.sees(state).toEqual(["Maro", 2]);
  await gm.run(() => t.cardOf("auto").undo());
  await gm.run(() => t.settled(2000));
  expect(await gm.run(state)).toEqual(["Slime B", 2]);
});

test("the hatchling follows its journal's script, and ice spoils its cry", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.actor("Bram").update({ "system.hp": { value: 90, max: 90 } });
    await t.place(await t.import("pyre-hatchling"));
    await t.fight("Pyre Hatchling", "Bram");
  });
  const played = await gm.run(async () => {
    const [boss, titles] = [t.actor("Pyre Hatchling"), []];
    for (let turn = 1; turn <= 7; turn++) {
      const { title } = (await boss.system.act()).system.outcome;
      titles.push(title.key ?? title);
      if (turn === 2) await boss.applyDamage(1, { type: "ice" });
    }
    return titles;
  });
  expect(played).toEqual([
    "Egg Tooth",
    "Card.WindsUp",
    "Card.Falters",
    "Card.Waits",
    "Egg Tooth",
    "Spat Ember",
    "Egg Tooth",
  ]);
});

test("players defend, study, steal and try something else, and the party's book keeps what they learn", async ({
  gm,
  p1,
}) => {
  await stagedFight(gm, p1, { motion: "off" });
  await gm.run(async () => {
    await game.actors.getName("Slime").update({ "system.defenses.weak": ["fire"], "system.loot.steal": "antidote" });
    const wren = await t.place(await t.import("wren", "Player1"));
    await game.combat.createEmbeddedDocuments("Combatant", [
      { tokenId: wren.id, sceneId: wren.parent.id, actorId: wren.actorId, initiative: 18.5 },
    ]);
  });
  const commander = screenOf(p1).locator(".jrpg-commands");
  await expect(figure(p1, "Slime B").locator(".jrpg-bar")).toHaveCount(0);
  await p1.dice("20/20");
  for (const name of [/^Skills/, /^Study/, /^Slime A/]) await keyTo(p1, name);
  await expect(figure(p1, "Slime B")).toHaveAccessibleName(/Weak to fire/);
  await expect(figure(p1, "Slime B").locator(".jrpg-bar")).toHaveCount(1);

  await expect(commander).toContainText("Bram");
  const ac = await p1.run(() => t.actor("Bram").system.ac);
  await keyTo(p1, /^Defend/);
  await p1.sees(() => t.actor("Bram").system.ac).toBe(ac + 2);

  await expect(commander).toContainText("Wren");
  await p1.dice("1/6");
  for (const name of [/^Steal/, /^Slime C/]) await keyTo(p1, name);
  await p1.sees(() => t.carried("Wren")).toContain("antidote");
  await expect(commander).toContainText("It is Sela's turn.");
  await gm.run(() => t.cardOf("steal").undo());
  await p1.sees(() => t.carried("Wren")).not.toContain("antidote");
  await expect(command(p1, "Skills")).toBeVisible();
  await p1.closeWindows();

  await press(await p1.sheet("Wren"), "Something else");
  await type(p1.prompt, "words", "Swing on the <i>rope</i>");
  await p1.choose(/^DEX check/);
  await expect(p1.card.locator(".jrpg-title")).toHaveText("Swing on the <i>rope</i>");
  await p1.closeWindows();

  const party = await p1.sheet("The Party");
  await press(party, "Monsters");
  await expect(row(party, "Slime")).toContainText(/Studied.*About 10 HP.*Weak to fire/s);
  await expect(party.getByRole("button", { name: "Remove: Slime" })).toHaveCount(0);
  const theirs = await gm.sheet("The Party");
  await press(theirs, "Monsters");
  await press(theirs, "Remove: Slime");
  await expect(row(party, "Slime")).toHaveCount(0);
});
