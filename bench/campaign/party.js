// One party's way through the campaign. docs/crater-country.md says how it plays.
import { placeAmong } from "../../src/rules/buttons/identity.ts";
import { foesAgainst } from "../../src/rules/campaign/roster.ts";
import { has } from "../../src/rules/creatures/conditions.ts";
import { mayLevelUp } from "../../src/rules/creatures/advancement.ts";
import { diceFrom } from "../../src/rules/dice/dice.ts";
import { playFight } from "../../src/rules/forecast/fight.ts";
import { claimOn } from "../../src/rules/party/claims.ts";
import { extend } from "../../src/rules/rule-set.ts";
import { finisherFor, picksOf, takesPlaceOf, techniquesByLevel } from "../../src/variants/techniques/picks.ts";
import { Arena, seededDie } from "../../tests/unit/support/arena.js";
import { item, library, slugAt, slugsOf } from "../../tests/unit/support/content.js";
import { placedFor } from "../../tools/packs/encounters.js";
import { slugOf } from "../../tools/packs/sources.js";
import { FORMS, heroOf, monsterOf, preparedOf } from "./cast.js";

const RAISING = 200;
const WISHES = {
  warrior: ["steel-axe", "champions-sash"],
  thief: ["steel-bow", "champions-sash"],
  wushi: ["steel-shod-staff", "champions-sash"],
  "red-mage": ["steel-sword", "cure", "corrode"],
  "black-mage": ["corrode", "falling-star", "whiteout"],
  "white-mage": ["noon-spear", "gentle-rain", "revive"],
  summoner: ["gentle-rain", "noon-spear"],
  dragoon: ["steel-spear", "champions-sash"],
  "mana-engineer": ["steel-crossbow", "corrode"],
};

const TECHNIQUES = slugsOf("technique").map((slug) => item(slug));

/** The same rules, which note in `used` each technique that is paid for. */
const watching = (rules, used) =>
  extend(rules, {
    onEvent({ title }, { moment, who }) {
      if (moment === "spiritSpent") used.push({ who, name: title });
    },
  });

export class Party {
  /** A line for each fight, and for each evening's start. */
  log = { fights: [], evenings: [], earned: 0, spent: 0, deaths: 0, defeats: 0, sleeps: 0 };

  /** Under `rules` with Techniques, each hero picks theirs at random. */
  constructor(names, seed, rules) {
    this.names = names;
    const heroes = Object.fromEntries(names.map((name) => [name, heroOf(name)]));
    this.arena = new Arena(heroes, { seed, rules, place: "exploring" });
    this.die = seededDie(seed + 1);
    for (const hero of this.heroes) hero.items = hero.items.filter(({ isPick }) => !isPick);
  }

  get heroes() {
    return this.names.map((name) => this.arena.actors[name]);
  }

  get purse() {
    return this.arena.actors.party;
  }

  async #act(request) {
    const before = this.purse.gold;
    const result = await this.arena.play({ actor: "party", ...request });
    if (result.refused) throw new Error(`${request.action}: ${result.refused}`);
    this.log.earned += Math.max(0, this.purse.gold - before);
  }

  #pay(price) {
    const paid = Math.min(price, this.purse.gold);
    this.purse.gold -= paid;
    this.log.spent += paid;
  }

  #prepare(slug) {
    return (this.arena.actors[slug] ??= { ...preparedOf(slug), id: slug });
  }

  /** The dead are raised, and the hurt are tended with spells and then potions. */
  async #recover() {
    for (const hero of this.heroes) {
      if (has(hero, "dead")) {
        this.log.deaths++;
        this.#pay(RAISING);
      }
      Object.assign(hero, {
        effects: [],
        fight: heroOf(hero.id).fight,
        hp: { ...hero.hp, value: Math.max(1, hero.hp.value) },
      });
    }
    for (const { id } of this.heroes) {
      const isHurt = () => this.arena.hp(id) * 2 <= this.arena.actors[id].hp.max;
      const cureOf = ({ items }) => items.find(({ identifier, holder }) => identifier === "cure" && holder);
      const healer = this.heroes.find((hero) => cureOf(hero) && hero.mana.value > 1);
      if (healer && isHurt())
        await this.#act({ action: "use", actor: healer.id, item: cureOf(healer).id, targets: [id] });
      const potion = this.purse.items.find(
        ({ identifier, quantity }) => /^(healing|greater)-potion/.test(identifier) && quantity,
      );
      if (!potion || !isHurt()) continue;
      potion.quantity--;
      this.arena.actors[id].items.push({ ...potion, id: "potion", quantity: 1 });
      await this.#act({ action: "use", actor: id, item: "potion", targets: [id] });
    }
  }

  async #restUntil(share) {
    const left = (pool) =>
      this.heroes.reduce((sum, hero) => sum + hero[pool].value, 0) /
      this.heroes.reduce((sum, hero) => sum + hero[pool].max, 0);
    for (let night = 0; night < 3 && (left("hp") < share || left("mana") < share / 2); night++) {
      this.purse.items = [...this.purse.items.filter(({ id }) => id !== "ration"), item("ration", { quantity: 6 })];
      this.#pay(this.names.length);
      this.log.sleeps++;
      await this.#act({ action: "camp" });
    }
  }

  async fight(slug) {
    const encounter = this.#prepare(slug);
    const kinds = [
      ...placedFor(library, library.source(slug).entry).map(({ who }) => who),
      ...foesAgainst(encounter, this.heroes).flatMap(({ actor, count }) =>
        Array(Number(count)).fill(slugAt(actor.uuid)),
      ),
    ];
    const foes = kinds.map((kind, index) => monsterOf(kind, `foe${index}`, this.die));
    const isBoss = foes.some(({ boss }) => boss);
    await this.#restUntil(isBoss ? 0.9 : 0.7);
    const work = Object.fromEntries(this.heroes.map(({ className }) => [className, 0]));
    const dice = {
      roll(asked, roller) {
        const hero = heroes.find(({ id }) => id === roller);
        const rolled = diceFrom(die).roll(asked, roller);
        if (hero && asked.dice[0]?.faces === 20) work[hero.className]++;
        return rolled;
      },
    };
    const [{ world }, { die }] = [this.arena, this];
    const heroes = this.names.map((name) => world.load(name));
    const used = [];
    const { won, rounds, turns, draft } = await playFight(
      watching(world.rules, used),
      { party: this.purse, fighters: [...heroes, ...foes], forms: FORMS },
      dice,
      die,
    );
    const deaths = this.log.deaths;
    for (const hero of this.heroes) {
      const { hp, mana, items, effects, variants } = draft.creature(hero.id);
      Object.assign(hero, structuredClone({ hp, mana, items, variants, effects: won ? effects : [] }));
    }
    this.log.defeats += Number(!won);
    await this.#recover();
    this.log.fights.push({
      slug,
      isBoss,
      won,
      rounds,
      work,
      techniques: heroes.flatMap(({ id, items }) =>
        picksOf({ items }).map(({ name }) => ({
          name,
          turns: turns.filter((who) => who === id).length,
          uses: used.filter((use) => use.who === id && use.name === name).length,
        })),
      ),
      deaths: this.log.deaths - deaths,
      level: heroes[0].level,
    });
    // An encounter's treasure is paid for a fight that is won, and not for one that was broken off.
    world.combat = { id: "fight", round: rounds, fighters: [] };
    await this.#act({
      action: "victory",
      claims: foes.map(({ id }) => claimOn(draft.creature(id), "fight")),
      encounters: [slug],
    });
    world.combat = null;
  }

  /** Half of them are found in time. */
  async trap(written) {
    const [formula] = /\d+d\d+/.exec(written) ?? [];
    if (!formula || this.die(2) === 1 || this.die(20) >= 14) return;
    await this.#act({
      action: "hazard",
      actor: this.names[this.die(this.names.length) - 1],
      formula,
      type: "physical",
    });
    await this.#recover();
  }

  chest(slug) {
    return this.#prepare(slug).paid || this.#act({ action: "payHoard", to: slug });
  }

  quest(slug) {
    return this.#act({ action: "moveQuest", to: this.#prepare(slug).id, stage: "done" });
  }

  finds(written) {
    const gold = Number(/(\d+) GP/.exec(written)?.[1] ?? 0);
    const items = written
      .split(", ")
      .map(slugOf)
      .filter((slug) => library.sources.has(slug))
      .map((slug) => item(slug));
    const finds = [
      { coins: { formula: "1", copper: gold * 100 } },
      ...items.map((found) => ({ item: found, count: "1" })),
    ];
    return this.#act({ action: "findTreasure", place: placeAmong(written, [written], 0), finds, missing: [] });
  }

  /** A stone needs a wand of its own. */
  #equip(hero, goods) {
    const isStone = ["crystal", "nexus"].includes(goods.type);
    const holder = `wand-${goods.identifier}`;
    if (isStone) this.#pay(item("wand").price);
    hero.items.push(...(isStone ? [item("wand", { id: holder }), { ...goods, holder }] : [goods]));
    if (goods.type === "weapon")
      hero.items = [
        goods,
        ...hero.items.filter(({ type, identifier }) => type !== "weapon" || identifier === "unarmed"),
      ];
  }

  async town() {
    await this.#act({ action: "townTurn" });
    this.purse.place = "exploring";
    for (const hero of this.heroes.toSorted((a, b) => b.mana.max - a.mana.max)) {
      const nexus = this.purse.items.find(({ type }) => type === "nexus");
      if (nexus && hero.mana.max && !hero.items.some(({ type }) => type === "nexus")) {
        this.purse.items = this.purse.items.filter((other) => other !== nexus);
        this.#equip(hero, nexus);
      }
    }
    for (const round of [0, 1, 2])
      for (const hero of this.heroes) {
        const wish = WISHES[hero.className][round] && item(WISHES[hero.className][round]);
        if (!wish || hero.items.some(({ id }) => id === wish.id) || this.purse.gold < wish.price + RAISING) continue;
        this.#pay(wish.price);
        this.#equip(hero, wish);
      }
    if (this.purse.gold < 2 * RAISING) return;
    this.#pay(2 * item("healing-potion").price);
    this.purse.items.push(item("healing-potion", { id: `potions${this.log.evenings.length}`, quantity: 2 }));
  }

  async #pickTechniques(id) {
    const hero = this.arena.actors[id];
    const isNew = (technique) => !picksOf(hero).some((pick) => takesPlaceOf(technique, pick));
    const picks = techniquesByLevel(hero, TECHNIQUES).map((options) => options[this.die(options.length) - 1]);
    const techniques = [...picks, finisherFor(hero, TECHNIQUES)].filter(isNew);
    await this.#act({ action: "optional", name: "pickTechniques", actor: id, order: { techniques } });
  }

  async evening() {
    await this.#act({ action: "awardXP", amount: this.purse.xp });
    for (const { id } of this.heroes)
      while (mayLevelUp(this.arena.world.rules, this.arena.actors[id]))
        await this.#act({ action: "levelUp", actor: id });
    if (this.arena.world.rules.actions.pickTechniques) for (const { id } of this.heroes) await this.#pickTechniques(id);
    await this.#act({ action: "startSession" });
    this.log.evenings.push({ xp: this.heroes[0].xp, level: this.heroes[0].level });
  }

  async play(path) {
    for (const step of path) {
      const [[kind, value]] = Object.entries(step);
      await this[kind](value);
    }
    return this.log;
  }
}
