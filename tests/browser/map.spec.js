// How the system gets on with Foundry's scenes, tokens, tracker and clock.
import { cursor, glanceAtTurn, screenOf, wantScreens } from "./support/battle.js";
import { expect, pause, partyTask, press, skirmish, test } from "./support/fixtures.js";

test("the battle screen leaves the map its keys", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  await gm.run(() => t.fight("Bram", "Slime A"));
  await expect(cursor(p1)).toHaveAccessibleName("Attack");
  await gm.settled();
  await p1.run(() => {
    document.activeElement.blur();
    t.token("Bram").object.control();
  });
  for (const y of [200, 300, 400]) {
    await p1.page.keyboard.press("ArrowDown");
    await p1.sees(() => t.token("Bram").y).toBe(y);
    await pause(screenOf(p1), 200);
  }
  await p1.page.keyboard.press("Space");
  expect(await p1.run(() => game.paused)).toBe(true);
});

test("every kind of token stays upright @both", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    await t.place(await Actor.implementation.create({ name: "Homebrew", type: "monster" }));
    await (await t.equip("Maro", "hrim")).use();
    await game.system.api.importAdventure();
  });
  const tokens = await gm.run(() =>
    game.scenes.contents.flatMap((scene) => scene.tokens.map(({ name, lockRotation }) => ({ name, lockRotation }))),
  );
  expect(tokens.map(({ name }) => name)).toEqual(expect.arrayContaining(["Maro", "Slime A", "Homebrew", "Hrim"]));
  expect(tokens.filter(({ lockRotation }) => !lockRotation)).toEqual([]);
});

test("the party is placed on the map of a padded scene, on the level in view @both", async ({ gm, generation }) => {
  await skirmish(gm);
  await gm.run(async (hasLevels) => {
    const levels = ["cellar0000000000", "attic00000000000"].map((_id) => ({ _id, name: _id }));
    const scene = await Scene.create({
      name: "Inn",
      width: 4000,
      height: 3000,
      ...(hasLevels && { levels, initialLevel: levels[0]._id }),
    });
    await scene.view({ level: levels[1]._id });
  }, generation >= 14);
  await press(await gm.sheet("The Party"), "Place their tokens on this scene");
  await gm
    .sees(() => game.scenes.viewed.tokens.map(({ x, y }) => [x, y]))
    .toEqual([
      [3000, 2300],
      [3100, 2300],
      [2900, 2300],
    ]);
  expect(await gm.run(() => canvas.tokens.placeables.length)).toBe(3);
});

test("the starter map has its picture and some padding, and everything on it lines up @both", async ({ gm }) => {
  await skirmish(gm);
  const map = await gm.run(async () => {
    await game.system.api.importAdventure();
    const scene = game.scenes.find(({ walls }) => walls.length || walls.size);
    await scene.view();
    const { sceneX, sceneY } = scene.dimensions;
    const { walls, tokens } = scene.toObject();
    return {
      picture: (canvas.level ?? scene).background?.src,
      padding: [sceneX, sceneY],
      corner: [0, 1].map((axis) => Math.min(...walls.map(({ c }) => c[axis]))),
      shown: canvas.tokens.placeables.length === tokens.length,
    };
  });
  expect(map).toEqual({
    picture: expect.stringMatching(/maps\/.*-bare\.png$/),
    padding: [200, 200],
    corner: [300, 300],
    shown: true,
  });
  await press(await gm.sheet("The Party"), "Place their tokens on this scene");
  const { start } = await gm.run(() => game.scenes.viewed.flags["jrpg-basic"]);
  await gm
    .sees(() => game.scenes.viewed.tokens.filter(({ actorLink }) => actorLink).map(({ x, y }) => ({ x, y })))
    .toContainEqual({ x: start.x + 200, y: start.y + 200 });
});

test("Fight! leaves another scene's prepared combat alone, and a reload reopens a running fight", async ({ gm }) => {
  await skirmish(gm);
  const prepared = await gm.run(async () => {
    const lair = await Scene.create({ name: "Lair" });
    return (await Combat.implementation.create({ scene: lair.id })).id;
  });
  await wantScreens(gm);
  await partyTask(gm, await gm.sheet("The Party"), "Fight!");
  await gm.sees(() => game.combat?.combatants.size).toBe(3);
  expect(await gm.run((id) => [game.combats.size, game.combats.get(id).scene?.name], prepared)).toEqual([2, "Lair"]);
  await gm.run(() => game.combat.startCombat());
  await gm.reload();
  await expect(screenOf(gm)).toBeVisible();
});

test("someone marked defeated in the tracker is no longer once they are back on their feet", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(() => t.fight("Sela", "Bram", "Slime A"));
  // The tracker is drawn again as the fight's first turn begins, which would lose a click that was under way.
  await gm.settled();
  await gm.page.click("#sidebar [data-tab=combat]");
  await press(gm.page.locator("#combat .combatant", { hasText: "Bram" }), "Mark defeated");
  const marked = () => game.combat.turns.map(({ defeated, isDefeated }) => [defeated, isDefeated])[1];
  await gm.sees(() => t.statuses("Bram")).toEqual(["dead"]);
  expect(await gm.run(marked)).toEqual([true, true]);
  await gm.run(async () => (await t.give("Sela", "revive")).use({ targets: [t.actor("Bram")], force: true }));
  await gm.sees(marked).toEqual([false, false]);
  await gm.run(() => t.cardOf("use").undo());
  await gm.sees(marked).toEqual([false, true]);
});

test("a player who is last in the order ends the round", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  await gm.run(() => t.fight("Slime A", "Bram").then(() => game.combat.nextTurn()));
  await expect(cursor(p1)).toHaveAccessibleName("Attack");
  await glanceAtTurn(p1);
  await press(screenOf(p1), "End turn");
  await gm.sees(() => [game.combat.round, game.combat.turn]).toEqual([2, 0]);
});

test("world time follows the party's clock, back as well, with two tabs of the GM open", async ({ gm, join, host }) => {
  await skirmish(gm);
  await join("Gamemaster");
  await gm.run(() => game.time.advance(5));
  host.setLag(100);
  await gm.run(() => game.system.api.dungeonTurn().then(() => game.system.api.dungeonTurn()));
  await gm.sees(() => game.time.worldTime).toBe(1205);
  await gm.run(() => t.cardOf("dungeonTurn").undo());
  await gm.sees(() => game.time.worldTime).toBe(605);
  await gm.settled();
  expect(await gm.run(() => game.time.worldTime)).toBe(605);
});

test("a new portrait changes the tokens that had the old one, and no others", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    await t.place(t.actor("Maro"), { name: "In disguise", texture: { src: "icons/mask.svg" } });
    await t.token("Slime B").update({ "texture.src": "icons/mask.svg" });
  });
  await p1.sees(() => t.token("In disguise")?.name).toBeTruthy();
  await p1.run(() => t.actor("Maro").update({ img: "icons/new.svg" }));
  await gm.run(async () => {
    await t.actor("Slime C").update({ img: "icons/king.svg" });
    await game.actors.getName("Slime").update({ img: "icons/ooze.svg" });
  });
  const pictures = () =>
    [
      game.actors.getName("Maro").prototypeToken,
      game.actors.getName("Slime").prototypeToken,
      ...["Maro", "In disguise", "Slime A", "Slime B", "Slime C"].map(t.token),
    ].map(({ texture }) => texture.src);
  await gm
    .sees(pictures)
    .toEqual(["new", "ooze", "new", "mask", "ooze", "mask", "king"].map((name) => `icons/${name}.svg`));
});
