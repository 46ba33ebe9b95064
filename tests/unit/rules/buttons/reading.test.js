import { expect, test } from "vitest";
import { placeAmong } from "../../../../src/rules/buttons/identity.ts";
import { BUTTON_KINDS } from "../../../../src/rules/buttons/registry.ts";
import { singularsOf } from "../../../../src/rules/plurals.ts";
import { asRefused } from "../../../../src/rules/refusal.ts";
import { plainName } from "../../../../src/rules/text.ts";
import { Arena, hero } from "../../support/arena.js";
import { item } from "../../support/content.js";

const ACTORS = [
  ...["Slime", "Cave Bat", "Hammer and Tongs"].map((name) => ({ id: name, name, type: "monster" })),
  { id: "well", name: "Cool the Well", type: "quest", steps: [{ words: "Go" }, { words: "See" }] },
  { id: "cave", name: "Black Cave", type: "place" },
  { id: "odile", name: "Odile", type: "npc" },
  { id: "chest", name: "Old Chest", type: "chest" },
  { id: "gang", name: "Snik's Gang", type: "encounter" },
  { id: "pedlar", name: "Pedlar", type: "town" },
];
const among = (things, written) =>
  things.find(({ name }) => [plainName(written), ...singularsOf(plainName(written))].includes(plainName(name)));
const directory = {
  actor: async (written, types) =>
    among(
      ACTORS.filter(({ type }) => types?.includes(type) ?? true),
      written,
    ),
  goods: async (written) =>
    among(
      ["healing-potion", "torch", "rope"].map((slug) => item(slug)),
      written,
    ),
  table: async () => undefined,
  scene: (written) => among([{ uuid: "Scene.cave", name: "Black Cave" }], written),
  doors: (written) => (["crypt", "old lock"].includes(plainName(written)) ? [written] : []),
  chapter: async (number) => (number === 2 ? "The Second" : undefined),
  backdrop: async (written) => ["marsh", "dawn"].find((own) => own === written),
  destination: (written) => written,
  isName: () => false,
  speaker: async (written) => among([{ name: "Odile", img: "odile.png" }], written),
};

/** The request that a button makes, or what it tells the GM. */
async function read(kind, written, page = [written]) {
  const reader = await BUTTON_KINDS.get(kind)();
  try {
    const { press } = await reader.read(written, directory, placeAmong("page", page, page.indexOf(written)));
    return press.request ?? press;
  } catch (error) {
    return asRefused(error).refused;
  }
}

test.each([...BUTTON_KINDS.keys()])("the example that a broken %s button shows can itself be read", async (kind) => {
  const { example } = await BUTTON_KINDS.get(kind)();
  expect(await read(kind, example)).not.toHaveProperty("key");
});

test.each([
  ["2 slimes and a cave bat", "2 Slime, 1 Cave Bat"],
  ["two slimes", "2 Slime"],
  ["1-4 slimes", "1d4 Slime"],
  ["1–4 Slimes; Cave Bat ×3.", "1d4 Slime, 3 Cave Bat"],
  ["a pair of cave bats, Hammer and Tongs, and slime (2d4)", "2 Cave Bat, 1 Hammer and Tongs, 2d4 Slime"],
])("fight %s", async (written, foes) => {
  const request = await read("fight", written);
  expect([request.foes.map(({ count, actor }) => `${count} ${actor}`).join(", "), request.missing]).toEqual([foes, []]);
});

const vault = () => new Arena({ bram: hero("warrior") });
const press = async (arena, written, dice, page) =>
  arena.play({ ...(await read("treasure", written, page)), actor: "party" }, dice);

test.each([
  ["40 gold pieces", [], 40, 0],
  ["100 sp", [], 10, 0],
  ["twenty gold pieces", [], 20, 0],
  ["1,250 cp", [], 12.5, 0],
  ["19 cp", [], 0.1, 0],
  ["3d6x10 gp", [1, 2, 3], 60, 0],
  ["a healing potion", [], 0, 1],
  ["1d4 healing potions", [3], 0, 3],
  ["2 GP, 5 sp and two healing potions", [], 2.5, 2],
])("treasure %s", async (written, dice, gold, potions) => {
  const arena = vault();
  await press(arena, written, dice);
  expect([arena.actors.party.gold, arena.items("party", "healing-potion")[0]?.quantity ?? 0]).toEqual([gold, potions]);
});

test("a paid treasure button stays paid when it is corrected or moved, and its twin and a new one still pay", async () => {
  const arena = vault();
  await press(arena, "9 gp", [], ["9 gp", "a rope"]);
  for (const [written, page] of [
    ["9 gp", ["9 gp", "a rope"]],
    ["90 gp", ["90 gp", "a rope"]],
    ["9 gp", ["a torch", "a rope", "9 gp"]],
  ])
    expect((await press(arena, written, [], page)).refused).toBe("Refuse.Taken");
  await press(arena, "4 gp", [], ["4 gp", "9 gp", "a rope"]);
  expect(arena.actors.party.gold).toBe(13);
});

test("a button with a misspelt find pays the rest, and then only the find once it is put right", async () => {
  const arena = vault();
  await press(arena, "9 gp, a roep");
  await press(arena, "9 gp, a rope");
  expect([arena.actors.party.gold, arena.items("party", "rope").length]).toEqual([9, 1]);
  expect((await press(arena, "9 gp, a rope")).refused).toBe("Refuse.Taken");
});

test.each([
  ["dex-2 1d6", { test: { ability: "dex", modifier: -2 }, trap: { damage: "1d6" } }],
  ["con poison", { test: { ability: "con" }, trap: { condition: "poisoned", damage: "" } }],
  ["con paralyzed", { trap: { condition: "paralysed" } }],
  ["dex 1d6 cold", { trap: { damageType: "ice" } }],
  ["dex 2d6 fire, half on save", { trap: { damage: "2d6", damageType: "fire", half: true } }],
  ["2-8 Dexterity −1", { test: { ability: "dex", modifier: -1 }, trap: { damage: "2d4" } }],
])("trap %s", async (written, request) => expect(await read("trap", written)).toMatchObject(request));

test.each([
  ["Cool the Well: complete", { action: "moveQuest", stage: "done" }],
  ["cool the well failed", { action: "moveQuest", stage: "failed" }],
  ["Cool the Well: step 2", { action: "moveQuestStep", step: 1 }],
])("quest %s", async (written, request) => expect(await read("quest", written)).toMatchObject(request));

test.each([
  ["Crypt", "Crypt", "open"],
  ["crypt: Locked", "crypt", "lock"],
  ["Old Lock", "Old Lock", "open"],
  ["Old Lock shut", "Old Lock", "close"],
])("door %s", async (written, door, move) =>
  expect(await read("door", written)).toMatchObject({ doors: [door], move }),
);

test.each([
  ["It is 10:30 at night.", "", "It is 10:30 at night."],
  ["Odile: Come at 10:30.", "Odile", "Come at 10:30."],
  ["The door swings open. A voice: run!", "", "The door swings open. A voice: run!"],
])("say %s", async (written, name, words) => expect(await read("say", written)).toMatchObject({ name, words }));

test.each([
  ["treasure", "-10 GP", { key: "Button.Negative" }],
  ["trap", "dex 1d6 custard", { key: "Button.Unread", data: { word: "custard" } }],
  ["door", "Crypt ajar", { key: "Button.Unread", data: { word: "ajar" } }],
  ["door", "Cript open", { key: "Refuse.Missing", data: { name: "Cript" } }],
  ["treasure", "5 cp", { key: "Button.Nothing" }],
  ["fight", "0 slimes", { key: "Button.Nothing" }],
  ["trap", "dex", { key: "Button.Harmless" }],
  ["quest", "Cool the Well: maybe", { key: "Button.Unread", data: { word: "maybe" } }],
  ["fight", "2 slims", { key: "Refuse.Missing", data: { name: "2 slims" } }],
  ["fight", "slime, ".repeat(500), { key: "Button.TooMany" }],
])("%s (case %#) says what it can't read", async (kind, written, refusal) =>
  expect(await read(kind, written)).toMatchObject(refusal),
);
