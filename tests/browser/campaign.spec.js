import { demoWorld } from "../../tools/demo-world.js";
import { expect, partyTask, press, row, skirmish, test, type, windowNamed } from "./support/fixtures.js";
import { grow } from "./support/growth.js";

test("from an empty world through creation, shopping, hiring, a fight, a level, a death, promotion and a town turn @sweep @both", async ({
  gm,
  p1,
  p2,
}) => {
  test.slow();
  await press(gm.page.locator("#chat"), "Import the first chapter");
  await expect(gm.page.getByRole("heading", { name: "Running the adventure" })).toBeVisible();
  await gm.run(() =>
    Promise.all([...foundry.applications.instances.values()].map((app) => app.close())).then(() => null),
  );
  await expect(p1.page.getByRole("button", { name: "Import the first" })).toHaveCount(0);

  await press(p1.page.locator("#chat"), "Create a character");
  const creator = windowNamed(p1, "Create a character");
  await press(creator, "Finish");
  await p1.warned("Choose a class");
  for (const choice of [
    "Black Mage",
    "INT +3",
    "CHA +2",
    "Next",
    "Deep Reserves",
    "Knife",
    "Blaze",
    "Frost",
    "Shock",
    "Next",
    "Torch",
    "Torch",
    "Ration",
    "Next",
    "Black Mage 2",
  ])
    await press(creator, choice);
  await creator.getByRole("textbox", { name: "Name" }).pressSequentially("Ode");
  await expect(creator.locator(".jrpg-preview")).toContainText(/Ode.*Mana\s*8.*2d6\+3 fire/s);
  await p1.dice("6/6 6/6 6/6 6/6");
  await press(creator, "Finish");
  const ode = windowNamed(p1, /^Ode$/);
  await expect(ode.getByRole("button", { name: "Cast: Blaze" })).toBeVisible();
  expect(
    await p1.run(() => [
      game.user.character.name,
      t.actor("Ode").system.gold,
      t.mana("Ode"),
      t.item("Ode", "torch").system.quantity,
    ]),
  ).toEqual(["Ode", 18, 8, 2]);
  await p1.closeWindows();

  await press(p2.page.locator("#chat"), "Create a character");
  for (const choice of ["Random", "Finish"]) await press(windowNamed(p2, "Create a character"), choice);
  await p2.sees(() => game.user.character?.isOwner).toBe(true);

  await gm.run(() =>
    t.actor("Emberwick").update({ "system.recruits": [{ id: "r", name: "Pimm", class: "", className: "", img: "" }] }),
  );
  await press(p1.page.locator("#chat"), "Open the party sheet");
  await press(windowNamed(p1, "The Party"), "Shop");
  const shop = windowNamed(p1, "Emberwick");
  await press(shop, "Buy: Sling");
  await expect(shop.locator(".jrpg-tile")).toContainText("17 GP");
  await press(shop, "Sell");
  await press(shop, "Sell: Knife");
  await expect(shop.locator(".jrpg-tile")).toContainText("17.5 GP");
  await press(shop, "Hire");
  await press(shop, "Hire: Pimm");
  await p1.sees(() => t.actor("Pimm") && [t.actor("Pimm").isOwner, t.actor("Pimm").system.loyalty]).toEqual([true, 3]);
  await p1.closeWindows();

  await gm.run(async () => {
    await game.scenes.getName("The Hollow Star").activate();
    await t.place(game.actors.getName("Slime"), { name: "Blob", hp: 1 });
    await t.actor("Blob").update({ "system.loot.coins": "9" });
  });
  const party = await gm.sheet("The Party");
  await press(party, "Place their tokens on this scene");
  await partyTask(gm, party, "Dungeon turn");
  await expect(party).toContainText("torch: 5 turns left");
  await expect(p1.card).toContainText("hidden from you");
  await gm.run(() => t.fight("Ode", "Pimm", "Blob"));
  await p1.dice("15/20 3/6 3/6");
  await press(await p1.sheet("Ode"), "Cast: Blaze");
  await p1.choose("Blob");
  await expect(p2.card).toContainText("Victory!");
  await press(p2.card, "Split the purse");
  await p1.sees(() => t.actor("Ode").system.gold).toBe(21);
  await gm.run(() => game.combat.delete());

  await partyTask(gm, party, "End session");
  await expect(gm.prompt.getByLabel("XP to share")).toHaveValue("109");
  await type(gm.prompt, "xp", "4,000");
  await p1.dice("4/6 6/6");
  await press(ode, "Level up");
  await grow(p1);
  await expect(ode).toContainText("Black Mage 2 · Journeyer");
  await p1.sees(() => [t.actor("Pimm").system.level, t.actor("Pimm").system.loyalty]).toEqual([1, 4]);

  const before = await p1.run(() => [t.actor("Pimm").id, t.token("Pimm").id]);
  await gm.dice("1/20");
  await gm.run(() => t.actor("Ode").applyDamage(99));
  await press(ode, "Retainers");
  await press(ode, "Promote: Pimm");
  for (const choice of ["Next", "Cleave", "Finish"]) await press(windowNamed(p1, "Promote"), choice);
  await p2
    .sees(() => [t.actor("Pimm").type, t.actor("Pimm").id, t.token("Pimm").id, t.actor("Pimm").system.abilities.int])
    .toEqual(["character", ...before, 3]);

  await partyTask(gm, party, "Town turn");
  await gm.choose("OK");
  await expect(p2.card).toContainText(/Town turn.*Recovers.*Emberwick/s);
  await expect(gm.card.getByRole("button", { name: "Undo" })).toHaveCount(0);
  await expect(party).toContainText("Emberwick · Day 8");
});

async function openShop(gm, ...others) {
  await skirmish(gm, ...others);
  await gm.run(async () => {
    await Actor.implementation.create({
      name: "Ford",
      type: "town",
      system: {
        notes: "<p>The mayor is a mimic.</p>",
        recruits: [{ id: "r", name: "Pimm", class: "", className: "", img: "" }],
      },
    });
    await t.give("Ford", "healing-potion");
    for (const name of ["Maro", "Sela"]) await t.actor(name).update({ "system.gold": 120 });
  });
  for (const seat of others) await seat.sees(() => t.actor("Sela").system.gold).toBe(120);
}

const purses = () =>
  ["Maro", "Sela"].map((name) => `${t.actor(name).system.gold} ${t.carried(name).includes("healing-potion")}`).sort();
const buyPotion = (name) => t.actor("Ford").system.buy(t.item("Ford", "healing-potion"), t.actor(name));

test("two players reaching for the last potion, with two GM tabs, get one item and one charge", async ({
  gm,
  p1,
  p2,
  join,
  host,
}) => {
  await openShop(gm, p1, p2);
  await join("Gamemaster");
  host.setLag(200);
  await Promise.all([p1.run(buyPotion, "Maro"), p2.run(buyPotion, "Sela")]);
  await gm.sees(purses).toEqual(["120 false", "70 true"]);
});

test("when the GM drops out mid-purchase, a retry still ends in one item and one charge", async ({
  gm,
  p1,
  join,
  host,
}) => {
  await openShop(gm, p1);
  await gm.run(() => t.item("Ford", "healing-potion").update({ "system.quantity": 5 }));
  await gm.run(() => game.users.getName("Player1").update({ character: t.actor("Maro").id }));
  const shop = await p1.sheet("Ford");
  expect(await shop.innerHTML()).not.toMatch(/mimic|uncommonDice/);
  host.setLag(400);
  await press(shop, "Buy: Healing Potion");
  await p1.sees(() => t.carried("Maro").includes("healing-potion")).toBe(true);
  await gm.page.close();
  await press(shop, "Buy: Healing Potion");
  await p1.run(buyPotion, "Maro");
  await p1.warned("needs a GM");
  host.setLag(0);
  await join("Gamemaster");
  await expect(p1.card).toContainText("Applied");
  expect(
    await p1.run(() => [
      t.actor("Maro").system.gold,
      ...["Maro", "Ford"].map((name) => t.item(name, "healing-potion").system.quantity),
    ]),
  ).toEqual([70, 1, 4]);
});

test("buying, selling, hiring and stashing work by dragging, and undo gives it all back", async ({ gm, p1 }) => {
  await openShop(gm, p1);
  const [shop, maro] = [await p1.sheet("Ford"), await p1.sheet("Maro")];
  const arrange = (other) =>
    p1.run(
      (name) =>
        ["Maro", name].forEach((actor, index) => t.actor(actor).sheet.setPosition({ left: index * 590, width: 590 })),
      other,
    );
  await arrange("Ford");
  await row(shop, "Healing Potion").dragTo(maro.locator(".jrpg-subtitle"));
  await p1.sees(purses).toEqual(["120 false", "70 true"]);
  await row(maro, "Healing Potion").dragTo(shop.locator(".jrpg-subtitle"));
  await p1.sees(purses).toEqual(["120 false", "95 false"]);
  await press(shop, "Hire");
  await row(shop, "Pimm").dragTo(maro.locator(".jrpg-subtitle"));
  await expect(p1.card).toContainText(/Serves Maro.*Applied/s);
  await p1.undo();
  await expect(row(shop, "Pimm")).toBeVisible();
  await p1.sees(() => [t.actor("Pimm") === undefined, t.actor("Maro").system.gold]).toEqual([true, 95]);

  const party = await p1.sheet("The Party");
  await arrange("The Party");
  await row(maro, "Knife").dragTo(party.locator(".jrpg-subtitle"));
  await press(party, "Stash");
  await row(party, "Knife").dragTo(maro.locator(".jrpg-subtitle"));
  await expect(row(maro, "Knife")).toBeVisible();
  await press(maro, "Copy a crystal");
  await p1.choose("Cure");
  await p1.sees(() => [t.actor("Maro").system.gold, t.carried("Maro").includes("cure")]).toEqual([45, true]);
});

test("a retainer outlives its employer, and can be hired again", async ({ gm, p1, p2 }) => {
  await skirmish(gm, p1, p2);
  await gm.run(() => Actor.implementation.create({ name: "Pimm", type: "retainer", ownership: { default: 2 } }));
  await p1.sees(() => Boolean(t.actor("Pimm"))).toBe(true);
  await p1.run(() => t.actor("Maro").system.hire(t.actor("Pimm")));
  await gm.run(() =>
    Actor.implementation.create({ ...t.actor("Pimm").toObject(), name: "Twin" }).then(() => t.actor("Maro").delete()),
  );
  const sheet = await p1.sheet("Pimm");
  await expect(sheet).toContainText("Their employer no longer exists");
  await press(sheet, "Let go: Pimm");
  await p1.sees(() => [t.actor("Pimm").isOwner, t.actor("Twin").system.employer]).toEqual([false, ""]);
  const sela = await p2.sheet("Sela");
  for (const step of ["Retainers", "Hire"]) await press(sela, step);
  await p2.choose("Pimm");
  await press(sela, "Loyalty: Pimm");
  await expect(p2.card).toContainText(/Obeys|Refuses/);
  await gm.run(() => t.actor("Pimm").delete());
  await expect(sela).toContainText("Retainers: 0");
});

test("the API makes a character with only what is named, once the GM unlocks its class", async ({ gm, p1 }) => {
  const create = () =>
    game.system.api.createCharacter({
      name: "Lance",
      class: "dragoon",
      level: 2,
      abilities: { con: 1 },
      weapon: "knife",
    });
  await p1.run(create);
  await p1.warned("Dragoon is locked");
  const party = await gm.sheet("The Party");
  for (const step of ["Campaign", "Unlock: Dragoon"]) await press(party, step);
  await p1.sees(() => t.actor("The Party").system.unlocked).toEqual(["dragoon"]);
  await p1.dice("10/10 4/10");
  await p1.run(create);
  expect(await p1.run(() => [t.carried("Lance"), t.hp("Lance"), t.actor("Lance").system.gold])).toEqual([
    ["attack-bonus", "dragoon", "knife", "leap", "unarmed"],
    15,
    0,
  ]);
  await p1.run(() => game.system.api.createCharacter({ name: "Oops", class: "thief", weapon: "lightsabre" }));
  await p1.warned("lightsabre");
});

test.describe("in the demo world", () => {
  test.use({ seed: { world: demoWorld } });

  test("text becomes buttons, and the adventure's and rulebook's links all lead somewhere", async ({ gm, p1 }) => {
    await gm.run(() =>
      JournalEntry.create({
        name: "Trap",
        ownership: { default: 2 },
        pages: [
          {
            name: "Pit",
            text: { content: "<p>[[/save DEX -1]] or [[/damage 1d4 fire]]{burn}, not [[/save luck]]</p>" },
          },
        ],
      }),
    );
    await p1.sees(() => Boolean(game.journal.getName("Trap"))).toBe(true);
    await p1.run(() =>
      game.journal
        .getName("Trap")
        .sheet.render(true)
        .then(() => null),
    );
    await p1.dice("14/20 2/4");
    await press(p1.page, "DEX save -1");
    await expect(p1.card).toContainText(/Maro.*15\s+Success/s);
    await press(p1.page, "burn");
    await expect(p1.card).toContainText(/Maro\s+Hurt\s+2/);
    await expect(p1.page.getByText("[[/save luck]]")).toBeVisible();

    const broken = await gm.run(async () => {
      const journals = [
        ...(await game.packs.get("jrpg-basic.rulebook").getDocuments()),
        game.journal.getName("Heart of the Hollow Star"),
      ];
      const pages = journals.flatMap((journal) => journal.pages.contents);
      const source = pages.map(({ text }) => text.content).join("");
      const links = [...source.matchAll(/@UUID\[(.*?)\]/g)].map(([, uuid]) => uuid);
      const found = await Promise.all(links.map((uuid) => fromUuid(uuid)));
      const editor = foundry.applications.ux.TextEditor.implementation;
      const drawn = await Promise.all(pages.map((page) => editor.enrichHTML(page.text.content, { relativeTo: page })));
      const html = drawn.join("");
      return [...links.filter((_, index) => !found[index]), ...(html.match(/\[\[\/.*?\]\]/g) ?? [])];
    });
    expect(broken).toEqual([]);
  });
});
