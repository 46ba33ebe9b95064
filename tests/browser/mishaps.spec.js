import { expect, press, row, skirmish, startEditing, test, type } from "./support/fixtures.js";
import { growthOf } from "./support/growth.js";
import { SandboxHost } from "./support/host.js";

async function openShop(name) {
  await Actor.implementation.create({ name, type: "town" });
  await t.give(name, "healing-potion", { quantity: 20 });
  await t.actor("Maro").update({ "system.gold": 120 });
  await game.users.getName("Player1").update({ character: t.actor("Maro").id });
}

/** Lists, in `writes`, every write that this client starts from now on. */
function watchWrites() {
  globalThis.writes = [];
  for (const verb of ["Create", "Update", "Delete"])
    for (const kind of ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "ChatMessage", "User"])
      Hooks.on(`pre${verb}${kind}`, () => void globalThis.writes.push(verb + kind));
}

const entities = () =>
  game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ name }) => name === "Hrim")).length;
const htmlOf = (cards) => cards.evaluateAll((all) => all.map((card) => card.innerHTML).join());

test("spells, summons and shops work with no scene and no canvas", async ({ join }) => {
  const [gm, p1] = [await join("Gamemaster", { noCanvas: true }), await join("Player1", { noCanvas: true })];
  await gm.run(async () => {
    await t.import("maro", "Player1");
    await t.import("slime", null, { "system.hp": { value: 10, max: 10 } });
    await t.equip("Maro", "hrim");
  });
  await gm.run(openShop, "Ford");
  await p1.sees(() => game.user.character?.name).toBe("Maro");
  await press(await p1.sheet("Ford"), "Buy: Healing Potion");
  await expect(p1.card).toContainText(/Buys.*Applied/s);
  await p1.dice("15/20 1/6 1/6");
  await p1.run(() => t.use("Maro", "blaze", ["Slime"]));
  await p1.run(() => t.use("Maro", "hrim"));
  await expect(p1.card).toContainText(/Hrim.*Applied/s);
  expect(await p1.run(() => [t.hp("Slime"), t.actor("Hrim").isOwner, game.scenes.size])).toEqual([5, true, 0]);
});

test("players' clients write nothing while the GM plays, nor when their sheets are drawn", async ({ gm, p1, p2 }) => {
  for (const seat of [p1, p2]) await seat.run(watchWrites);
  await skirmish(gm, p1, p2);
  for (const seat of [p1, p2]) await seat.sheet("Maro");
  await gm.run(async () => {
    await t.actor("Maro").toggleStatusEffect("bleeding");
    await t.fight("Slime A", "Maro", "Slime B");
    await t.actor("Slime A").applyDamage(99);
    await game.combat.nextTurn();
    await game.combat.nextRound();
  });
  for (const seat of [p1, p2]) {
    await seat.sees(() => [t.hp("Maro"), game.combat.round]).toEqual([9, 2]);
    expect(await seat.run(() => globalThis.writes)).toEqual([]);
  }
  await p1.run(() => t.actor("Maro").rollCheck("str"));
  expect(await p1.run(() => globalThis.writes)).toEqual(["CreateChatMessage"]);
});

test("an attack that awaits the GM shows each viewer only their own buttons", async ({ gm, p1, p2 }) => {
  await skirmish(gm, p1, p2);
  await gm.run(() => game.settings.set("jrpg-basic", "confirmEffects", true));
  await p1.sees(() => game.settings.get("jrpg-basic", "confirmEffects")).toBe(true);
  await p1.dice("15/20 2/6");
  await p1.run(() => t.use("Maro", "knife", ["Slime A"]));
  await expect(gm.card.getByRole("button", { name: "Apply" })).toBeVisible();
  for (const seat of [p1, p2]) await expect(seat.card).toContainText("Knife");
  await expect(p1.card.getByRole("button", { name: "Apply" })).toHaveCount(0);
  await expect(p2.card.getByRole("button")).toHaveCount(0);
  await press(gm.card, "Apply");
  await expect(p2.card).toContainText("Applied");
  await expect(p2.card.getByRole("button")).toHaveCount(0);
});

test("with two different GMs, a purchase, a summoning and a round's end each happen once", async ({ gm, p1, join }) => {
  await skirmish(gm, p1);
  await gm.run(() => game.users.getName("Player2").update({ role: game.user.role }));
  expect(await (await join("Player2")).run(() => game.user.isGM)).toBe(true);
  await gm.run(openShop, "Ford");
  await gm.run(() => t.equip("Maro", "hrim"));
  await press(await p1.sheet("Ford"), "Buy: Healing Potion");
  await expect(p1.card).toContainText("Applied");
  await gm.run(() => t.fight("Maro", "Slime A"));
  await p1.sees(() => game.combat?.started).toBe(true);
  await p1.run(() => t.use("Maro", "hrim"));
  await gm.run(() => game.combat.nextRound());
  await expect(p1.card).toContainText("Mana to keep Hrim");
  await p1.run(() => t.actor("Maro").applyHealing(0));
  expect(
    await p1.run(() => [
      t.actor("Maro").system.gold,
      t.item("Maro", "healing-potion").system.quantity,
      t.mana("Maro"),
      game.messages.size,
    ]),
  ).toEqual([70, 1, 4, 4]);
  expect(await p1.run(entities)).toBe(1);
});

test("a double click on Buy or Level up, under lag, happens once", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  await gm.run(() => t.actor("Maro").update({ "system.xp": 99_000 }));
  await gm.run(openShop, "Ford");
  const shop = await p1.sheet("Ford");
  await expect(shop.locator(".jrpg-tile")).toContainText("120 GP");
  host.setLag(500);
  await shop.getByRole("button", { name: "Buy: Healing Potion", exact: true }).dblclick();
  await expect(p1.card).toContainText("Applied");
  await p1.closeWindows();
  await (await p1.sheet("Maro")).getByRole("button", { name: "Level up" }).dblclick();
  await expect(growthOf(p1)).toHaveCount(1);
  await growthOf(p1).getByRole("button", { name: "Level up", exact: true }).dblclick();
  await expect(p1.card).toContainText(/Level 2.*Applied/is);
  host.setLag(0);
  await p1.reload();
  await expect(p1.cards).toHaveText([/Applied/, /Applied/]);
  expect(await p1.run(() => [t.actor("Maro").system.gold, t.actor("Maro").system.level])).toEqual([70, 2]);
});

test("after many renders, one drop makes one item and leaves the compendium alone", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  const sheet = await p1.sheet("Maro");
  const bundled = async () => (await game.system.api.find("cudgel")).toObject();
  const before = await p1.run(bundled);
  await p1.run(async () => {
    for (let count = 0; count < 20; count++) await t.actor("Maro").sheet.render();
  });
  await p1.run(watchWrites);
  await (await host.compendiumEntry(p1.page, "equipment", "Cudgel")).dragTo(sheet.locator(".jrpg-subtitle"));
  await expect(row(sheet, "Cudgel")).toHaveCount(1);
  expect([await p1.run(() => globalThis.writes), await p1.run(bundled)]).toEqual([["CreateItem"], before]);
});

test("a refused hand-over leaves the giver the focus and both its crystals", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await p1.run(async () => {
    await t.item("Maro", "wand").update({ "system.slots": 2 });
    await t.item("Maro", "wand").system.setCrystal(await t.give("Maro", "cure"));
  });
  const belongings = () => ["Maro", "Sela"].map((name) => t.actor(name).toObject().items);
  const before = await p1.run(belongings);
  await gm.leave();
  await p1.sees(() => game.users.activeGM === null).toBe(true);
  const sheet = await p1.sheet("Maro");
  for (const step of ["Items", "More for Wand"]) await press(sheet, step);
  for (const choice of ["Give to", "Sela"]) await p1.choose(choice);
  await p1.warned("needs a GM");
  expect(await p1.run(belongings)).toEqual(before);
});

test("a copy of a hero has none of the original's retainers or summons, and deleting it takes none", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.equip("Maro", "hrim");
    await t.actor("Maro").system.hire(await Actor.implementation.create({ name: "Pimm", type: "retainer" }));
    await t.fight("Maro", "Slime A");
    await t.use("Maro", "hrim");
    await Actor.implementation.create({ ...t.actor("Maro").toObject(), name: "Twin" });
  });
  const twin = await gm.sheet("Twin");
  await expect(twin.getByRole("button", { name: "Dismiss: Hrim" })).toHaveCount(0);
  await press(twin, "Retainers");
  await expect(twin).toContainText("Retainers: 0");
  await gm.run(async () => {
    await t.item("Twin", "hrim").delete();
    await t.actor("Twin").delete();
    await t.actor("Bram").applyHealing(0);
  });
  expect(await gm.run(entities)).toBe(1);
  expect(await gm.run(() => t.actor("Pimm").system.employer === t.actor("Maro").uuid)).toBe(true);
});

test("a hero exported mid-spell arrives in a new world with its sockets and token, and sustains nothing", async ({
  gm,
  generation,
}) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.equip("Maro", "fly");
    await t.actor("Maro").update({ "prototypeToken.displayName": 0 });
    await t.fight("Maro", "Bram", "Slime A");
    await t.use("Maro", "fly", ["Bram"]);
  });
  const state = () => {
    const { items, prototypeToken } = t.actor("Maro").toObject();
    return [items.map(({ _id, system }) => [_id, system]), prototypeToken];
  };
  const before = await gm.run(state);
  const file = await gm.run(() => JSON.stringify(t.actor("Maro")));

  const newWorld = new SandboxHost();
  await newWorld.start(generation);
  try {
    await newWorld.join(gm.page, "Gamemaster");
    await gm.reload();
    expect(await gm.run(() => game.actors.getName("Maro") === undefined)).toBe(true);
    await gm.run((json) => Actor.implementation.create(JSON.parse(json)), file);
    await gm.sees(() => t.actor("Maro").effects.filter(({ active }) => active).length).toBe(0);
    expect(await gm.run(state)).toEqual(before);
    await expect((await gm.sheet("Maro")).getByRole("button", { name: "Cast: Fly" })).toBeVisible();
  } finally {
    await newWorld.stop();
  }
});

test("the last potion heals, and a card outlives its weapon", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await p1.run(async () => {
    await t.actor("Maro").update({ "system.hp.value": 1 });
    await t.give("Maro", "healing-potion");
    await t.use("Maro", "healing-potion");
    t.dice("15/20 2/6");
    await t.use("Maro", "knife", ["Slime A"]);
    await t.item("Maro", "knife").delete();
  });
  await p1.reload();
  expect(await p1.run(() => [t.hp("Maro") > 1, t.carried("Maro").includes("healing-potion")])).toEqual([true, false]);
  await expect(p1.cards).toHaveText([/Healing Potion.*Healed/s, /Knife.*Slime A\s+Hit\s+2/s]);
  await p1.undo();
  await p1.sees(() => t.hp("Slime A")).toBe(10);
});

test("editing a name or notes never saves an effect's bonus", async ({ gm }) => {
  await skirmish(gm);
  const sheet = await gm.sheet("Slime A");
  await gm.run(async () => {
    await t.actor("Slime A").update({ "system.ac": 12 });
    await t
      .actor("Slime A")
      .createEmbeddedDocuments("ActiveEffect", [
        { name: "Ward", changes: [{ key: "system.ac", mode: 2, value: "2" }] },
      ]);
  });
  await press(sheet, "Notes");
  const editor = sheet.locator("prose-mirror[name='system.notes']");
  for (let count = 1; count <= 5; count++) {
    await type(sheet, "name", `Blob ${count}`);
    await gm.sees(() => game.scenes.active.tokens.contents[3].actor.name).toBe(`Blob ${count}`);
    await startEditing(editor);
    await gm.page.keyboard.type(String(count));
    await press(editor, "Save");
    await gm.sees(() => game.scenes.active.tokens.contents[3].actor.system.notes).toContain(String(count));
  }
  const ac = () =>
    [game.scenes.active.tokens.contents[3].actor].flatMap((blob) => [blob.toObject().system.ac, blob.system.ac]);
  expect(await gm.run(ac)).toEqual([12, 14]);
});

test("a summon leaves every scene when its summoner is deleted", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.equip("Maro", "hrim");
    await t.fight("Maro", "Bram", "Slime A");
    await t.use("Maro", "hrim");
    const elsewhere = await Scene.create({ name: "Elsewhere" });
    await elsewhere.createEmbeddedDocuments("Token", [t.token("Hrim").toObject()]);
  });
  expect(await gm.run(entities)).toBe(2);
  await gm.run(() => t.actor("Maro").delete());
  await gm.sees(entities).toBe(0);
  await gm.sees(() => game.combat.combatants.some(({ name }) => name === "Hrim")).toBe(false);
});

test("a timed spell touches one unlinked token, and stepping back over a round doesn't shorten it", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.equip("Maro", "slumber");
    await t.fight("Maro", "Slime A", "Slime B");
    t.dice("20/20");
    await t.use("Maro", "slumber", ["Slime B"]);
  });
  const sleepers = () =>
    [t.actor("Slime A"), t.actor("Slime B"), game.actors.getName("Slime")].map(({ statuses }) =>
      statuses.has("asleep"),
    );
  const step = async (steps) => {
    for (const name of steps) {
      await game.combat[name]();
      await t.actor("Bram").applyHealing(0);
    }
  };
  await gm.run(step, ["nextRound", "previousRound", "nextRound", "previousRound", "nextRound"]);
  expect(await gm.run(sleepers)).toEqual([false, true, false]);
  await gm.run(step, ["nextRound", "nextRound"]);
  await gm.sees(sleepers).toEqual([false, false, false]);
});

test("private spells and morale checks show nothing to other players, until the monsters are seen to give up", async ({
  gm,
  p1,
  p2,
}) => {
  await skirmish(gm, p1, p2);
  for (const [mode, slime] of [
    ["gm", "Slime A"],
    ["blind", "Slime B"],
    ["self", "Slime C"],
  ]) {
    await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => null));
    for (const seat of [gm, p1]) await seat.run((wanted) => t.setMode(wanted), mode);
    await p1.dice("15/20 1/6 1/6");
    await p1.run((name) => t.use("Maro", "blaze", [name]), slime);
    await gm.run((name) => t.actor(name).update({ "system.morale": 1 }), slime);
    await gm.dice("6/6");
    await (await gm.sheet(slime)).locator("[data-action=morale]").click();
    await gm.closeWindows();
    await expect(gm.card.getByRole("button", { name: /surrender/i })).toBeVisible();
    await gm.run(() => t.setMode("public"));
    await press(gm.card, /surrender/i);
    for (const seat of mode === "blind" ? [p1, p2] : [p2]) {
      await seat.sees(() => game.messages.filter(({ system }) => system.status === "done").length).toBe(3);
      await expect(seat.cards.first()).toContainText("hidden from you");
      await expect(seat.card).toContainText(new RegExp(`${slime}\\s+Surrendered`));
      const earlier = seat.page.locator("#chat .chat-message:not(:last-child) .message-content");
      expect(await htmlOf(earlier)).not.toMatch(/\d|Hit|Slime|urrender|button/);
    }
  }
});

test("a renamed monster's AC, HP and morale stay off players' cards and tooltips", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t.place(await t.import("slag-golem", null, { "system.ac": 17 }), { name: "???", hp: 87 });
    await t.fight("Maro", "???");
  });
  await p1.sees(() => game.combat?.started).toBe(true);
  await p1.dice("20/20 4/6");
  await p1.run(() => t.use("Maro", "knife", ["???"]));
  await gm.run(() => t.actor("???").applyDamage(1));
  await (await gm.sheet("???")).locator("[data-action=morale]").click();
  await expect(gm.card.locator(".jrpg-pips")).toHaveCount(1);
  await p1.sees(() => game.messages.size).toBe(3);
  await expect(p1.cards).toHaveCount(3);
  await expect(p1.cards.locator(".jrpg-pips")).toHaveCount(0);
  const left = await gm.run(() => t.hp("???"));
  expect(await htmlOf(p1.cards)).not.toMatch(new RegExp(`Golem|\\b(17|87|${left})\\b|in 6`));
});

test("a shop's name stays text, and selling pays the price shown", async ({ gm, p1 }) => {
  const NAME = `Bo's "Big" <b>Axe</b> & Co`;
  await skirmish(gm, p1);
  await gm.run(() => t.give("Maro", "chalk", { quantity: 3, price: 0.5 }));
  await gm.run(openShop, "Ford");
  const counter = await gm.sheet("Ford");
  for (const name of [`${NAME}!`, NAME]) {
    await type(counter, "name", name);
    await p1.sees((wanted) => Boolean(t.actor(wanted)), name).toBe(true);
  }
  const shop = await p1.sheet(NAME);
  await expect(shop.locator(".window-title")).toContainText(NAME);
  await press(shop, "Sell");
  await expect(row(shop, "Chalk")).toContainText("0.2 GP");
  await row(shop, "Chalk").locator("[data-value=many]").click();
  await type(p1.prompt, "quantity", "3");
  await expect(shop.locator(".jrpg-tile")).toContainText("120.6 GP");
  await expect(p1.card).toContainText(NAME);
  for (const { page } of [gm, p1]) await expect(page.locator("b", { hasText: "Axe" })).toHaveCount(0);
});

test("an item priced below one silver still costs one", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(openShop, "Ford");
  await gm.run(async () => t.actor("Ford").system.buy(await t.give("Ford", "chalk", { price: 0.01 }), t.actor("Maro")));
  expect(await gm.run(() => t.actor("Maro").system.gold)).toBe(119.9);
});

test("drawing old cards loads nothing from the compendiums", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await p1.run(async () => {
    for (const item of ["knife", "blaze"]) await t.use("Maro", item, ["Slime A"]);
    await t.give("Maro", "healing-potion");
    await t.use("Maro", "healing-potion");
  });
  await p1.reload();
  const loads = await p1.run(async () => {
    const asked = [];
    for (const pack of game.packs)
      for (const method of ["getDocument", "getDocuments"]) pack[method] = () => asked.push(pack.collection);
    for (const message of game.messages) await message.renderHTML();
    return [game.messages.size, asked];
  });
  expect(loads).toEqual([3, []]);
});
