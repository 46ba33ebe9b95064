import { expect, press, skirmish, test } from "./support/fixtures.js";
import { entryOn, gameScreen, inEmberwick, pictureOn, withScreens, wordsOn } from "./support/game-screen.js";
import { delveInto, pickOnMap, roomsSeen, tilesShown } from "./support/maps.js";
import { choiceOn, journalWindow, menuWords, reads, readUntil, rewritePage, writePages } from "./support/story.js";

const CELLARS = `
  #################
  #...#...#...#...#
  #.@.+.2.=.3.+.5.#
  #.1l#..$#...#...#
  ##%###f##########
  #...#...#########
  #.4.#.6.#########
  #################
  l: lever sluice
  f: flood if sluice`;

const clock = () => t.party().system.clock;
const inRooms = () =>
  game.scenes.active.regions.contents.flatMap(({ name, tokens }) => (tokens.size ? `${name}: ${tokens.size}` : []));

async function inCellars(gm, ...players) {
  await skirmish(gm, ...players);
  await withScreens(...players);
  await gm.run(delveInto, { name: "Cellars", text: CELLARS });
}

test("a player explores from the menu: tokens, doors, chests and water follow, and Undo puts them back @both", async ({
  gm,
  p1,
  host,
}) => {
  await inCellars(gm, p1);
  const atFirst = [
    "(area)",
    "door-side-closed",
    "door-side-locked",
    "door-side-closed",
    "(secret-facing-closed)",
    "chest-closed",
    "lever-off",
  ];
  await p1.sees(tilesShown).toEqual(atFirst);
  expect(await p1.run(menuWords)).toEqual([
    "East door",
    "Pull: Lever",
    "Listen: East door",
    "Search",
    "Something else…",
  ]);
  await rewritePage(gm, "Room 2", "> Barrels, all empty.");
  const began = await gm.run(clock);

  await pickOnMap(p1, "Pull");
  await p1.sees(tilesShown).toEqual(expect.arrayContaining(["area", "lever-on"]));
  host.setLag(300);
  await choiceOn(p1, /^\s*East door/).dblclick();
  await reads(p1, "Barrels, all empty.");
  host.setLag(0);
  await p1.sees(inRooms).toEqual(["Room 2: 3"]);
  await expect(choiceOn(p1, "South way")).toContainText("Deep water");
  await pickOnMap(p1, "Open: Chest");
  await p1.sees(tilesShown).toEqual(expect.arrayContaining(["door-side-open", "chest-open"]));
  await gm.settled();
  expect(await gm.run(clock)).toBe(began);

  // Someone who has since stepped aside goes back with the rest.
  await gm.run(async () => {
    const token = game.scenes.active.tokens.getName("Maro");
    await token.update({ x: token.x + 100 });
  });
  for (const title of ["Open: Chest", "East door", "Pull: Lever"])
    await gm.undo(gm.cards.filter({ hasText: title }).last());
  await p1.sees(tilesShown).toEqual(atFirst);
  await p1.sees(inRooms).toEqual(["Room 1: 3"]);

  await gm.dice("1/6 1/6 1/6");
  await pickOnMap(p1, "Search");
  await expect(wordsOn(p1)).toContainText("Part of the wall is a door!");
  await p1.sees(tilesShown).toContain("secret-facing-closed");
  await gm.settled();
  expect(await gm.run(clock)).toBe(began + 10);
  await p1.page.reload();
  await expect(entryOn(p1, /^South door/)).toBeVisible();
  await expect(gameScreen(p1)).not.toContainText(/Room \d/);
});

test("the canvas follows the party to a far room, and keeps it clear of the message box", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await withScreens(p1);
  const rock = "#".repeat(36);
  const side = `#${".".repeat(30)}#...#`;
  const middle = `#.@1${".".repeat(27)}+.2.#`;
  await gm.run(delveInto, { name: "Long Hall", text: [rock, side, middle, side, rock].join("\n") });
  await pickOnMap(p1, "East door");
  await gm.sees(roomsSeen).toContain(2);
  const token = p1.page.locator(
    `[data-token-id="${await gm.run(() => game.scenes.active.tokens.getName("Maro").id)}"]`,
  );
  await expect(token).toBeInViewport();
  expect((await token.boundingBox()).y).toBeLessThan((await gameScreen(p1).boundingBox()).y);
});

test("someone whose token is in a dungeon can't be talked to once the party has left it", async ({ gm, p1 }) => {
  await inCellars(gm, p1);
  await gm.run(async () => {
    const { uuid, name } = t.page("Room 2");
    const hermit = await Actor.implementation.create({ type: "npc", name: "Hermit", system: { page: { uuid, name } } });
    await t.place(hermit, { x: 300, y: 200, actorLink: true });
  });
  await expect(entryOn(p1, "Talk")).toBeVisible();
  await gm.run(async () => {
    const town = await t.import("stiltmarket");
    await town.update({ "ownership.default": 1, "system.page": { uuid: "", name: "" } });
    await t.party().update({ system: { place: "town", town: town.uuid, delving: "" } });
  });
  await readUntil(p1, entryOn(p1, "Shop"));
  await expect(entryOn(p1, "Talk")).toHaveCount(0);

  // On a map that the GM shows by hand, and that the party has never walked, a token is in view.
  await gm.run(() => t.party().update({ "system.delves": [] }));
  await expect(entryOn(p1, "Talk")).toBeVisible();
});

test("walking a token in plays a room's page once, walls stop it, and a GM may have the page opened instead @both", async ({
  gm,
  p1,
  host,
}) => {
  await inCellars(gm, p1);
  await rewritePage(gm, "Room 2", "> Barrels, all empty.\n\n[[/set visits +1]]");
  await rewritePage(gm, "Room 6", "> A well.");
  const move = (name, x, y) =>
    gm.run(
      ([who, to]) => game.scenes.active.tokens.getName(who).update(to),
      [name, { x: (x + 1) * 100, y: (y + 1) * 100 }],
    );
  await p1.closeWindows();
  await move("Maro", 3, 2);
  await host.walk(p1.page, "Maro", "Right", 2);
  await gm.settled();
  expect(await gm.run(inRooms)).toEqual(["Room 1: 3"]);
  await gm.run(() => game.scenes.active.walls.find(({ door, ds }) => door === 1 && !ds).update({ ds: 1 }));
  await p1.sees(tilesShown).toContain("door-side-open");
  await host.walk(p1.page, "Maro", "Right", 2);
  await reads(p1, "Barrels, all empty.");
  for (const x of [3, 6]) await move("Bram", x, 2);
  await gm.settled();
  expect(await gm.run(() => game.system.api.story.get("visits"))).toBe(1);

  await gm.run(() => game.settings.set("jrpg-basic", "opensRooms", true));
  await move("Bram", 6, 5);
  await expect(journalWindow(gm)).toContainText("A well.");
  expect(await gm.run(roomsSeen)).toEqual([1, 2, 6]);
  await expect(p1.page.getByText("A well.")).toHaveCount(0);
});

test("Play a page and a tile's condition work on a scene that someone else drew @both", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await writePages(gm, { Shrine: "> The candles light themselves.\n\n[[/set lit]]" });
  await gm.run(async () => {
    const scene = game.scenes.active;
    const behaviors = [{ type: "playPage", system: { page: t.page("Shrine").uuid } }];
    const area = { x: 900, y: 900, width: 200, height: 200 };
    await scene.createEmbeddedDocuments("Region", [
      { name: "Shrine", shapes: [{ type: "rectangle", ...area }], behaviors },
    ]);
    const [tile] = await scene.createEmbeddedDocuments("Tile", [
      { ...area, texture: { src: "systems/jrpg-basic/assets/props/candles.png" } },
    ]);
    await tile.sheet.render(true);
  });
  await gm.page.getByLabel("Shown while").fill("Lit");
  await gm.page.getByLabel("Shown while").press("Enter");
  await p1.sees(tilesShown).toEqual(["(candles)"]);
  await gm.run(() => t.token("Slime A").update({ x: 1000, y: 1000 }));
  await gm.settled();
  expect(await gm.run(() => game.system.api.story.get("lit"))).toBe(false);
  await p1.run(() => t.token("Maro").update({ x: 900, y: 900 }));
  await reads(p1, "The candles light themselves.");
  await p1.sees(tilesShown).toEqual(["candles"]);
});

test("a chapter's map plays its rooms, and its tide moves @sweep @both", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await writePages(gm, { Punt: "[[/chapter 3]]" });
  await gm.run(async () => {
    await game.system.api.story.play(t.page("Punt"));
    await game.system.api.story.choose(2);
  });
  await p1.sees(tilesShown).toContain("area");
  const atHighWater = await p1.run(tilesShown);
  await gm.run(async () => {
    await game.system.api.story.set("tide", "low");
    await t.actor("Toll Box").update({ "system.paid": true });
  });
  await p1.sees(tilesShown).toEqual(expect.arrayContaining(["(area)", "chest-open"]));
  expect(atHighWater).not.toContain("(area)");
  await expect(p1.page.locator("#chat")).toContainText("Chimneys");
});

test("in a room, a voice with no face leaves the map up, and the cursor starts on the best try and the new way", async ({
  gm,
  p1,
}) => {
  await inCellars(gm, p1);
  await gm.run(async () => {
    await t.give(t.party().name, "ration", { quantity: 2 });
    await t.party().update({ "system.gold": 5 });
  });
  const page = `
    [[/say A voice: Who goes there?]]

    - [[/choice Pay]] [[/pay 2 rations]] [[/pay 5 GP]]
    - [[/choice Leave]]

    [[/say Pass.]] [[/go #Vat]]

    ## Vat

    - [[/choice Shift the vat]] [[/check int]] [[/check str]]`;
  await rewritePage(gm, "Room 3", page);
  await pickOnMap(p1, "East door");
  await gm.run(() => game.scenes.active.walls.find(({ ds }) => ds === 2).update({ ds: 0 }));
  await pickOnMap(p1, "East door");
  await reads(p1, "Who goes there?");
  await press(gameScreen(p1), "Show the whole screen");
  await expect(gameScreen(p1).locator(".jrpg-above")).toBeVisible();
  await expect(gameScreen(p1).locator(".jrpg-backdrop")).toHaveCount(0);
  await pickOnMap(p1, "Pay");
  await reads(p1, "The Party hands over Ration × 2.");
  await reads(p1, "The Party spends 5 GP.");
  await pickOnMap(p1, "Shift the vat");
  await expect(choiceOn(p1, "Maro")).toBeFocused();
  await expect(wordsOn(p1)).toContainText("Shift the vat.");
  await pickOnMap(p1, "Maro");
  // Only one of the two can be first on the menu.
  await readUntil(p1, gameScreen(p1).getByText("STR check: who tries?"));
  await expect(choiceOn(p1, "Bram")).toBeFocused();
  await pickOnMap(p1, "Bram");
  await readUntil(p1, choiceOn(p1, "West door"));
  await expect(choiceOn(p1, /^\s*East door/)).toBeFocused();
  // Here the way back comes first on the menu.
  await pickOnMap(p1, "West door");
  await expect(choiceOn(p1, "South way")).toBeFocused();
});

test("with no GM, a page's last words wait to be read while its XP is shared", async ({ gm, p1, host }) => {
  await inCellars(gm, p1);
  await p1.run(() => game.settings.set("jrpg-basic", "motion", "off"));
  await gm.run(() => game.settings.set("jrpg-basic", "storyRunsItself", true));
  await rewritePage(
    gm,
    "Room 2",
    "[[/treasure 30 GP]]\n\n- [[/choice Take the sandal]] [[/say You can't think why.]]\n- [[/choice Leave it]]",
  );
  await pickOnMap(p1, "East door");
  host.setLag(100);
  await pickOnMap(p1, "Take the sandal");
  await expect(p1.card).toContainText("Award XP");
  await p1.settled();
  await expect(wordsOn(p1)).toContainText("You can't think why.");
  await reads(p1, "Bram earns 10 XP.");
});

test("the screen names what was chosen, though a settlement heads its card", async ({ gm, p1 }) => {
  await inCellars(gm, p1);
  await gm.run(async () => {
    const { api } = game.system;
    await api.createEncounter({ name: "Den", foes: [{ actor: await api.find("slime"), count: "1" }] });
  });
  await rewritePage(
    gm,
    "Room 2",
    "- [[/choice Feed them]] [[/say They eat.]] [[/settle Den]]{Fed}\n- [[/choice Leave]]",
  );
  await pickOnMap(p1, "East door");
  await pickOnMap(p1, "Feed them");
  await expect(p1.card).toContainText("Fed");
  await expect(wordsOn(p1)).toContainText("They eat.");
  await expect(gameScreen(p1).locator(".jrpg-telling .jrpg-pointed")).toHaveText("Feed them");
});

test("a party that walks into the dark lights one torch, which shines on the map", async ({ gm, p1 }) => {
  const torches = () =>
    game.actors.contents
      .flatMap(({ items }) => items.filter(({ system }) => system.identifier === "torch"))
      .reduce((count, { system }) => count + system.quantity, 0);
  await skirmish(gm, p1);
  const before = await gm.run(torches);
  await withScreens(p1);
  await gm.run(delveInto, { name: "Cellars", text: CELLARS });
  await reads(p1, "You light a torch.");
  await p1.sees(() => game.scenes.active.tokens.filter(({ light }) => light.bright > 0).length).toBe(1);
  await pickOnMap(p1, "East door");
  await p1.sees(inRooms).toEqual(["Room 2: 3"]);
  expect([await gm.run(torches), await gm.run(() => t.party().system.torch)]).toEqual([before - 1, 6]);
});

test("a map whose page is played from a town shrinks the screen, and is the picture behind a speaker", async ({
  gm,
  p1,
}) => {
  await inEmberwick(gm, p1);
  await gm.run(delveInto, { name: "Cellars", text: CELLARS });
  await rewritePage(gm, "Room 2", "[[/say Maro: Damp, this.]]");
  await pickOnMap(p1, "East door");
  await reads(p1, "Damp, this.");
  await expect(gameScreen(p1)).not.toHaveClass(/is-large/);
  await press(gameScreen(p1), "Show the whole screen");
  await expect(pictureOn(p1)).toHaveAttribute("src", /backdrops\/ruins/);
});
