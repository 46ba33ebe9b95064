import { describe, expect, test } from "vitest";
import { FURNITURE, LOOK_NAMES } from "../../../art/maps/index.js";
import { changedArea } from "../../../src/rules/map-making/changes.ts";
import { furnished } from "../../../src/rules/map-making/furnishing.ts";
import { layOutDungeon } from "../../../src/rules/map-making/layout.ts";
import { goalOf } from "../../../src/rules/map-making/locks.ts";
import { Matchmaker, RISKS } from "../../../src/rules/map-making/matching.ts";
import { painted, renumbered } from "../../../src/rules/map-making/painting.ts";
import { problemIn, requirePlayable } from "../../../src/rules/map-making/problems.ts";
import { stockFor } from "../../../src/rules/map-making/stocking.ts";
import { markAt, squaresIn, squaresMarked, withMarks } from "../../../src/rules/maps/plan.ts";
import { roomsOf } from "../../../src/rules/maps/rooms.ts";
import { scenePartsOf, withSafeSize } from "../../../src/rules/maps/scene-parts.ts";
import { outlookFrom, placeKeyAt } from "../../../src/rules/maps/ways.ts";
import { refusalOf } from "../../../src/rules/refusal.ts";
import { planOf, readingOf, roomsReached } from "../support/dungeon.js";

const ROWS = ["##########", "#@..#..t.#", "#...=....#", "#...#...$#", "##########"];
const LETTERS = [...ROWS, "t: table"].join("\n");
const numbersOf = ({ rooms }) => rooms.map(({ number }) => number);
const refusalFor = (text) => refusalOf(() => requirePlayable(readingOf(text).plan));

/** Two rooms and a vault behind a great door, in One Page Dungeon's format. */
const EXPORT = {
  title: "The Salt Stair",
  story: "Nobody has swept it in years.",
  rects: [
    { x: 0, y: 0, w: 1, h: 1 },
    { x: -1, y: -3, w: 3, h: 3 },
    { x: 2, y: -2, w: 1, h: 1 },
    { x: 3, y: -4, w: 5, h: 5, rotunda: true },
    { x: 0, y: -4, w: 1, h: 1 },
    { x: -1, y: -7, w: 3, h: 3, ending: true },
  ],
  doors: [
    { x: 0, y: 0, dir: { x: 0, y: -1 }, type: 3 },
    { x: 2, y: -2, dir: { x: 1, y: 0 }, type: 1 },
    { x: 0, y: -4, dir: { x: 0, y: -1 }, type: 5 },
  ],
  notes: [
    { text: "A door with a keyhole.", ref: "1", pos: { x: 0.5, y: -1.5 } },
    { text: "A key in a boot.", ref: "2", pos: { x: 5.5, y: -1.5 } },
  ],
  columns: [],
  water: [{ x: 4, y: -2 }],
};

describe("reading a map", () => {
  test.each([
    ["Windows line ends and a byte order mark", `\ufeff${LETTERS.replaceAll("\n", "\r\n")}\r\n`],
    ["an indent, and spaces at the ends of rows", LETTERS.replace(/^.*$/gm, "    $&  ")],
    ["a code fence", `\`\`\`text\n${LETTERS}\n\`\`\``],
    ["a word processor's ellipses and blank lines", `${ROWS.join("\n\n").replaceAll("...", "…")}\n\nT = Tables`],
    ["full-width letters", LETTERS.replace(/[#@$=]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0))],
  ])("letters with %s read as the clean ones do", (_how, text) => {
    expect(readingOf(text)).toEqual(readingOf(LETTERS));
  });

  test("rooms are numbered from the way in, around any numbers that are written", () => {
    expect(numbersOf(planOf(LETTERS))).toEqual([1, 2]);
    expect(planOf(LETTERS).props).toEqual([{ kind: "table", x: 7, y: 1 }]);
    const plan = planOf(LETTERS.replace("$", "7"));
    expect(
      [
        { x: 1, y: 1 },
        { x: 5, y: 1 },
      ].map((square) => roomsOf(plan).numberAt(square)),
    ).toEqual([8, 7]);
  });

  test("an export keeps its notes in their rooms, and its key comes before its keyhole", () => {
    const { plan, title, notes } = readingOf(JSON.stringify(EXPORT));
    expect(title).toBe("The Salt Stair");
    expect(new Set(notes.map((note) => roomsOf(plan).numberAt(note))).size).toBe(2);
    expect(plan.keys.map(({ door, chest }) => [markAt(plan, door), markAt(plan, chest)])).toEqual([["=", "$"]]);
    expect(roomsReached(plan)).toEqual(numbersOf(plan));
    expect(roomsReached({ ...plan, keys: [] })).not.toContain(goalOf(plan));
  });

  test("an export reads the same when it is pretty, fenced, or has curled quotes", () => {
    const pretty = JSON.stringify(EXPORT, null, 2);
    for (const text of [`\ufeff${pretty}`, `\`\`\`json\n${pretty}\n\`\`\``, pretty.replace(/"([^"]*)"/g, "“$1”")])
      expect(readingOf(text)).toEqual(readingOf(JSON.stringify(EXPORT)));
  });

  test.each(
    [
      ["", "Map.Empty", {}],
      [LETTERS.replace("@", "."), "Map.NoWayIn", {}],
      [LETTERS.replace("$", "@"), "Map.TwoWaysIn", { row: 4, column: 9 }],
      [LETTERS.replace("=", "#"), "Map.Unreached", { row: 2, column: 6 }],
      [LETTERS.replace("=", "#").replace("$", "4"), "Map.RoomUnreached", { number: 4, row: 4, column: 9 }],
      [LETTERS.replace("$", "q"), "Map.UnknownLetter", { letter: "q", row: 4, column: 9 }],
      [LETTERS.replace("table", "spaceship"), "Map.UnknownMeaning", { words: "spaceship" }],
      [JSON.stringify(EXPORT).slice(0, -20), "Map.BrokenJSON", {}],
      [`// Saved on Friday\n${JSON.stringify(EXPORT)}`, "Map.BrokenJSON", {}],
      ["[]", "Map.BadExport", { part: "rects" }],
      [JSON.stringify({ rects: [{ x: 0, y: 0, w: "3", h: 1 }] }), "Map.BadExport", { part: "rects[0].w" }],
      [JSON.stringify({ rects: [{ x: 0, y: 0, w: 1e9, h: 1e9 }] }), "Map.TooBig", { max: 150 }],
      [`@${".".repeat(150)}`, "Map.TooBig", { columns: 151 }],
      [".".repeat(1_000_001), "Map.TooLong", {}],
    ].map(([text, key, data]) => ({ text, key, data })),
  )("$key points at the cause", ({ text, key, data }) => {
    const refusal = refusalFor(text);
    expect({ key: refusal.key, data: refusal.data ?? {} }).toMatchObject({ key, data });
  });
});

describe("painting", () => {
  const plan = planOf(LETTERS);
  const paint = (area, brush) => painted(plan, squaresIn({ width: 1, height: 1, ...area }), brush, FURNITURE);

  test("the way in moves, and a prop needs floor under all of it", () => {
    expect(squaresMarked(paint({ x: 5, y: 3 }, { mark: "wayIn" }), "wayIn")).toEqual([{ x: 5, y: 3 }]);
    expect(paint({ x: 3, y: 3 }, { prop: "table" })).toBe(plan);
    expect(paint({ x: 8, y: 1 }, { mark: "rock" }).props).toEqual([]);
  });

  test("a room keeps its number while any of it is left, and a lost number isn't used again", () => {
    expect(numbersOf(renumbered(paint({ x: 5, y: 2, width: 2 }, { mark: "water" }), plan))).toEqual([1, 2]);
    const gone = renumbered(paint({ x: 5, y: 1, width: 4, height: 3 }, { mark: "rock" }), plan);
    expect(numbersOf(gone)).toEqual([1]);
    expect(numbersOf(renumbered({ ...plan, rooms: [] }, gone, 2))).toEqual([1, 3]);
  });

  test("an area doesn't give away a secret door", () => {
    const hidden = withMarks(plan, [{ x: 4, y: 2 }], "%");
    const wall = squaresIn({ x: 4, y: 1, width: 1, height: 3 });
    const over = (kind) => painted(hidden, wall, { kind, when: "lever" }, FURNITURE).areas[0]?.squares;
    expect([over("flood"), over("colour")]).toEqual([undefined, wall]);
  });

  test("only the part of the picture near a change is drawn again", () => {
    expect(changedArea(plan, { ...plan }, FURNITURE)).toEqual([]);
    expect(changedArea(plan, paint({ x: 1, y: 3 }, { mark: "lamp" }), FURNITURE)).toEqual([
      { x: 0, y: 0, width: 6, height: 5 },
    ]);
  });
});

describe("Surprise me", () => {
  const stocked = (seed) => {
    const bare = furnished(layOutDungeon(seed, 5 + (seed % 12), LOOK_NAMES[seed % LOOK_NAMES.length]), seed, FURNITURE);
    const order = { seed, emptyRooms: numbersOf(bare), emptyChests: [], furnishings: FURNITURE, keyName: String };
    return stockFor(withSafeSize(bare), order);
  };

  /** There is a loop if the places have as many ways between them as there are places. */
  function hasLoop(plan) {
    const terrain = { plan, doorAt: () => undefined, isBarred: () => false };
    const places = new Map(plan.rooms.map((room) => [placeKeyAt(plan, room), room]));
    let ends = 0;
    for (const at of places.values())
      for (const { to } of outlookFrom(terrain, at).exits) {
        ends++;
        if (!places.has(placeKeyAt(plan, to))) places.set(placeKeyAt(plan, to), to);
      }
    return ends / 2 >= places.size;
  }

  test("200 seeded dungeons have loops and a boss at the goal, and can be finished with their own keys", () => {
    let locked = 0;
    for (let seed = 1; seed <= 200; seed++) {
      const { plan, lairs } = stocked(seed);
      const facts = {
        seed,
        problem: problemIn(plan),
        hasLoop: hasLoop(plan),
        boss: lairs.at(-1),
        reached: roomsReached(plan),
      };
      expect(facts).toEqual({
        seed,
        problem: undefined,
        hasLoop: true,
        boss: { room: goalOf(plan), isBoss: true },
        reached: numbersOf(plan),
      });
      expect(plan.keys).toHaveLength(squaresMarked(plan, "locked").length);
      expect(plan.rooms).toHaveLength(5 + (seed % 12));
      locked += Number(roomsReached({ ...plan, keys: [] }).length < plan.rooms.length);
    }
    expect(locked).toBeGreaterThan(150);
  });

  test("a seed gives the same dungeon, and each part of its scene an id of its own", () => {
    expect(stocked(9)).toEqual(stocked(9));
    expect(stocked(9).plan.lines).not.toEqual(stocked(21).plan.lines);
    const links = { areaPictures: [], thingPicture: String, pageOf: () => ({}), chestAt: String, doorName: String };
    const ids = Object.values(scenePartsOf(stocked(11).plan, links)).flatMap((parts) => parts.map(({ _id }) => _id));
    expect(ids.filter((id) => /^[a-z0-9]{16}$/i.test(id))).toEqual([...new Set(ids)]);
  });

  test("a row of locks gets each key on its own near side, even in rooms that aren't empty", () => {
    const plan = planOf("#################\n#@..#...#...#...#\n#...=...=...=...#\n#################");
    const order = { seed: 1, emptyRooms: [], emptyChests: [], furnishings: FURNITURE, keyName: String };
    const stock = stockFor(plan, order);
    expect([roomsReached(plan), roomsReached(stock.plan)]).toEqual([[1], [1, 2, 3, 4]]);
    expect([stock.lairs, stock.traps, stockFor(stock.plan, order).plan]).toEqual([[], [], stock.plan]);
    expect(roomsReached(withMarks(stock.plan, [{ x: 8, y: 2 }], "&"))).toEqual([1, 2]);
  });
});

test("fights are as large as the forecast finds fair, and the boss is the strongest that is", async () => {
  const bestiary = [1, 1, 2, 3, 4, 9].map((hitDice, at) => ({ uuid: `monster${at}`, hitDice }));
  const weightOf = (band) => band.reduce((sum, { monster, count }) => sum + monster.hitDice * count, 0);
  const judge = async (band) =>
    weightOf(band) <= 3 ? RISKS.ordinary : weightOf(band) <= 5 ? RISKS.boss : { winRate: 0.5, deathRate: 1 };
  const matchmaker = new Matchmaker(bestiary, 4, judge, 1);
  for (let fight = 0; fight < 6; fight++) expect([2, 3]).toContain(weightOf(await matchmaker.ordinary()));
  expect((await matchmaker.boss())[0]).toEqual({ monster: bestiary[4], count: 1 });
  expect(await new Matchmaker(bestiary, 4, async () => ({ winRate: 0, deathRate: 1 }), 1).boss()).toEqual([]);
});
