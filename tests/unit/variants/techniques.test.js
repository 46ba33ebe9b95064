import { describe, expect, test } from "vitest";
import { WIND_UP } from "../../../src/rules/bosses/wind-up.ts";
import { asClass, atNextLevel, growthBetween } from "../../../src/rules/creatures/prospects.ts";
import { CORE_RULES } from "../../../src/rules/rule-set.ts";
import { rulesWith } from "../../../src/variants/index.ts";
import { Arena, effect, engaged, fight, hero, mage, monster, retainer } from "../support/arena.js";
import { item, slugAt, slugsOf, under } from "../support/content.js";

const rules = await rulesWith(["techniques"]);
const TECHNIQUES = slugsOf("technique")
  .map((slug) => item(slug))
  .filter(({ spirit }) => spirit);
const withSpirit = (spirit) => under("techniques", { spirit });
const spiritOf = (arena, id) => rules.spiritOf(arena.actors[id]);

describe("Spirit", () => {
  const start = (more) =>
    fight(
      { a: mage("red-mage", ["cure", "slow"], { hp: 30, items: ["knife"], ...more }), foe: monster({ hp: 90 }) },
      { rules },
    );

  test("comes from hitting, being hurt and defending, each once a round", async () => {
    const arena = start();
    await arena.use("a", "knife", "foe", [2]);
    await arena.use("a", "slow", "foe", [1]);
    await arena.use("foe", "bite", "a", [7]);
    expect(spiritOf(arena, "a")).toBe(0);
    for (let twice = 0; twice < 2; twice++) {
      await arena.use("a", "knife", "foe", [15, 1]);
      await arena.use("foe", "bite", "a", [19, 1]);
      await arena.play({ action: "defend", actor: "a" });
    }
    expect(spiritOf(arena, "a")).toBe(3);
    await arena.endRound();
    await arena.use("a", "cure", "a", [1]);
    expect(spiritOf(arena, "a")).toBe(4);
  });

  test("stops at 6, lasts between fights, doesn't grow there, and is gone after a sleep", async () => {
    const arena = start(withSpirit(5));
    await arena.use("foe", "bite", "a", [19, 1]);
    await arena.play({ action: "defend", actor: "a" });
    await arena.endFight();
    expect(spiritOf(arena, "a")).toBe(6);
    await arena.play({ action: "rest", actor: "a" }, [1]);
    await arena.use("a", "cure", "a", [1]);
    expect(spiritOf(arena, "a")).toBe(0);
  });

  test("is not for retainers, and is for a monster only once it has a technique", async () => {
    const taught = monster({ items: ["evil-eye"], ...withSpirit(2) });
    const arena = fight(
      { a: hero("warrior"), b: retainer("a", { items: ["evil-eye"] }), foe: monster(), taught },
      { rules, seed: 1 },
    );
    expect(["b", "foe", "taught"].map((id) => spiritOf(arena, id))).toEqual([undefined, undefined, 2]);
    expect((await arena.use("b", "evil-eye", "foe")).refused).toBe("Refuse.Spiritless");
    expect((await arena.play({ action: "auto", actor: "taught" })).title).toBe("Evil Eye");
    expect(spiritOf(arena, "taught")).toBe(0);
  });

  test("is needed in full, and is kept while the rule set is off", async () => {
    const a = hero("black-mage", { items: ["evil-eye", "black-star"], ...withSpirit(5) });
    expect((await fight({ a, foe: monster() }, { rules }).use("a", "black-star", [])).refused).toBe("Refuse.NoSpirit");
    const off = fight({ a, foe: monster() });
    expect((await off.use("a", "evil-eye", "foe")).refused).toBe("Refuse.Spiritless");
    await off.use("foe", "bite", "a", [19, 1]);
    expect(spiritOf(off, "a")).toBe(5);
  });

  test("is spent even on a miss, which lands none of the technique", async () => {
    const arena = fight(
      { a: hero("warrior", { items: ["knife", "open-the-guard"], ...withSpirit(4) }), foe: monster() },
      { rules },
    );
    await arena.use("a", "open-the-guard", "foe", [2]);
    expect([spiritOf(arena, "a"), arena.actors.foe.effects]).toEqual([1, []]);
  });
});

describe("picks", () => {
  const pick = (arena, ...slugs) =>
    arena.optional("pickTechniques", "a", { techniques: slugs.map((slug) => item(slug)) });
  const known = (arena) =>
    arena.actors.a.items.filter(({ type }) => type === "technique").map(({ identifier }) => identifier);

  test("each of nine classes has two for each of three levels, and a finisher with its own animation", () => {
    const classes = new Set(TECHNIQUES.map((technique) => technique.class));
    const lines = [...classes].map((name) => TECHNIQUES.filter((technique) => technique.class === name));
    expect(lines).toHaveLength(9);
    const isOnlyDamage = ({ effects }) =>
      effects.every(({ type }) => ["strike", "damage", "damageEachRound"].includes(type));
    for (const line of lines) {
      const six = line.filter(({ spirit }) => spirit === 2 || spirit === 3);
      expect(six.map(({ level }) => level).sort()).toEqual([1, 1, 2, 2, 3, 3]);
      expect(six.filter(isOnlyDamage).length).toBeLessThanOrEqual(1);
      expect(line).toHaveLength(7);
    }
    expect(new Set(TECHNIQUES.filter(({ spirit }) => spirit === 6).map(({ flourish }) => flourish)).size).toBe(9);
  });

  test("a first pick is made anywhere, and is changed only in town", async () => {
    const arena = new Arena({ a: hero("warrior") }, { rules, place: "exploring" });
    await pick(arena, "bell-ringer", "skyfall-blade");
    expect((await pick(arena, "come-and-get-it")).refused).toBe("Spirit.OnlyInTown");
    arena.actors.party.place = "town";
    await pick(arena, "come-and-get-it");
    expect(known(arena)).toEqual(["skyfall-blade", "come-and-get-it"]);
    expect((await pick(arena, "come-and-get-it")).refused).toBe("Refuse.HasFeature");
  });

  test("another class's or a higher level's is refused", async () => {
    const arena = new Arena({ a: hero("warrior") }, { rules });
    for (const slug of ["evil-eye", "wide-swing"]) expect((await pick(arena, slug)).refused).toBe("Spirit.NotTaught");
  });

  test("an upgrade keeps them, and another class keeps only the GM's gifts", async () => {
    const arena = new Arena({ a: hero("warrior", { level: 3, items: ["evil-eye"] }) }, { rules });
    const become = (slug) =>
      arena.play({ action: "takeClass", actor: "a", class: item(slug), features: [] }, [], { force: true });
    await pick(arena, "bell-ringer");
    await become("paladin");
    expect(known(arena)).toEqual(["evil-eye", "bell-ringer"]);
    await become("thief");
    expect(known(arena)).toEqual(["evil-eye"]);
  });
});

describe("what growing would change", () => {
  const changes = (before, after) =>
    growthBetween(CORE_RULES, before, after).map(({ label, from, to }) =>
      [
        label.key ?? label,
        ...[from, to].map((value) => (value.data ? Object.values(value.data).join(" ") : value)),
      ].join("|"),
    );

  test("a level", () => {
    const wushi = hero("wushi", { abilities: { con: 2 } });
    expect(changes(wushi, atNextLevel(wushi))).toEqual([
      "Growth.Title|Eagle|Tiger",
      "Field.hitDice|1d8+2|2d8+2",
      "Growth.Checks|+1|+2",
      "Unarmed|2 +1|3 +2",
    ]);
  });

  test("a class", () => {
    const [warrior, wanted] = [hero("warrior"), item("black-mage")];
    const after = asClass(warrior, { class: wanted, features: wanted.features.map((uuid) => item(slugAt(uuid))) });
    expect(changes(warrior, after)).toEqual(
      expect.arrayContaining(["Field.ac|16|10", "Pool.mana||3", "Field.hitDice|1d10|1d6"]),
    );
  });
});

describe("what each does", () => {
  const WINDING = { id: "w", name: WIND_UP, tag: WIND_UP, conditions: [], modifiers: [] };

  /** All that is notable about someone, in a few words. */
  function stateOf({ hp, mana, gold, effects, fight: { position, spoiled } }) {
    const lasting = effects.flatMap((one) => [
      ...one.conditions,
      ...one.modifiers.map(({ stat, value }) => `${stat}${value > 0 ? "+" : ""}${value}`),
      ...["coveredBy", "exposedBy", "enchant", "eachRound", "immunities"].filter((key) => one[key]),
    ]);
    return { hp: hp.value, mana: mana.value, gold, words: [position, ...(spoiled ? ["spoiled"] : []), ...lasting] };
  }

  function changeBetween(before, after) {
    const moved = ["hp", "mana", "gold"].filter((key) => before[key] !== after[key]);
    return [
      ...moved.map((key) => `${key}${after[key] > before[key] ? "+" : ""}${after[key] - before[key]}`),
      ...after.words.filter((word) => !before.words.includes(word)),
      ...before.words.filter((word) => word === "poisoned" && !after.words.includes(word)).map(() => "cured"),
    ].join(" ");
  }

  /** A level 3 user with 1 in every ability and a knife, a poisoned friend, and two foes, of which the first is winding up. */
  async function outcomeOf({ identifier, class: className, target, spirit }) {
    const ailing = { level: 3, hp: { value: 10, max: 50 }, mana: { value: 0 } };
    const abilities = { str: 1, dex: 1, con: 1, int: 1, wis: 1, cha: 1 };
    const arena = fight(
      {
        user: engaged(
          mage(className, ["blaze"], { ...ailing, abilities, items: ["knife", identifier], ...withSpirit(6) }),
        ),
        friend: mage("black-mage", ["blaze"], { ...ailing, effects: [effect("poisoned")] }),
        foe: engaged(monster({ hp: 90, gold: 5, effects: [WINDING] })),
        other: engaged(monster({ hp: 90 })),
      },
      { rules },
    );
    // On a d20 that is a hit for a hero and a failed save for a monster.
    arena.chance = (faces) => (faces === 20 ? 10 : 2);
    const states = () => ["user", "friend", "foe", "other"].map((id) => [id, stateOf(arena.actors[id])]);
    const before = Object.fromEntries(states());
    await arena.use("user", identifier, { foe: "foe", ally: "friend" }[target] ?? []);
    expect(spiritOf(arena, "user")).toBe(6 - spirit + Number(arena.hp("user") < 10));
    expect(arena.actors.user.fight.usedThisRound).toContain("action");
    const changed = states().map(([id, state]) => [id, changeBetween(before[id], state)]);
    return changed.flatMap(([id, change]) => (change ? `${id}: ${change}` : [])).join("; ");
  }

  const OUTCOMES = {
    "black-star": "foe: hp-10 magicDefense-2; other: hp-10 magicDefense-2",
    "blood-for-ink": "user: hp-2 mana+5",
    "borrowed-life": "user: hp+3 mana+1; foe: hp-3",
    "cinder-brand": "foe: eachRound",
    "evil-eye": "foe: hp-3 attack-2 magicDefense-3",
    "heavy-air": "foe: hp-2 slowed unbalanced; other: hp-2 slowed unbalanced",
    unravel: "foe: hp-3 spoiled silenced",
    "comet-dive": "user: range; foe: hp-11; other: hp-2",
    "crack-the-scales": "foe: hp-3 ac-3",
    "hang-in-the-sky": "user: range flying; foe: hp-3",
    "hard-landing": "foe: hp-3 unbalanced; other: hp-3 unbalanced",
    "pin-down": "foe: hp-3 spoiled prone",
    "vault-away": "user: range; foe: hp-3",
    "wyrm-call": "user: ac+4 damage+2; friend: coveredBy",
    "field-patch": "friend: hp+3 ac+2",
    "flash-powder": "foe: hp-3 blinded; other: hp-3 blinded",
    "hand-crank": "friend: mana+5",
    "live-wire": "user: enchant; friend: enchant",
    overload: "user: hp-2; foe: hp-10 spoiled; other: hp-10",
    "spanner-in-the-works": "foe: hp-3 spoiled weakened",
    "take-a-reading": "foe: hp-2 exposedBy",
    "crimson-cadenza": "user: hp+2; friend: hp+2; foe: hp-12",
    "cutting-remark": "foe: hp-3 spoiled attack-2",
    encore: "user: hp+2 mana+1; friend: hp+2 mana+1",
    "flint-and-steel": "user: mana+1; foe: hp-3",
    "gilded-edge": "user: enchant; foe: hp-3",
    "lunge-and-retire": "user: range ac+3; foe: hp-5",
    "pretty-feint": "foe: hp-3 exposedBy",
    "borrowed-scales": "friend: hp+3 ac+4",
    "guest-of-honour": "friend: eachRound attack+2 damage+2",
    "many-small-hands": "foe: hp-3 prone; other: hp-3 prone",
    "on-account": "user: mana+2 ac-2",
    "small-favour": "foe: hp-3 unbalanced",
    "something-behind-you": "foe: hp-3 spoiled confused",
    "the-door-ajar": "user: mana+2; foe: hp-9; other: hp-9",
    cutpurse: "user: gold+5; foe: hp-3 gold-5",
    "grand-larceny": "user: gold+5 concealed; foe: hp-10 gold-5",
    hamstring: "foe: hp-3 slowed bleeding",
    "mind-the-gap": "user: concealed; foe: exposedBy",
    "pocket-sand": "foe: hp-3 spoiled blinded",
    "smoke-step": "user: concealed; foe: attack-1; other: attack-1",
    "this-way": "user: concealed; friend: hp+2 concealed",
    "bell-ringer": "foe: hp-3 spoiled prone",
    "close-ranks": "user: attack+2 damage+1 immunities; friend: attack+2 damage+1 immunities",
    "come-and-get-it": "user: ac+3; friend: coveredBy",
    "not-done-yet": "user: hp+7",
    "open-the-guard": "foe: hp-3 exposedBy",
    "skyfall-blade": "foe: hp-9 spoiled prone",
    "wide-swing": "foe: hp-3; other: hp-3",
    "circle-of-salt": "user: ac+3 save+2; friend: ac+3 save+2",
    "first-light": "user: hp+7; friend: hp+7 cured; foe: hp-5; other: hp-5",
    "kind-word": "friend: hp+3 cured",
    "lay-bare": "foe: hp-2 spoiled exposedBy",
    "quiet-prayer": "user: mana+4 ac+2",
    "stern-look": "foe: hp-3 weakened",
    "under-the-cloak": "friend: hp+5 concealed",
    "eagle-tiger-dragon": "user: ac+2; foe: hp-11 prone",
    "inner-spring": "user: hp+5 eachRound",
    "numbing-palm": "foe: hp-9 paralysed",
    "stop-the-breath": "foe: hp-9 silenced weakened",
    "sweeping-leg": "foe: hp-9 spoiled prone",
    "whirling-crane": "foe: hp-3 prone; other: hp-3 prone",
    "willow-stance": "user: ac+4; foe: hp-9",
  };

  test.each(TECHNIQUES)("$name", async (technique) => {
    expect(await outcomeOf(technique)).toBe(OUTCOMES[technique.identifier]);
  });

  test("an opening doubles the next blow of an ally, and not its maker's", async () => {
    const a = hero("warrior", { items: ["knife", "open-the-guard"], ...withSpirit(3) });
    const arena = fight({ a, b: mage("black-mage", ["blaze"]), foe: monster({ hp: 50 }) }, { rules });
    await arena.use("a", "open-the-guard", "foe", [15, 1]);
    await arena.use("a", "knife", "foe", [15, 1]);
    await arena.use("b", "blaze", "foe", [15, 3, 3]);
    await arena.use("b", "blaze", "foe", [15, 3, 3]);
    expect(arena.hp("foe")).toBe(50 - 1 - 1 - 12 - 6);
  });

  test("a price in hit points never takes the last one", async () => {
    const a = hero("black-mage", { items: ["blood-for-ink"], hp: { value: 2, max: 9 }, ...withSpirit(2) });
    const arena = fight({ a, foe: monster() }, { rules });
    await arena.use("a", "blood-for-ink", [], [3]);
    expect([arena.hp("a"), arena.conditions("a")]).toEqual([1, []]);
  });

  test("the tactics spoil a wind-up, and otherwise keep their Spirit", async () => {
    const moveAgainst = async (effects) => {
      const a = hero("warrior", { items: ["knife", "bell-ringer"], ...withSpirit(2) });
      return (
        await fight({ a, foe: monster({ hp: 50, level: 4, effects }) }, { rules, seed: 1 }).play({
          action: "auto",
          actor: "a",
        })
      ).title;
    };
    expect([await moveAgainst([WINDING]), await moveAgainst([])]).toEqual(["Bell Ringer", "Knife"]);
  });
});
