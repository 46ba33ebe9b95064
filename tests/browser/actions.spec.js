import { expect, press, row, skirmish, test, type } from "./support/fixtures.js";

test("damage and undo touch one unlinked token, and hits that land together add up @both", async ({
  gm,
  p1,
  p2,
  host,
}) => {
  await skirmish(gm, p1, p2);
  const slimes = () => [
    ...["A", "B", "C"].map((letter) => t.hp(`Slime ${letter}`)),
    game.actors.getName("Slime").system.hp.value,
  ];
  const [, , , base] = await gm.run(slimes);
  await gm.run(() => t.actor("Slime B").applyDamage(4));
  await p2.sees(slimes).toEqual([10, 6, 10, base]);
  await gm.run(() => t.lastCard().undo());
  await p2.sees(slimes).toEqual([10, 10, 10, base]);

  host.setLag(150);
  await p1.dice("15/20 3/6");
  await p2.dice("15/20 4/4");
  await Promise.all([
    p1.run(() => t.use("Maro", "knife", ["Slime A"])),
    p2.run(() => t.use("Sela", "unarmed", ["Slime A"])),
  ]);
  expect(await gm.run(() => t.hp("Slime A"))).toBe(3 - (await gm.run(() => t.actor("Sela").system.abilities.str)));
});

test("undo revives, takes back only what was gained, and works once @both", async ({ gm }) => {
  await skirmish(gm);
  const state = () => [t.hp("Slime A"), [...t.actor("Slime A").statuses]];
  await gm.run(() => t.actor("Slime A").applyDamage(5));
  await gm.run(() => t.actor("Slime A").applyDamage(9));
  expect(await gm.run(state)).toEqual([0, ["dead"]]);
  await press(gm.cards.first(), "Undo");
  await gm.warned("Undo that one first");
  await gm.undo();
  await gm.sees(state).toEqual([5, []]);

  await gm.run(() => t.actor("Slime A").applyHealing(50));
  await gm.run(() => Promise.all([t.lastCard().undo(), t.lastCard().undo()]).then(() => t.lastCard().undo()));
  await gm.warned("has been undone");
  expect(await gm.run(state)).toEqual([5, []]);
});

test("with GM confirmation, Apply is the GM's, lands on the card's target, and happens once", async ({
  gm,
  p1,
  join,
  host,
}) => {
  await skirmish(gm, p1);
  await gm.run(() => game.settings.set("jrpg-basic", "confirmEffects", true));
  const secondTab = await join("Gamemaster");
  await p1.dice("15/20 1/6 1/6");
  await p1.run(() => t.use("Maro", "blaze", ["Slime A"]));
  expect(await p1.run(() => [t.actor("Maro").system.mana.value, t.hp("Slime A")])).toEqual([5, 10]);
  await expect(p1.card.getByRole("button")).toHaveText(["Undo"]);
  await gm.target("Slime B");
  await gm.run(async () => (await Scene.create({ name: "Elsewhere" })).view());

  host.setLag(250);
  await Promise.all([gm, secondTab].map(({ card }) => card.getByRole("button", { name: "Apply" }).dblclick()));
  await expect(p1.card).toContainText("Applied");
  host.setLag(0);
  await gm.sees(() => game.messages.some((message) => message.system.status === "pending")).toBe(false);
  await p1.reload();
  await expect(p1.cards).toHaveCount(1);
  await expect(p1.card).toContainText("Applied");
  expect(await p1.run(() => [t.hp("Slime A"), t.hp("Slime B")])).toEqual([5, 10]);
  await p1.undo();
  await p1.sees(() => [t.actor("Maro").system.mana.value, t.hp("Slime A")]).toEqual([6, 10]);
});

test("a double click, many renders and a cancelled dialog each cost what they should", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  const sheet = await p1.sheet("Maro");
  await p1.run(async () => {
    for (let count = 0; count < 20; count++) await t.actor("Maro").sheet.render();
  });
  await p1.target("Slime A");
  const cast = sheet.getByRole("button", { name: "Cast: Blaze" });
  await cast.click({ modifiers: ["Shift"] });
  await press(p1.prompt, "Cancel");
  host.setLag(500);
  await p1.dice("1/20 1/6 1/6");
  await cast.dblclick();
  await cast.click();
  await expect(p1.card).toContainText("Applied");
  expect(await p1.run(() => [game.messages.size, t.actor("Maro").system.mana.value])).toEqual([1, 5]);
});

test("Shift asks for modifiers, and in a fight a picker stands in for a target", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(() => t.token("Slime C").update({ hidden: true }));
  await gm.run(() => t.fight("Maro", "Slime A", "Slime B", "Slime C"));
  const sheet = await p1.sheet("Maro");
  await p1.dice("2/20 2/6");
  await sheet.getByRole("button", { name: "Attack: Knife" }).click({ modifiers: ["Shift"] });
  await type(p1.prompt, "modifier", "lots");
  await p1.warned("Roll modifier needs a whole number");
  await type(p1.prompt, "modifier", "+8");
  await expect(p1.prompt.locator(".jrpg-name")).toHaveText(["Slime A", "Slime B"]);
  await expect(p1.prompt.getByRole("button", { name: "Slime A" })).toBeFocused();
  await p1.page.keyboard.press("ArrowDown");
  await p1.page.keyboard.press("Enter");
  await p1.sees(() => t.hp("Slime B")).toBe(8);
});

test("with no target the crystal burns, and Apply lands the same dice later", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await p1.run(() =>
    t
      .actor("Maro")
      .items.find(({ system }) => system.quantity === 2 && system.holder === "")
      .update({ "system.quantity": 1 }),
  );
  const sheet = await p1.sheet("Maro");
  await p1.dice("15/20 2/6 2/6");
  await press(sheet, "Burn: Blaze");
  await expect(row(sheet, "Blaze")).toHaveCount(1);
  await press(p1.card, "Apply");
  await p1.warned("Target a token first");
  await p1.target("Slime C");
  await press(p1.card, "Apply");
  await p1.sees(() => t.hp("Slime C")).toBe(3);
  await press(p1.cards.first(), "Undo");
  await expect(row(sheet, "Blaze")).toHaveCount(2);
  await p1.sees(() => t.hp("Slime C")).toBe(10);
});

test("with no GM, a player's own actions work and anything else is refused before a roll", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(() => t.give("Maro", "healing-potion"));
  await gm.leave();
  await p1.sees(() => game.users.activeGM === null).toBe(true);
  await p1.run(() => t.use("Maro", "blaze", ["Slime A"]));
  await p1.warned("needs a GM");
  const sheet = await p1.sheet("Maro");
  await press(sheet, "More for Knife");
  await p1.choose("Give to");
  await p1.choose("Sela");
  await p1.warned("needs a GM");
  await expect(p1.cards).toHaveCount(0);

  await type(sheet, "system.hp.value", "-9");
  await p1.sees(() => t.hp("Maro")).toBe(1);
  await p1.dice("1/6");
  await press(sheet, "Sleep");
  await p1.sees(() => t.hp("Maro")).toBe(4);
  await press(sheet, "Use: Healing Potion");
  await expect(p1.card).toContainText(/Healing Potion.*Healed.*Applied/s);
  await p1.undo();
  await p1.sees(() => [t.hp("Maro"), t.carried("Maro").includes("healing-potion")]).toEqual([4, true]);
  await press(sheet, "CON save");
  await expect(p1.card).toContainText(/Success|Failure/);
});

test("a commit that the GM drops out of is finished once when the GM returns", async ({ gm, p1, join, host }) => {
  await skirmish(gm, p1);
  await p1.run(() => t.actor("Maro").applyDamage(1));
  host.setLag(400);
  await p1.dice("15/20 1/6 1/6");
  await p1.run(() => void t.use("Maro", "blaze", ["Slime A"]));
  await p1.sees(() => t.actor("Maro").system.mana.value).toBe(5);
  await gm.page.close();
  host.setLag(0);
  await join("Gamemaster");
  await expect(p1.card).toContainText("Applied");
  expect(await p1.run(() => [t.actor("Maro").system.mana.value, t.hp("Slime A")])).toEqual([5, 5]);
});

test("a stale card is refused and offers Retry; the GM may overrule a rule", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  await p1.run(() => t.actor("Maro").update({ "system.mana.value": 1 }));
  // Both hit, so that neither is resolved sooner than the other.
  await p1.dice("15/20 ".repeat(6));
  host.setLag(100);
  const results = await p1.run(async () =>
    (await Promise.all(["A", "B"].map((letter) => t.use("Maro", "blaze", [`Slime ${letter}`])))).map(
      (card) => card?.system.status,
    ),
  );
  expect(results).toEqual(["done", undefined]);
  await p1.warned("Maro needs 1 mana but has 0");
  await p1.run(() => t.actor("Maro").update({ "system.mana.value": 1 }));
  await press(p1.card, "Retry");
  await expect(p1.card).toContainText(/Slime B.*Applied/s);

  await gm.target("Slime C");
  await press(await gm.sheet("Maro"), "Cast: Blaze");
  await expect(gm.prompt).toContainText("Maro needs 1 mana");
  await gm.choose("Overrule");
  await expect(gm.card).toContainText(/Slime C.*Applied/s);
  expect(await p1.run(async () => (await t.use("Maro", "blaze", ["Slime A"], { force: true })) === null)).toBe(true);
  expect(await p1.run(async () => (await t.actor("Slime A").applyDamage(3)) === null)).toBe(true);
});

test("everything works with no scene and no canvas", async ({ join }) => {
  const [gm, p1] = [await join("Gamemaster", { noCanvas: true }), await join("Player1", { noCanvas: true })];
  await gm.run(() => Promise.all([t.import("maro", "Player1"), t.import("slag-golem")]).then(() => null));
  await p1.sheet("Maro");
  await p1.dice("20/20 6/6");
  await p1.run(() => t.use("Maro", "knife", ["Slag Golem"]));
  await expect(p1.card).toContainText(/Slag Golem\s+Hit\s+3/);
});

test("a signed number on a token bar is an action, and each placed monster rolls its own HP @both", async ({ gm }) => {
  await expect(gm.card).toContainText("Welcome");
  await gm.run(() => t.import("crater-wolf"));
  await gm.dice("8/8 7/8 1/8 2/8");
  await gm.run(async () => {
    for (const name of ["Big", "Small"]) await t.place(game.actors.getName("Crater Wolf"), { name });
  });
  await gm.run(() => t.actor("Big").modifyTokenAttribute("hp", -4, true, true));
  expect(await gm.run(() => ["Big", "Small"].map((name) => t.actor(name).system.hp))).toEqual([
    { value: 11, max: 15 },
    { value: 3, max: 3 },
  ]);
  await expect(gm.card.getByRole("button")).toHaveText(["Undo"]);
});
