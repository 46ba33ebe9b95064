import { expect, HELD, press, row, skirmish, test, type, typeInto, windowNamed } from "./support/fixtures.js";
import { catalogueOf, grow } from "./support/growth.js";

const switchOn = (gm, name) => gm.run((key) => game.settings.set("jrpg-basic", key, true), name);

async function useMagic(gm, rules) {
  await gm.run((name) => game.settings.set("jrpg-basic", "magicRules", name), rules);
  await gm.sees(() => t.party().flags["jrpg-basic"].magicRules).toBe(rules);
}

test("every bundled thing stacks with a copy of itself that the server has saved", async ({ gm }) => {
  await skirmish(gm);
  const [tried, unlike] = await gm.run(async () => {
    const originals = (await game.packs.get("jrpg-basic.equipment").getDocuments()).filter(
      ({ system }) => "quantity" in system,
    );
    const copies = await t.actor("Bram").createEmbeddedDocuments(
      "Item",
      originals.map((item) => game.items.fromCompendium(item)),
    );
    const differs = (copy, index) => copy.system.snapshot().make !== originals[index].system.snapshot().make;
    return [copies.length, copies.filter(differs).map(({ name }) => name)];
  });
  expect(tried).toBeGreaterThan(40);
  expect(unlike).toEqual([]);
});

test("gold can be given, a lent weapon keeps its macro, and the living do the shopping", async ({ gm, p1, p2 }) => {
  await skirmish(gm, p1, p2);
  await gm.run(async () => {
    for (const name of ["Maro", "Bram", "Sela"]) await t.actor(name).update({ "system.gold": 20 });
    await t.give("Sela", "wooden-sword");
    await t.give("The Party", "torch");
    await (
      await t.import("emberwick", "Player2")
    ).update({ "system.recruits": [{ id: "a", name: "Pim", class: "", className: "", img: "" }] });
  });
  const gold = () => ["Bram", "Sela"].map((name) => t.actor(name).system.gold);
  const bram = await p1.sheet("Bram");
  await press(bram, "Items");
  await press(bram, "Give gold");
  await p1.choose("Sela");
  await type(p1.prompt, "gold", "12,5");
  await p2.sees(gold).toEqual([7.5, 32.5]);
  await p2.run(() => t.actor("Sela").system.giveGold(t.actor("Bram"), 2.5));
  await p2.run(() => t.actor("Sela").system.giveGold(t.actor("Bram"), -5));
  await p2.warned("not -5");
  expect(await p2.run(gold)).toEqual([10, 30]);

  const [uuid, id] = await p1.run(() => [t.item("Bram", "wooden-sword").uuid, t.item("Bram", "wooden-sword").id]);
  const hand = async (seat, from, to) => {
    const sheet = await seat.sheet(from);
    await sheet.locator(`[data-key="${id}"]:visible [data-action=itemMenu]`).click(HELD);
    await seat.choose("Give to");
    await seat.choose(to);
    await seat.sees(([name, item]) => t.actor(name).items.has(item), [to, id]).toBe(true);
    await seat.closeWindows();
  };
  await hand(p1, "Bram", "Sela");
  await hand(p2, "Sela", "Bram");
  await p1.run((item) => game.system.api.useItem(item), uuid);
  await expect(p1.card).toContainText(/Wooden Sword[^]*attack/i);

  await p1.run(() => game.user.update({ character: t.actor("Maro").id }));
  await gm.dice("1/20");
  await gm.run(() => t.actor("Maro").applyDamage(99));
  const town = await p1.sheet("Emberwick");
  await expect(town.getByRole("button", { name: "As Bram" })).toBeVisible();
  await press(town, "Hire");
  await press(town, "Hire: Pim");
  await expect(p1.card).toContainText(/Serves Bram[^]*Applied/);
  await expect
    .poll(() => p1.card.locator("img").evaluateAll((all) => all.filter(({ naturalWidth }) => !naturalWidth).length))
    .toBe(0);
  await p1.run(() => t.actor("Maro").system.hire(t.actor("Pim")));
  await p1.warned("can't act: Dead");
});

test("the creator suits the scores to the class, and Enter in the name box finishes", async ({ gm, p1 }) => {
  await gm.sees(() => game.messages.size).toBe(1);
  await press(p1.card, "Create a character");
  const creator = windowNamed(p1, "Create a character");
  const abilities = creator.locator("[data-action=step][data-value=abilities]");
  await expect(abilities.locator("i")).toHaveCount(0);
  await press(creator, "Black Mage");
  await expect(creator.getByRole("button", { name: "INT +3" })).toHaveAttribute("aria-pressed", "true");
  await expect(abilities.locator("i")).toHaveCount(0);
  await press(creator, "Next");
  await expect(abilities.locator("i")).toHaveCount(1);
  await creator.locator("[data-action=random]").click(HELD);
  await typeInto(creator, "name", "Ode Vane");
  await p1.page.keyboard.press("Enter");
  await gm.sees(() => game.actors.getName("Ode Vane")?.type).toBe("character");
});

test("a changed class can be taken again, and a new crystal is priced by its mana", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.import("wren", "Player1");
    await Item.implementation.create(game.items.fromCompendium(await game.system.api.find("thief")));
  });
  const sheet = await gm.sheet("Wren");
  await press(sheet, "Features");
  const take = async (name) => {
    await press(sheet, "Choose a class");
    await catalogueOf(gm)
      .locator(`[data-key^="Item."]`)
      .getByRole("button", { name: `Add: ${name}` })
      .click();
  };
  await take("Thief");
  await gm.warned("already a Thief");
  await gm.run(() => game.items.getName("Thief").update({ "system.ac": 15 }));
  await take("Thief");
  await grow(gm, "Change class");
  await gm.sees(() => t.item("Wren", "thief").system.ac).toBe(15);
  await gm.settled();
  await gm.run(() => game.items.getName("Thief").update({ name: "Shinobi" }));
  await take("Shinobi");
  await grow(gm, "Change class");
  await expect(sheet.locator(".jrpg-subtitle")).toContainText("Shinobi 1");
  expect(await gm.run(() => t.actor("Wren").items.filter(({ type: kind }) => kind === "class").length)).toBe(1);

  const worth = await gm.run(async () => {
    const crystal = await Item.implementation.create({ name: "Spark", type: "crystal" });
    const seen = () => [crystal.system.price, crystal.system.rarity];
    const steps = [seen()];
    for (const system of [{ mana: 3 }, { price: 50 }, { mana: 2 }])
      steps.push(await crystal.update({ system }).then(seen));
    return steps;
  });
  expect(worth).toEqual([
    [100, "uncommon"],
    [300, "rare"],
    [50, "rare"],
    [50, "rare"],
  ]);

  await gm.run(() => t.actor("Wren").update({ "system.xp": 2000 }));
  await expect(sheet.locator(".jrpg-header").getByRole("button", { name: "Level up" })).toBeInViewport();
  await gm.closeWindows();
  await gm.run(async () => {
    for (const name of ["Ann", "Bo"]) await t.import("wren", "Player1", { name });
    await (await Scene.create({ name: "Road" })).activate();
  });
  await press(await gm.sheet("The Party"), "Place their tokens on this scene");
  await gm.sees(() => new Set(game.scenes.viewed.tokens.map(({ x, y }) => `${x},${y}`)).size).toBe(6);
});

test("under Mark 2 a socketed weapon is taken in hand, and a loose stone is offered a socket", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await useMagic(gm, "homunculiths");
  await switchOn(gm, "signatureWeapons");
  await gm.run(async () => {
    await t.actor("Bram").update({ "system.variants.homunculiths.magicPoints": 4 });
    await t.give("Bram", "cure", { holder: (await t.give("Bram", "steel-spear", { plus: 1 })).id });
    await t.give("Bram", "shock");
    const { itemData } = await game.system.api.forge({ name: "Maul", type: "hammer", qualities: { blunt: 1 } });
    await t
      .actor("Maro")
      .createEmbeddedDocuments("Item", [
        itemData,
        { ...itemData, name: "Mitts", "system.variants.signatureWeapons.family": "battleGloves" },
      ]);
  });
  const bram = await p1.sheet("Bram");
  await expect(row(bram, "Shock").getByRole("button", { name: /^(Cast|Set in)/ })).toHaveText("Set in…");
  await expect(row(bram, "Cure")).toContainText("1 MP");
  await expect(bram.getByRole("button", { name: "Ready: Steel Spear" })).toBeVisible();
  await press(bram, "Cast: Cure");
  await p1.choose(/Maro/);
  await expect(row(bram, "Steel Spear")).toContainText("in hand");
  expect(await p1.run(() => t.mana("Bram"))).toBe(3);
  await p1.closeWindows();

  const maro = await p1.sheet("Maro");
  await press(maro, "Choose");
  await expect(p1.prompt.getByRole("button", { name: /hammer|gloves/i })).toHaveText(["War hammer", "Battle gloves"]);
  await p1.choose("War hammer");
  await expect(row(maro, "Maul")).toContainText("advantage");
});

test("the GM passes the time that a skill, a ritual, a scroll or a breather takes, and food shows what is left", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await useMagic(gm, "fudgeMagic");
  await switchOn(gm, "shakingItOff");
  await gm.run(async () => {
    await t.actor("Maro").update({ "system.gold": 100 });
    await t.actor("Maro").applyDamage(2);
    const { itemData } = await game.system.api.forge({
      name: "Stew",
      class: "food",
      qualities: { yummy: 3, miracle: 1 },
    });
    await t.actor("Maro").createEmbeddedDocuments("Item", [itemData]);
  });
  const sheet = await p1.sheet("Maro");
  const passes = async (label, clock) => {
    await expect(gm.card.getByRole("button", { name: label })).toBeVisible();
    await expect(p1.card.getByRole("button", { name: label })).toHaveCount(0);
    await press(gm.card, label);
    await p1.sees(() => t.party().system.clock).toBe(clock);
    await expect(gm.cards.getByRole("button", { name: label })).toHaveCount(0);
  };
  await press(sheet, /^Search/);
  await passes("Pass 10 minutes", 10);
  await press(sheet, /^Shake it off/);
  await passes("Pass 5 minutes", 15);
  await press(sheet, "Ritual");
  await p1.choose(/Blaze/);
  await passes("Pass 10 minutes", 25);
  await press(sheet, "Write a scroll");
  await p1.choose(/Blaze/);
  await passes("Pass 1 day", 25 + 24 * 60);
  await p1.dice("0/F 0/F 0/F 0/F");
  await press(sheet, "Read: Scroll of Blaze");
  await expect(p1.card).toContainText("the scroll is used up");

  await expect(row(sheet, "Stew")).toContainText(/3 meals left.*keeps 2 more days/);
  await press(sheet, "Use: Stew");
  await expect(row(sheet, "Stew")).toContainText("2 meals left");
  await gm.run(() => t.party().update({ "system.torch": 1 }));
  await expect(await p1.sheet("The Party")).toContainText("1 turn left");
});
