import { expect, press, skirmish, test } from "./support/fixtures.js";
import { gameScreen, withScreens } from "./support/game-screen.js";
import {
  delveInto,
  finishMap,
  makerStatus,
  mapMaker,
  openMapMaker,
  paint,
  pickOnMap,
  playEveryRoom,
  roomsSeen,
  tilesShown,
} from "./support/maps.js";

const TWO_ROOMS = ["#########", "#@..#..$#", "#...+...#", "#...#...#", "#########"].join("\n");
const counts = () => [game.scenes, game.journal, game.actors, game.folders].map(({ size }) => size);

test("a GM paints a six-room dungeon, stocks it and plays it @sweep @both", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await withScreens(p1);
  await openMapMaker(gm);
  await mapMaker(gm).getByRole("textbox", { name: "Name" }).fill("Eel <b>Hall</b>");
  const rooms = [1, 9, 17].flatMap((x) => [1, 8].map((y) => [x, y, x + 5, y + 4]));
  await paint(gm, "floor", ...rooms, [7, 3, 8, 3], [15, 3, 16, 3], [7, 10, 8, 10], [3, 6, 3, 7], [11, 6, 11, 7]);
  await expect(makerStatus(gm)).toHaveText(/no way in/);
  await paint(gm, "wayIn", [2, 2]);
  await expect(makerStatus(gm)).toHaveText(/row 9, column 18 can't be reached/);
  await paint(gm, "floor", [19, 6, 19, 7]);
  await paint(gm, "door", [7, 3], [3, 6]);
  await paint(gm, "secret", [11, 6]);
  await paint(gm, "locked", [19, 6]);
  await paint(gm, "water", [10, 9, 12, 11]);
  await paint(gm, "prop:throne", [20, 10]);
  await expect(makerStatus(gm)).toHaveText("6 rooms, and all can be reached.");
  await finishMap(gm, "Stock it");
  await press(mapMaker(gm), "Take the party there");

  await expect(gameScreen(p1).getByRole("img", { name: "What the party has explored" })).toBeVisible();
  await expect(gameScreen(p1)).toContainText("Eel <b>Hall</b>");
  await pickOnMap(p1, "East door");
  await gm.sees(roomsSeen).toHaveLength(2);
  const taken = await gm.run(playEveryRoom);
  expect(taken.filter((label) => /^Fight/.test(label)).length).toBeGreaterThanOrEqual(3);
  expect((await gm.run(roomsSeen)).sort()).toEqual([1, 2, 3, 4, 5, 6]);
  await p1.sees(tilesShown).not.toContain("chest-closed");
  await gm.sees(() => game.actors.filter(({ type, system }) => type === "encounter" && !system.paid).length).toBe(0);
  await expect(p1.page.locator("#chat")).not.toContainText(/Room \d/);
});

test("the easel is worked by keys, and bad input is pointed at and changes nothing", async ({ gm }) => {
  await openMapMaker(gm);
  const { keyboard } = gm.page;
  await mapMaker(gm).locator(".jrpg-easel-sheet").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Shift+ArrowDown", "Shift+ArrowRight", "Enter"])
    await keyboard.press(key);
  await expect(mapMaker(gm).locator(".jrpg-easel [role=status]")).toHaveText("Row 3, column 3: Floor");
  await keyboard.press("Control+z");
  await expect(makerStatus(gm)).toContainText("Drag out a room");

  await press(mapMaker(gm), "Paste or open");
  const box = mapMaker(gm).locator("textarea");
  await box.fill(TWO_ROOMS);
  await expect(makerStatus(gm)).toHaveText("2 rooms, and all can be reached.");
  await box.fill(TWO_ROOMS.replace("$", "?"));
  await expect(makerStatus(gm)).toContainText('"?" at row 2, column 8');
  const file = (text) => ({ name: "map.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await mapMaker(gm).locator("[type=file]").setInputFiles(file('{"rects": [{'));
  await expect(makerStatus(gm)).toContainText("That JSON is broken");
  await mapMaker(gm)
    .locator("[type=file]")
    .setInputFiles(file(" ".repeat(1_000_001)));
  await expect(makerStatus(gm)).toContainText("over 1 MB");
  await expect(mapMaker(gm).locator(".is-number")).toHaveText(["1", "2"]);

  await press(mapMaker(gm), "Surprise me");
  await gm.prompt.getByLabel("Rooms").fill("5");
  await press(gm.prompt, "Lay it out");
  await expect(mapMaker(gm).locator(".is-number")).toHaveCount(5);
});

test("a failed upload or a vetoed scene leaves nothing half made", async ({ gm, p1 }) => {
  const make = (text) =>
    game.system.api.createMap({ name: "Pit", text }).then(
      ({ scene }) => scene.name,
      ({ message }) => message,
    );
  await gm.settled();
  const before = await gm.run(counts);
  const freeDisk = await gm.intercept("**/upload", (route) =>
    route.fulfill({ json: { status: "error", message: "The disk is full." } }),
  );
  expect(await gm.run(make, TWO_ROOMS)).toContain("could not be uploaded");
  await freeDisk();
  await gm.run(() => void Hooks.once("preCreateScene", () => false));
  expect(await gm.run(make, TWO_ROOMS)).toContain("Pit");
  expect(await p1.run(make, TWO_ROOMS)).not.toBe("Pit");
  expect(await gm.run(counts)).toEqual(before);
  expect(await gm.run(make, TWO_ROOMS)).toBe("Pit");
});

test("editing a map keeps what the GM has written and what the party has done @both", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(delveInto, { name: "Pit", text: TWO_ROOMS });
  await gm.run(async () => {
    await t.page("Room 2").update({ name: "Larder", "text.content": "<p>Mine.</p>" });
    for (const label of ["East door", "Open: Chest"]) {
      const { menu } = await game.system.api.story.now();
      await game.system.api.story.choose(menu.findIndex((choice) => choice.label === label));
    }
  });
  await gm.sees(tilesShown).toEqual(["door-side-open", "chest-open"]);
  await gm.closeWindows();
  await openMapMaker(gm);
  await press(mapMaker(gm), "Edit a map");
  await gm.choose("Pit");
  await press(mapMaker(gm), "9 × 5");
  await gm.prompt.getByLabel("Across").fill("22");
  await press(gm.prompt, "OK");
  await expect(mapMaker(gm).getByRole("button", { name: "22 × 5" })).toBeVisible();
  await paint(gm, "floor", [8, 2, 9, 2], [10, 1, 13, 3]);
  await paint(gm, "chest", [13, 1]);
  await paint(gm, "door", [9, 2]);
  await press(mapMaker(gm), /^Look/);
  await gm.choose("Tomb");
  await finishMap(gm, "Save changes");

  await gm.sees(tilesShown).toEqual(["door-side-open", "chest-open", "door-side-closed", "chest-closed"]);
  const kept = await gm.run(() => ({
    pages: game.journal.getName("Pit").pages.map(({ name }) => name),
    words: t.page("Larder").text.content,
    look: game.scenes.active.tiles.contents[0].texture.src.split("/").at(-2),
    inRooms: game.scenes.active.regions.map(({ tokens }) => tokens.size),
    doors: new Set(game.scenes.active.walls.filter(({ door }) => door).map(({ flags }) => flags["jrpg-basic"].name))
      .size,
    places: game.actors.filter(({ type }) => type === "place").length,
  }));
  expect(kept).toEqual({
    pages: ["The way in", "Room 1", "Larder", "Room 3"],
    words: "<p>Mine.</p>",
    look: "tomb",
    inRooms: [0, 3, 0],
    doors: 2,
    places: 1,
  });
  expect(await gm.run(playEveryRoom)).toContain("East door");
});

test("Stock it makes a deleted journal afresh, and pressing it again adds nothing @sweep", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(
    async (text) => {
      const { journal } = await game.system.api.createMap({ name: "Pit", text });
      await journal.delete();
    },
    TWO_ROOMS.replace("+", "="),
  );
  await openMapMaker(gm);
  await press(mapMaker(gm), "Edit a map");
  await gm.choose("Pit");
  await mapMaker(gm).getByRole("textbox", { name: "Name" }).fill("Well");
  await finishMap(gm, "Stock it");
  const once = await gm.run(counts);
  await paint(gm, "locked", [4, 2]);
  await finishMap(gm, "Stock it");
  expect(await gm.run(counts)).toEqual(once);
  await press(mapMaker(gm), "Take the party there");
  await gm.sees(() => game.scenes.active.name).toBe("Well");
  expect(await gm.run(playEveryRoom)).toContain("Fight!");
  expect(await gm.run(() => game.journal.getName("Well").pages.size)).toBe(3);
});
