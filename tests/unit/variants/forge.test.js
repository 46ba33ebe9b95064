import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ITEM_MODELS } from "../../../src/data/models.ts";
import { Refusal } from "../../../src/rules/refusal.ts";
import { forge } from "../../../src/variants/forge/forge.ts";
import { QUALITIES, QUALITY_NAMES, TYPES } from "../../../src/variants/forge/qualities.ts";
import { CHOICES } from "../../../src/variants/forge/recipe.ts";
import { under } from "../support/content.js";

const FOLDER = new URL("../../../packs/optional/forge-samples/", import.meta.url);
const stored = (slug) => parse(readFileSync(new URL(`${slug}.yaml`, FOLDER), "utf8"));
/** "blade, keen 2" is { blade: 1, keen: 2 }. */
const ranks = (list) =>
  Object.fromEntries(
    list
      .split(", ")
      .map((entry) => entry.split(" "))
      .map(([name, rank = 1]) => [name, Number(rank)]),
  );
const make = (list, order) => forge({ ...order, qualities: ranks(list) });

function refusalOf(list, order) {
  try {
    make(list, order);
  } catch (error) {
    if (error instanceof Refusal) return error.reason.key;
    throw error;
  }
}

// Slug, class, type, qualities, cost, complexity, weight, hardness, and other choices.
const SAMPLES = [
  ["throwing-axe", "melee", "axe", "blade, thrown", 6, 3, 1, 5],
  ["cavalrymans-axe", "melee", "axe", "blade, cavalry, pointed, weaponDamage 2", 32, 9, 3, 5],
  ["knuckle-dusters", "melee", "battleGloves", "blunt", 1, 1, 0.5, 5],
  [
    "katars",
    "melee",
    "claw",
    "blade, penetration, pointed, weaponDamage 2",
    22,
    7,
    1,
    5,
    { penetrates: "piercing", rarity: "uncommon" },
  ],
  ["nunchakus", "melee", "hammer", "balanced, blunt, double, weaponDamage 3", 26, 11, 1, 5],
  ["tower-shield", "melee", "shield", "blade, blunt, cover, deflection 3, durable 2, weaponDamage 2", 64, 17, 20, 15],
  [
    "katana",
    "melee",
    "sword",
    "blade, keen 2, pointed, penetration, weaponDamage",
    37,
    6,
    2,
    5,
    { penetrates: "slashing", rarity: "uncommon" },
  ],
  ["leather-whip", "melee", "whip", "balanced, blade, extend, weaponDamage", 12, 5, 0.5, 5],
  ["turban", "armour", "lightHead", "deflection 2, weather", 21, 2, 1, 5, { weather: "heat" }],
  [
    "cuirass",
    "armour",
    "heavyBody",
    "cumber 4, curved, deflection 7, durable 3, hinder 2, padded, plated, weighted 7",
    100,
    26,
    14,
    20,
  ],
  ["cooked-meat", "food", "unique", "yummy 3", 3, 3, 1, 1],
  ["ambrosia", "food", "unique", "miracle 4, preserved 2", 122, 26, 1, 1],
  ["bandages", "equipment", "unique", "consumable, cure, talent", 11, 4, 1, 1, { cures: "bleeding" }],
  ["large-bag", "equipment", "unique", "space 27", 27, 27, 1, 1],
  ["climbing-rope", "equipment", "unique", "rope", 10, 3, 2, 1],
].map(([slug, kind, type, list, cost, complexity, weight, hardness, more]) => ({
  slug,
  list,
  order: { class: kind, type, ...more },
  figures: { cost, complexity, weight, hardness },
}));

describe("the samples", () => {
  test("all fifteen are bundled", () => {
    expect(readdirSync(FOLDER).sort()).toEqual(SAMPLES.map(({ slug }) => `${slug}.yaml`).sort());
  });

  test.each(SAMPLES)("$slug has the recipe and figures in the table", ({ slug, list, order, figures }) => {
    expect(make(list, { ...order, weight: figures.weight })).toMatchObject(figures);
    const bundled = forge(JSON.parse(stored(slug).system.variants.forge.recipe));
    expect(bundled).toMatchObject({ ...figures, recipe: { ...order, size: "medium" } });
    expect(bundled.recipe.qualities).toEqual(ranks(list));
  });

  test.each(SAMPLES)("$slug is bundled as the forge makes it", ({ slug }) => {
    const { type, system } = stored(slug);
    const made = forge(JSON.parse(system.variants.forge.recipe));
    expect({ type, system }).toEqual({ type: made.type, system: { ...made.system, ruleSet: "forge" } });
  });
});

describe("prices", () => {
  const VALUES = {
    melee: {
      balanced: [5, 2],
      blunt: [1, 1],
      pointed: [1, 1],
      bomb: [1, 2],
      cavalry: [20, 5],
      concealable: [1, 1],
      hazard: [-10, 0],
      hook: [10, 1],
      thrown: [5, 2],
      weaponDamage: [5, 1],
      extend: [1, 1],
      penetration: [10, 3],
      keen: [10, 0],
      double: [5, 5],
      deflection: [10, 1],
      cover: [12, 6],
    },
    siege: { team: [-3, 0], hurl: [10, 0] },
    armour: {
      padded: [15, 4],
      curved: [15, 4],
      plated: [15, 5],
      cumber: [-3, 0],
      hinder: [-2, 0],
      weighted: [-2, 0],
      weather: [1, 0],
    },
    food: { yummy: [1, 1], preserved: [1, 1], cure: [10, 3] },
    equipment: { miracle: [30, 6], consumable: [-4, 0], talent: [5, 1], space: [1, 1], rope: [10, 3] },
  };
  const BASES = {
    melee: "blade, durable 4",
    siege: "blade, durable 4",
    armour: "durable 4",
    food: "miracle",
    equipment: "durable 4",
  };

  test.each(
    Object.entries(VALUES).flatMap(([kind, values]) =>
      Object.entries(values).map(([name, value]) => [name, ...value, kind]),
    ),
  )("%s adds %i to the cost and %i to the complexity", (name, cost, complexity, kind) => {
    const [plain, better] = [BASES[kind], `${BASES[kind]}, ${name}`].map((list) => make(list, { class: kind }));
    expect([better.cost - plain.cost, better.complexity - plain.complexity]).toEqual([cost, complexity]);
  });

  test("Blade is 1 / 1, and each rank of Durable 5 / 2 and 5 hardness and durability", () => {
    expect(make("blade")).toMatchObject({ cost: 1, complexity: 1 });
    expect(make("blade, durable 2").system).toMatchObject({
      price: 11,
      variants: { crafting: { complexity: 5 }, sundering: { hardness: 15, durability: 15 } },
    });
  });

  test("nothing costs less than 1", () => expect(make("blade, hazard").cost).toBe(1));

  test("only a weapon of cost 100 or more gets a warning", () => {
    const made = [
      make("blade, keen 9, extend 8"),
      make("blade, keen 9, extend 9"),
      make("deflection 10", { class: "armour" }),
    ];
    expect(made.map(({ cost, strong }) => [cost, strong])).toEqual([
      [99, false],
      [100, true],
      [100, false],
    ]);
  });

  test.each([
    ["blade, thrown", {}, 6, "common"],
    ["blade", { rarity: "rare" }, 1, "rare"],
    ["blade, weaponDamage", {}, 50, "uncommon"],
    ["blade", { target: "line" }, 50, "uncommon"],
    ["blade, keen 6", { rarity: "rare" }, 61, "rare"],
  ])("a better weapon is at least uncommon and 50 GP: %s %o", (list, order, price, rarity) => {
    expect(make(list, order).system).toMatchObject({ price, rarity });
  });
});

describe("defaults and sizes", () => {
  test("a plain weapon", () => {
    expect(make("blade")).toMatchObject({
      type: "weapon",
      weight: 6,
      system: {
        damage: "1d6",
        sweep: "",
        keen: 0,
        properties: [],
        variants: { formations: { extend: 0 }, sundering: { hardness: 5, durability: 5 } },
      },
    });
    expect(make("blunt", { class: "siege" }).weight).toBe(10_000);
  });

  test.each(["food", "equipment"])("%s has hardness and durability 1", (kind) => {
    expect(make("cure", { class: kind }).system).toMatchObject(under("sundering", { hardness: 1, durability: 1 }));
  });

  test("each rank of Weighted weighs 2", () => expect(make("weighted 7", { class: "armour" }).weight).toBe(14));

  test("less weight is free, and a weight of 1 or more encumbers", () => {
    const made = [0.5, 1].map((weight) => make("blade, thrown", { weight }));
    expect(made.map(({ cost, system }) => [cost, system.encumbers])).toEqual([
      [6, false],
      [6, true],
    ]);
  });

  test.each([
    ["tiny", "1d4", 3, 5, 0.6],
    ["small", "1d4", 6, 10, 3],
    ["medium", "1d6", 6, 10, 6],
    ["large", "1d8", 12, 20, 12],
    ["huge", "1d10", 24, 40, 30],
    ["gargantuan", "1d12", 48, 80, 48],
    ["colossal", "1d12", 96, 160, 72],
  ])("a %s weapon deals %s", (size, damage, cost, hardness, weight) => {
    expect(make("blade, durable", { size })).toMatchObject({
      cost,
      weight,
      system: { damage, ...under("sundering", { hardness, durability: hardness }) },
    });
  });

  test("each rank of Weapon Damage is one more power, up to a d12", () => {
    const dice = [0, 1, 2, 3, 4, 5, 10].map(
      (rank) => make(`blade, weaponDamage ${rank}`, { size: "tiny" }).system.damage,
    );
    expect(dice).toEqual(["1d4", "1d4", "1d6", "1d8", "1d10", "1d12", "1d12"]);
  });
});

describe("what can't be built", () => {
  test.each([
    ["keen", {}, "Forge.NoEdge"],
    ["blade, team", {}, "Forge.WrongClass"],
    ["blade, hurl", {}, "Forge.WrongClass"],
    ["blade, cumber", {}, "Forge.WrongClass"],
    ["blade, hinder", {}, "Forge.WrongClass"],
    ["blade, weighted", {}, "Forge.WrongClass"],
    ["blade", { class: "food" }, "Forge.WrongClass"],
    ["blade, penetration", { penetrates: "piercing" }, "Forge.WrongEdge"],
    ["blade, bomb, double", {}, "Forge.BombWith"],
    ["blade 2", {}, "Input.OutOfRange"],
    ["blade, keen -1", {}, "Input.OutOfRange"],
    ["blade, keen 1.5", {}, "Input.OutOfRange"],
    ["blade", { weight: -1 }, "Input.OutOfRange"],
    ["blade", { weight: NaN }, "Input.OutOfRange"],
    ["blade, shiny", {}, "Refuse.Unknown"],
    ["blade", { type: "cannon" }, "Refuse.Unknown"],
    ["blade", { class: "siege", type: "sword" }, "Refuse.Unknown"],
    ["blade", { size: "vast" }, "Refuse.Unknown"],
  ])("%s %o", (list, order, key) => expect(refusalOf(list, order)).toBe(key));

  test("any recipe is refused, or makes a valid item that costs at least 1", () => {
    const choices = Object.fromEntries(Object.entries(CHOICES).map(([name, list]) => [name, fc.constantFrom(...list)]));
    const ranked = (name) => fc.tuple(fc.constant(name), fc.integer({ min: 1, max: QUALITIES[name].ranks }));
    const orders = choices.class.chain((kind) =>
      fc.record({
        ...choices,
        class: fc.constant(kind),
        type: fc.constantFrom(...TYPES[kind]),
        weight: fc.option(fc.integer({ min: -1, max: 500 })),
        qualities: fc
          .subarray(QUALITY_NAMES.filter((name) => QUALITIES[name].classes.includes(kind)))
          .chain((names) => fc.tuple(...names.map(ranked)))
          .map(Object.fromEntries),
      }),
    );
    let built = 0;
    fc.assert(
      fc.property(orders, (order) => {
        let made;
        try {
          made = forge(order);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
          return;
        }
        built++;
        expect(made.cost).toBeGreaterThanOrEqual(1);
        const system = { identifier: "forged", ...made.system };
        expect(new ITEM_MODELS[made.type](structuredClone(system), { strict: true }).toObject()).toMatchObject(system);
      }),
      { numRuns: 400 },
    );
    expect(built).toBeGreaterThan(200);
  });
});
