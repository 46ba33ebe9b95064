import { expect, test } from "vitest";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, hero } from "../support/arena.js";
import { homebrew, item, under } from "../support/content.js";

const rules = await rulesWith(["crafting", "teamwork"]);
const shop = (more, place) => new Arena({ a: hero(null, { gold: 500, ...more }) }, { rules, place });
const lamp = (more) => ({ ...homebrew("gear", "lamp", { price: 40, rarity: "common" }), ...more });
const craft = (arena, made, dice) => arena.optional("craft", "a", { item: made }, dice);
const state = (arena) => [arena.actors.a.gold, arena.items("a", "lamp").length];

test.each([
  [{ rarity: "common" }, 5],
  [{ rarity: "uncommon" }, 10],
  [{ rarity: "rare" }, 15],
  [{ rarity: "special" }, 20],
  [under("crafting", { complexity: 12 }), 12],
])("%j is INT against %i, and half the price is paid only on success", async (more, target) => {
  const [passed, failed] = [shop({ abilities: { int: 2 } }), shop({ abilities: { int: 2 } })];
  await craft(passed, lamp(more), [target - 3]);
  await craft(failed, lamp(more), [target - 4]);
  expect([state(passed), state(failed)]).toEqual([
    [480, 1],
    [500, 0],
  ]);
});

test("the crafter must afford the materials", async () => {
  expect((await craft(shop({ gold: 19 }), lamp())).refused).toBe("Craft.Short");
});

test("an attempt takes a town turn", async () => {
  const arena = shop();
  await craft(arena, lamp(), [1]);
  expect((await craft(arena, lamp(), [20])).refused).toBe("Refuse.Busy");
  expect((await craft(shop({}, "exploring"), lamp(), [20])).refused).toBe("Refuse.NotInTown");
});

test("the GM may rule another time and difficulty", async () => {
  const arena = shop();
  for (const face of [16, 17])
    await arena.optional("craftAsRuled", "a", { item: lamp(), difficulty: 18, quick: true }, [face]);
  expect([...state(arena), arena.actors.a.busy]).toEqual([480, 1, false]);
});

test("the Unionized feat adds 1", async () => {
  const arena = shop();
  arena.actors.party.variants.teamwork = {
    xp: 500,
    points: 5,
    feats: ["unionized"],
    cheatedIn: null,
    headquarters: "",
    discount: 0,
  };
  expect((await craft(arena, lamp(), [3])).rolls).toMatchObject([{ total: 5, success: true }]);
});

const formula = (teaches, id = "notes") => ({ ...homebrew("gear", id), ...under("crafting", { teaches }) });

test.each([item("wand"), item("cure"), homebrew("weapon", "blade", { plus: 1, price: 100 })])(
  "$name needs a carried formula that names it, and may have several",
  async (made) => {
    for (const items of [[], [formula("Something else")]])
      expect((await craft(shop({ items }), made)).refused).toBe("Craft.NoFormula");
    const arena = shop({ items: [formula(made.name), formula(made.name, "ritual")] });
    await craft(arena, made, [20]);
    expect([made.identifier, "notes", "ritual"].map((id) => arena.items("a", id).length)).toEqual([1, 1, 1]);
  },
);
