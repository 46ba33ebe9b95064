import { figure, screenOf, wantScreens } from "./support/battle.js";
import { foes, journal, purse } from "./support/campaign.js";
import { expect, press, row, skirmish, test, windowNamed } from "./support/fixtures.js";

test("an encounter starts once, names a deleted monster, and Undo takes its fight away @both", async ({
  gm,
  p1,
  host,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    const [bat, ogre] = [await game.system.api.find("cave-bat"), await t.import("geode-bear")];
    await game.system.api.createEncounter({ name: "Den", foes: [{ actor: bat, count: "1d1 + 1" }, { actor: ogre }] });
    await t.actor("Den").update({ system: { surprise: "party", certain: true } });
    await ogre.delete();
  });
  await expect(row(await gm.sheet("Den"), "Geode Bear")).toContainText("No longer exists");
  host.setLag(100);
  const started = await gm.run(async () => {
    const start = () => t.actor("Den").system.start();
    const combats = [...(await Promise.all([start(), start()])), await start()];
    return [new Set(combats).size, combats[0].started, combats[0].combatants.size];
  });
  expect(started).toEqual([1, false, 5]);
  await expect(gm.card).toContainText("“Geode Bear” can't be found");
  await p1.sees(foes).toEqual([["Cave Bat A", "Cave Bat B"]]);

  await gm.run(() => t.cardOf("beginFight").undo());
  await p1.sees(() => [game.combats.size, t.token("Cave Bat A"), t.statuses("Maro")]).toEqual([0, undefined, []]);
  expect(await p1.run(() => t.actor("Den").system.start())).toBeNull();
  await p1.warned("permission");

  await gm.run(async () => {
    await (await t.actor("Den").system.start()).startCombat();
    await t.settled();
    await t.actor("Cave Bat A").applyDamage(1);
    await t.cardOf("beginFight").undo();
  });
  expect(await gm.run(() => t.statuses("Maro"))).toEqual(["surprised"]);
  await gm.warned("That fight has been played since");
});

test("an encounter joins a running fight that has no monsters yet", async ({ gm }) => {
  await skirmish(gm);
  const [before, after] = await gm.run(async () => {
    const { api } = game.system;
    await t.fight("Maro", "Bram");
    const ids = game.combats.map(({ id }) => id);
    await api.createEncounter({ name: "Den", foes: [{ actor: await api.find("cave-bat") }] });
    await t.actor("Den").system.start();
    return [ids, game.combats.map(({ id }) => id)];
  });
  expect(after).toEqual(before);
  await gm.sees(foes).toEqual([["Cave Bat"]]);
});

test("on the map, the same tokens fight with letters, newcomers stand near the party, and light follows torches @both", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await wantScreens(gm, p1);
  await gm.run(async () => {
    await game.settings.set("jrpg-basic", "fightsOn", "map");
    const rat = await t.import("cinder-rat");
    const tokens = [await t.place(rat, { hidden: true, y: 300 }), await t.place(rat, { y: 300 })];
    await game.system.api.createEncounter({ name: "Nest", tokens, gold: 9 });
    for (const token of tokens) token.object.control({ releaseOthers: false });
  });
  await gm.page.click("#sidebar [data-tab=combat]");
  await press(gm.page, "Fight the selected");
  await p1.sees(foes).toEqual([["Cinder Rat A", "Cinder Rat B"]]);
  await p1
    .sees(() => [game.combat.started, game.scenes.active.tokens.some(({ hidden }) => hidden)])
    .toEqual([true, false]);
  await (await journal(gm, "<p>[[/fight 2 cave bats]]</p>")).click();
  await p1.sees(foes).toEqual([["Cave Bat A", "Cave Bat B", "Cinder Rat A", "Cinder Rat B"]]);
  const places = await gm.run(() => game.scenes.active.tokens.map(({ x, y }) => `${x},${y}`));
  expect([places.length, new Set(places).size, await screenOf(p1).count()]).toEqual([10, 10, 0]);
  await gm.run(async () => {
    for (const { actor } of game.combat.combatants.contents) if (actor.type === "monster") await actor.applyDamage(99);
    await t.settled();
    await game.combat.delete();
  });
  await p1
    .sees(() => [t.actor("Nest").system.paid, t.statuses("Cinder Rat A"), t.token("Cave Bat A")])
    .toEqual([true, ["dead"], undefined]);

  const glow = () => ["Maro", "Sela"].map((name) => t.token(name).light.dim ?? 0);
  await gm.run(async () => {
    await t.token("Maro").update({ "light.dim": 5 });
    await game.system.api.setPlace("exploring");
  });
  await press(await p1.sheet("The Party"), "Light a torch");
  await p1.sees(glow).toEqual([40, 0]);
  await gm.run(() =>
    t
      .actor("Sela")
      .toggleStatusEffect("lit")
      .then(() => null),
  );
  await p1.run(() => t.cardOf("lightTorch").undo());
  await p1.sees(glow).toEqual([5, 40]);
});

test("a journal's buttons pay once, ask the players, speak, and show a player nothing of the GM's", async ({
  gm,
  p1,
  p2,
}) => {
  await skirmish(gm, p1, p2);
  await gm.run(() => t.prepareSamples());
  const buttons = await journal(
    gm,
    `<p>[[/treasure 1,000 GP, 2 torches, Frost × 2, Moon Pie]] [[/treasure 5 gp]] [[/treasure 5 gp]] [[/trap DEX -1 2d6 fire half]]
     [[/say Odile: Mind the &lt;b&gt;step&lt;/b&gt;.]] [[/quest cool the well: 1]] [[/fight Actor.0000000000000000]]{Old ambush} [[/travel Black Cave]]</p>`,
    p1,
  );
  await expect(buttons).toHaveText([
    "Treasure: 1000 GP, Torch × 2, Frost × 2, Moon Pie (missing)",
    "Treasure: 5 GP",
    "Treasure: 5 GP",
    "DEX save -1 or 2d6 fire, half on a success",
    "Odile: “Mind the <b>step</b>.”",
    "Done: Find the spring",
    "Old ambush (can't be read)",
    "Travel to Black Cave",
  ]);
  await expect(p1.page.locator(".jrpg-text-button")).toHaveCount(1);
  expect(await p1.page.locator("body").innerHTML()).not.toMatch(/Moon Pie|Mind the|Black Cave/);

  for (const [index, gold] of [1000, 1005, 1010].entries()) {
    await buttons.nth(index).click();
    await p1.sees(() => t.party().system.gold).toBe(gold);
  }
  await p1.sees(purse).toEqual([1010, 1010, ["frost", "torch"]]);
  await buttons.nth(1).click();
  await expect(gm.prompt).toContainText("already been taken");
  await gm.choose("Cancel");
  await gm.undo(gm.cards.filter({ hasNotText: "1000" }).filter({ hasText: "5 GP" }).first());
  await p1.sees(() => t.party().system.gold).toBe(1005);
  await buttons.nth(1).click();
  await p1.sees(() => t.party().system.gold).toBe(1010);

  await buttons.nth(3).click();
  await gm.choose("Everyone");
  const request = (seat) => seat.cards.filter({ hasText: "The GM asks" });
  await expect(request(p1).getByRole("button")).toHaveText(["Maro: DEX save -1", "Bram: DEX save -1"]);
  await p2.dice("20/20 3/6 4/6");
  await press(request(p2), /^Sela/);
  await gm.sees(() => t.hp("Sela")).toBe(7);
  await gm.settled();
  await gm.dice("1/20 1/6 1/6");
  // The card is redrawn while its button is held down.
  await request(gm).getByRole("button", { name: /^Bram/ }).hover();
  await gm.page.mouse.down();
  await gm.run(() =>
    t
      .cardOf("requestRolls")
      .update({ "flags.world.seen": true })
      .then(() => t.settled()),
  );
  await gm.page.mouse.up();
  await p1.sees(() => ["Sela", "Bram", "Maro"].map(t.hp)).toEqual([7, 8, 10]);
  await expect(request(p1).getByRole("button")).toHaveText(["Maro: DEX save -1"]);

  await buttons.nth(6).click();
  await gm.warned("“Old ambush” can't be found");
  await buttons.nth(4).click();
  const box = p2.page.locator(".jrpg-dialogue");
  await expect(box.getByRole("status")).toHaveText("Mind the <b>step</b>.");
  await expect(box).toHaveClass(/is-typed/);
  await p2.page.keyboard.press("Enter");
  await expect(box).toHaveCount(0);
  await p2.reload();
  await expect(p2.card).toContainText("Mind the <b>step</b>.");
  await expect(box).toHaveCount(0);
});

test("a table's encounter starts in one click, from the road and from Foundry's own draw", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(gm, p1);
  await gm.run(async () => {
    await t.import("emberwick");
    await t.prepareSamples();
    const { uuid, name } = t.actor("Cellar Slimes");
    const table = await RollTable.create({
      name: "Road",
      formula: "1d1",
      results: [{ type: "document", documentUuid: uuid, name, range: [1, 1] }],
    });
    const [road] = t.actor("Black Cave").system.roads;
    await t
      .actor("Black Cave")
      .update({ "system.roads": [{ ...road, odds: 6, encounters: { uuid: table.uuid, name: "Road" } }] });
    await ChatMessage.implementation.create({ content: `<a class="content-link" data-uuid="${uuid}">A result</a>` });
  });
  await expect(p1.page.locator("#chat").getByText("A result")).toBeVisible();
  await expect(p1.page.locator("#chat").getByRole("button", { name: "Fight!" })).toHaveCount(0);
  await press(gm.page.locator("#chat"), "Fight!");
  await expect(figure(p1, "Slime B")).toBeVisible();
  await gm.run(() => game.combat.delete());
  await press(await gm.sheet("Black Cave"), "Travel here: 2 days");
  await press(gm.page.locator(".jrpg-prompt"), "Set out anyway");
  await expect(p1.card).toContainText("Something is on the road");
  await expect(p1.card).not.toContainText("Cellar Slimes");
  await press(gm.card, "Fight!");
  await expect(figure(p1, "Slime B")).toBeVisible();
});

test("things are dragged onto an encounter, a chest and the region map, and the shop says who gains", async ({
  gm,
  p1,
  host,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t.import("emberwick");
    await t.give("Emberwick", "steel-sword");
    await t.prepareSamples();
  });
  const drop = async (pack, name, onto) =>
    (await host.compendiumEntry(gm.page, pack, name)).dragTo(onto.locator(".jrpg-page:visible"));
  await drop("bestiary", "Slime", await gm.sheet("Cellar Slimes"));
  await gm.sees(() => t.actor("Cellar Slimes").system.foes.map(({ count }) => count)).toEqual(["3"]);
  await gm.closeWindows();
  const chest = await gm.sheet("Old Chest");
  await drop("tables", "Small Hoard", chest);
  await expect(row(chest, "Small Hoard")).toBeVisible();
  await chest.getByLabel("Quantity: Healing Potion").fill("3");
  await gm.page.keyboard.press("Tab");
  await gm.sees(() => t.item("Old Chest", "healing-potion").system.quantity).toBe(3);
  await gm.closeWindows();

  const party = await gm.sheet("The Party");
  await press(party, "Map");
  await party
    .locator(".jrpg-pin", { hasText: "Emberwick" })
    .dragTo(party.locator(".jrpg-map-field"), { targetPosition: { x: 1, y: 1 } });
  await gm.sees(() => [t.actor("Emberwick").system.x, t.actor("Emberwick").system.y]).toEqual([0, 0]);
  await expect(party.locator(".jrpg-pin.is-secret")).toHaveText(/Black Cave/);
  for (const [choice, limited] of [
    ["Hide from", false],
    ["Show to", true],
  ]) {
    await press(party, /^Emberwick/);
    await gm.choose(choice);
    await p1.sees(() => t.actor("Emberwick").limited).toBe(limited);
  }
  await press(p1.card, "Take a look");
  const shop = windowNamed(p1, "Emberwick");
  await expect(shop).toContainText("Dunstan Brack");
  await expect(row(shop, "Steel Sword")).toContainText(/Maro =\s*Bram ▲1/);
  await gm.run(() =>
    t
      .actor("Bram")
      .update({ "system.gold": 10 })
      .then(() => t.actor("Maro").update({ "system.gold": 10 })),
  );
  await gm.run(() =>
    t
      .actor("Sela")
      .toggleStatusEffect("poisoned")
      .then(() => null),
  );
  await p1.sees(() => t.statuses("Sela")).toEqual(["poisoned"]);
  await press(shop, "Temple");
  await p1.choose(/^Sela: end/);
  await gm.sees(() => t.statuses("Sela")).toEqual([]);
});

test("the GM sees who is good at a roll before asking for it, and a spring restores a hero", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  const id = await gm.run(async () => {
    await t.import("wren", "Player1");
    await t.actor("Maro").update({ "system.hp.value": 2, "system.mana.value": 0 });
    const content = "<p>[[/skill devices -1]] [[/check int]] [[/heal ALL]] [[/heal some]]</p>";
    const journal = await JournalEntry.create({
      name: "Cave",
      pages: [{ name: "Pool", type: "text", text: { content } }],
    });
    return (await journal.sheet.render(true)).id;
  });
  const journal = gm.page.locator(`[id="${id}"]`);
  const odds = await gm.run(() => t.actor("Maro").system.abilities.int + 1);
  await expect(journal).toContainText("some (can't be read)");
  await press(journal, "Devices -1");
  await expect(gm.prompt).toContainText(/Maro\s*Isn't trained in it.*Wren\s*2 in 6/s);
  await gm.choose("Wren");
  await press(journal, "INT check");
  await expect(gm.prompt.getByRole("button", { name: "Maro" })).toContainText(`+${odds}`);
  await gm.choose("Maro");
  await press(journal, "Restore all HP and mana");
  await gm.choose("Maro");
  await p1.sees(() => [t.hp("Maro"), t.mana("Maro") === t.actor("Maro").system.mana.max]).toEqual([10, true]);
  await gm.undo();
  await p1.sees(() => [t.hp("Maro"), t.mana("Maro")]).toEqual([2, 0]);
});

test("a journal's Treasure button opens a locked chest, once, and its trap still springs", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(() => t.prepareSamples());
  const button = await journal(gm, "<p>[[/treasure Old Chest]]</p>");
  await button.click();
  await gm.choose("Bram");
  await gm.sees(() => t.party().system.gold).toBe(40);
  await expect(gm.card).toContainText(/trap/i);
  await button.click();
  await gm.warned(/taken|already/i);
  await gm.undo();
  await gm.sees(() => [t.party().system.gold, t.actor("Old Chest").system.locked]).toEqual([0, true]);
});
