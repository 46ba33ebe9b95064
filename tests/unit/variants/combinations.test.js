import fc from "fast-check";
import { expect, test } from "vitest";
import { isOut } from "../../../src/rules/creatures/conditions.ts";
import { diceFrom } from "../../../src/rules/dice/dice.ts";
import { blankParty } from "../../../src/rules/forecast/cast.ts";
import { MAX_ROUNDS, playFight } from "../../../src/rules/forecast/fight.ts";
import { withPerks } from "../../../src/rules/rule-set.ts";
import { rulesWith, VARIANTS } from "../../../src/variants/index.ts";

import { FEATS, ROLES, TACTICS } from "../../../src/variants/teamwork/vocabulary.ts";
import { ABILITIES } from "../../../src/rules/vocabulary.ts";
import { documentOf } from "../../../tools/packs/compile.js";
import { Arena, hero, monster, seededDie } from "../support/arena.js";
import { actorDefaults, item, itemFrom, library, slugsOf, under } from "../support/content.js";

const oneOf = (choices) => fc.constantFrom(...choices);
const between = (min, max) => fc.integer({ min, max });
const some = (arbitrary, minLength, maxLength) => fc.array(arbitrary, { minLength, maxLength, size: "max" });

const MAGIC = VARIANTS.filter(({ magic }) => magic).map(({ name }) => name);
const OTHERS = VARIANTS.filter(({ magic }) => !magic).map(({ name }) => name);
const settings = fc
  .tuple(oneOf([[], ...MAGIC.map((name) => [name])]), ...OTHERS.map(() => fc.boolean()))
  .map(([magic, ...on]) => [...magic, ...OTHERS.filter((_, index) => on[index])]);

// The forge's samples are among these.
const GOODS = ["weapon", "armour", "consumable", "gear"].flatMap(slugsOf);

const heroes = fc.record({
  className: oneOf(slugsOf("class")),
  level: between(1, 6),
  hp: between(1, 30),
  xp: between(0, 300),
  gold: between(0, 50),
  tally: between(0, 24),
  role: oneOf(["", ...ROLES]),
  abilities: fc.record(Object.fromEntries(ABILITIES.map((ability) => [ability, between(-3, 3)]))),
  goods: fc.uniqueArray(oneOf(GOODS), { maxLength: 4 }),
  nexuses: fc.subarray(slugsOf("nexus"), { maxLength: 1 }),
  crystals: fc.uniqueArray(
    fc.record({
      slug: oneOf(slugsOf("crystal")),
      temper: oneOf(["", "", "eager", "reluctant"]),
      xpCost: oneOf([0, 0, 50, 500]),
      holder: oneOf(["wand", "wand", ""]),
    }),
    { maxLength: 6, selector: ({ slug }) => slug },
  ),
});

const scenes = fc.record({
  names: settings,
  party: some(heroes, 1, 4),
  foes: some(oneOf(slugsOf("monster")), 1, 4),
  feats: fc.subarray([...FEATS]),
  points: between(0, 5),
  seed: between(1, 2 ** 30),
});

function heroFrom(rules, { className, goods, nexuses, crystals, role, ...rest }) {
  const stones = [
    ...nexuses.map((slug) => item(slug, { holder: "wand" })),
    ...crystals.map(({ slug, holder, temper, xpCost }) =>
      item(slug, { holder, variants: { livingSpells: { temper }, sharedXP: { xpCost } } }),
    ),
  ];
  const items = [...goods.filter((slug) => slug !== "unarmed"), item("wand", { slots: 12 }), ...stones];
  const creature = hero(className, { ...rest, ...under("teamwork", { role }), items });
  const max = rules.magic.maxMana(creature);
  return { ...creature, mana: { value: max, max, temp: 0 } };
}

function monsterFrom(slug) {
  const { system, items } = documentOf(library, library.source(slug));
  const stats = actorDefaults("monster", system);
  return monster({ ...stats, hp: stats.hp.max, level: Math.ceil(stats.hitDice), items: items.map(itemFrom) });
}

async function stage({ names, party, foes, feats, points }) {
  const rules = await rulesWith(names);
  const actors = Object.fromEntries([
    ...party.map((one, index) => [`hero${index}`, heroFrom(rules, one)]),
    ...foes.map((slug, index) => [`foe${index}`, monsterFrom(slug)]),
  ]);
  return { rules, actors, team: { xp: 0, points, feats, cheatedIn: null, headquarters: "", discount: 0 } };
}

function outOfRange(actors) {
  const faults = [];
  const check = (name, value, sound = true) => {
    if (value !== undefined && !(Number.isFinite(value) && value >= 0 && sound)) faults.push(`${name} is ${value}`);
  };
  for (const actor of actors) {
    for (const name of ["hp", "mana"].filter((pool) => actor[pool])) {
      const { value, max, temp } = actor[name];
      check(`${actor.id} ${name}`, value, Number.isInteger(value) && value <= max);
      check(`${actor.id} temporary ${name}`, temp, Number.isInteger(temp));
    }
    for (const name of ["tally", "gold", "xp", "defense"]) check(`${actor.id} ${name}`, actor[name]);
    for (const name of ["points", "xp"]) check(`team ${name}`, actor.variants?.teamwork?.[name]);
    for (const carried of actor.items)
      for (const name of ["quantity", "wear", "defense", "lost"])
        check(`${actor.id} ${carried.identifier} ${name}`, carried[name] ?? carried.variants?.sundering?.[name]);
  }
  return faults;
}

test("under any settings, a whole fight ends with every value in range", async () => {
  const property = fc.asyncProperty(scenes, async (scene) => {
    const { rules, actors, team } = await stage(scene);
    const party = { ...blankParty(), ...under("teamwork", team) };
    const fighters = Object.entries(actors).map(([id, actor]) =>
      withPerks(rules, { ...actor, id, name: id }, () => party),
    );
    const die = seededDie(scene.seed);
    const { rounds, draft } = await playFight(rules, { party, fighters }, diceFrom(die), die);
    expect(rounds).toBeLessThanOrEqual(MAX_ROUNDS);
    expect(outOfRange(draft.actors.values())).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
}, 30_000);

/** Requests that a player might make, whether or not the rules allow them just now. */
function whimsOf(arena, actor, pick) {
  const own = (id, ...types) => pick(arena.actors[id].items.filter(({ type }) => types.includes(type)))?.id ?? "";
  const target = pick(arena.world.combat.fighters);
  const aimed = { item: own(actor, "weapon"), targets: [target] };
  const optional = (name, order = {}, by = actor) => ({ action: "optional", name, actor: by, order });
  const bare = ["takeCover", "outfly", "callTeamworkAttack", "joinTeamworkAttack", "shakeItOff", "pray"];
  const on = pick([["attack"], ["damage", "ac"]]);
  return [
    ...bare.map((name) => optional(name)),
    ...["cheatDeath", "gloryOfBattle", "emergencyRetreat"].map((name) => optional(name, {}, "party")),
    optional("stunt", { ...aimed, ability: pick(ABILITIES), difficulty: pick([10, 15, 20]), on }),
    optional("sunder", { ...aimed, against: own(target, "weapon", "armour", "focus") }),
    optional("arrange", { slot: pick([0, 1, 4, 8, 10]) }),
    optional("march", { by: pick([-1, 1]), alone: pick([false, true]) }),
    optional("formUp", { tactic: pick(TACTICS) }, "party"),
    optional("fearsomeRoster", { targets: [target] }, "party"),
    optional("examine", { item: own(actor, "crystal") }),
    optional("lendXP", { to: target }),
    ...["crystal", "crystal", "crystal", "nexus", "consumable"].map((type) => ({
      action: "use",
      actor,
      item: own(actor, type),
      targets: pick([[], [target], [target]]),
    })),
  ];
}

test("under any settings, optional actions are played or refused, and leave every value in range", async () => {
  const property = fc.asyncProperty(scenes, async (scene) => {
    const { rules, actors, team } = await stage(scene);
    const arena = new Arena(actors, { rules, round: 1, seed: scene.seed, place: "exploring" });
    arena.actors.party.variants.teamwork = team;
    const die = seededDie(scene.seed + 1);
    const pick = (choices) => (choices.length ? choices[die(choices.length) - 1] : undefined);
    const { combat } = arena.world;
    const stands = (side) => combat.fighters.some((id) => arena.actors[id].side === side && !isOut(arena.actors[id]));
    const goesOn = () => stands("party") && stands("foe");
    async function play(request) {
      const { offers = [] } = await arena.play(request);
      expect(outOfRange(Object.values(arena.actors)), JSON.stringify(request)).toEqual([]);
      if (offers.length && die(2) === 1) await play(pick(offers).request);
    }
    const passTime = (event) => play({ action: "passTime", actor: "party", events: [event] });
    while (goesOn() && combat.round <= MAX_ROUNDS) {
      for (const who of [...combat.fighters]) {
        if (isOut(arena.actors[who]) || !goesOn()) continue;
        await passTime({ moment: "turnStart", who });
        for (let whim = 0; whim < 2; whim++) await play(pick(whimsOf(arena, who, pick)));
        await play({ action: "auto", actor: who });
        await passTime({ moment: "turnEnd", who });
      }
      await passTime({ moment: "roundEnd", round: combat.round++ });
    }
    expect((await arena.endFight()).refused).toBeUndefined();
    expect(outOfRange(Object.values(arena.actors))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
}, 30_000);
