import { expect, HELD, press, row, skirmish, test, type, unfold } from "./support/fixtures.js";

/** Gives an actor a blank item, and opens its Edit tab. */
async function blank(seat, actor, kind, name) {
  await seat.run(
    ([owner, data]) =>
      t
        .actor(owner)
        .createEmbeddedDocuments("Item", [data])
        .then(() => null),
    [actor, { name, type: kind, system: { identifier: name } }],
  );
  const sheet = await seat.sheet(actor, name);
  await press(sheet, "Edit");
  return sheet;
}

async function addEffect(seat, sheet, name) {
  await press(sheet, "Add an effect");
  await seat.choose(new RegExp(`^${name}`));
  return sheet.getByRole("group", { name, exact: true }).last();
}

const preview = (sheet) => sheet.locator(".jrpg-sample");

test("a player makes a sword that drains, under lag, and its hit is undone whole @both", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  await gm.run(() => t.actor("Bram").update({ "system.hp.value": 3 }));
  const sword = await blank(p1, "Bram", "weapon", "thirst");
  host.setLag(300);
  await type(await addEffect(p1, sword, "Drain HP"), "system.effects.0.formula", "1D4 + @Level");
  await expect(preview(sword)).toContainText("drains 1d4+1 HP as shadow");
  host.setLag(0);
  await type(sword, "system.effects.0.formula", "1d4+@luck");
  await p1.warned("@luck");
  await p1.reload();

  await p1.target("Slime A");
  await p1.dice("18/20 1/6 3/4");
  await press(row(await p1.sheet("Bram"), "thirst"), /^Attack/);
  const pools = () => [t.hp("Bram"), t.hp("Slime A")];
  await gm.sees(() => t.hp("Bram")).toBe(7);
  expect((await gm.run(pools))[1]).toBeLessThan(6);
  await p1.undo();
  await gm.sees(pools).toEqual([3, 10]);
});

test("a poison cloud hurts those who fail their save, at the end of each of its rounds", async ({ gm }) => {
  await skirmish(gm);
  const cloud = await blank(gm, "Maro", "consumable", "cloud");
  await cloud.getByRole("combobox", { name: "Target" }).selectOption("All foes");
  const poison = await addEffect(gm, cloud, "Damage each round");
  await type(poison, "system.effects.0.formula", "2");
  await type(poison, "system.effects.0.rounds", "2");
  await poison.getByRole("combobox", { name: "Counts as" }).selectOption("poisoned");
  await poison.getByRole("combobox", { name: "Save" }).selectOption("con");
  await expect(preview(cloud)).toContainText(/poisoned, with 2 slime each round.*CON/is);
  await gm.closeWindows();

  await gm.run(() => t.fight("Maro", "Slime A", "Slime B"));
  await gm.settled();
  await gm.dice("20/20 1/20 20/20");
  await press(row(await gm.sheet("Maro"), "cloud"), /^Use/);
  const state = () => [t.hp("Slime A"), t.statuses("Slime A").includes("poisoned"), t.hp("Slime B")];
  await gm.sees(state).toEqual([10, true, 10]);
  for (const after of [
    [8, true, 10],
    [6, false, 10],
    [6, false, 10],
  ]) {
    await gm.run(() => game.combat.nextRound());
    await gm.settled();
    expect(await gm.run(state)).toEqual(after);
  }
});

test("a wand has three charges, which Undo gives back, and its live state is kept apart", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  const wand = await blank(p1, "Maro", "consumable", "sparks");
  await wand.getByRole("combobox", { name: "Target" }).selectOption("One foe");
  await type(await addEffect(p1, wand, "Damage"), "system.effects.0.formula", "1");
  await type(wand, "system.uses.max", "3");
  await expect(preview(wand)).toContainText("3 uses");
  await expect(wand.getByRole("group", { name: "Right now" }).getByLabel("Uses spent")).toHaveValue("0");
  await expect(wand.getByLabel("Identifier")).toBeHidden();
  await unfold(wand, "Advanced");
  await expect(wand.getByLabel("Identifier")).toBeVisible();
  await p1.closeWindows();

  await p1.target("Slime A");
  const sparks = row(await p1.sheet("Maro"), "sparks");
  for (const left of [9, 8, 7]) {
    await p1.dice("20/20");
    await press(sparks, /^Use/);
    await p1.sees(() => t.hp("Slime A")).toBe(left);
    await p1.settled();
  }
  await expect(sparks).toContainText("3 uses, 0 left");
  expect(await p1.run(() => t.use("Maro", "sparks", ["Slime A"]))).toBeNull();
  await p1.warned("no uses left");
  await p1.undo();
  await expect(sparks).toContainText("3 uses, 1 left");
});

test("a weapon casts a spell and leaves the GM's own condition, and its effects can be moved and removed", async ({
  gm,
}) => {
  await skirmish(gm);
  const axe = await blank(gm, "Bram", "weapon", "brand");
  await addEffect(gm, axe, "Cast a spell");
  await gm.choose(/^Blaze/);
  const own = await addEffect(gm, axe, "Your own condition");
  await type(own, "system.effects.1.name", "<b>Branded</b>");
  await press(own, "Add");
  await own.getByRole("combobox", { name: "To", exact: true }).selectOption("ac");
  await type(own, "system.effects.1.modifiers.0.value", "-2");
  const chill = await addEffect(gm, axe, "Chill");
  await press(own, "Move up");
  await expect(axe.locator(".jrpg-effect .jrpg-name")).toHaveText(["Your own condition", "Cast a spell", "Chill"]);
  await chill.getByRole("button", { name: "Remove: Chill" }).click(HELD);
  await expect(preview(axe)).toContainText(/<b>Branded<\/b>: -2 AC.*casts Blaze/s);
  await expect(preview(axe)).not.toContainText("chills");

  await gm.run(() => t.actor("Slime A").update({ "system.hp": { value: 50, max: 50 } }));
  const ac = await gm.run(() => t.actor("Slime A").system.ac);
  await gm.dice("18/20 1/6 20/20 6/6 6/6");
  await gm.run(() => t.use("Bram", "brand", ["Slime A"]));
  await expect(gm.card).toContainText("Blaze");
  expect(await gm.run(() => t.hp("Slime A"))).toBeLessThanOrEqual(50 - 13);
  expect(
    await gm.run(() => [t.actor("Slime A").system.ac, t.actor("Slime A").effects.map(({ name }) => name)]),
  ).toEqual([ac - 2, ["<b>Branded</b>"]]);
});

test("the party sheet offers what fits the town, the wilds and a fight, and keeps the rest under More", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  const [sheet, theirs] = [await gm.sheet("The Party"), await p1.sheet("The Party")];
  const tasks = (within) => within.locator(".jrpg-tasks button");
  await expect(tasks(sheet)).toHaveText([
    "Town turn",
    "Sleep",
    "Set out",
    "Say something",
    "Reaction",
    "Start session",
    "More…",
  ]);
  await expect(tasks(theirs)).toHaveText(["Group skill", "More…"]);
  await press(sheet, "Set out");
  await expect(tasks(sheet)).toContainText(["Dungeon turn", "Fight!", "Travel turn", "Return to town", "Treasure"]);
  await expect(sheet.locator(".jrpg-side")).not.toContainText("Town turn");
  await gm.run(() => t.fight("Maro", "Slime A"));
  await expect(tasks(sheet)).toHaveText(["Battle screen", "Reaction", "More…"]);
  await press(sheet, "More…");
  await expect(gm.prompt.getByRole("button", { name: "Award XP" })).toBeVisible();
});
