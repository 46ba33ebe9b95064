import { NO_ABILITIES } from "../../../src/rules/creatures/monsters.ts";
import { diceFrom } from "../../../src/rules/dice/dice.ts";
import { seededDie } from "../../../src/rules/dice/seeded.ts";
import { NO_BOARD } from "../../../src/rules/engine/board.ts";
import { differencesIn } from "../../../src/rules/engine/compare.ts";
import { lineFor } from "../../../src/rules/engine/event-words.ts";
import { resolve, settle } from "../../../src/rules/engine/resolve.ts";
import { claimOn } from "../../../src/rules/party/claims.ts";
import { CORE_RULES, withPerks } from "../../../src/rules/rule-set.ts";
import { copyData } from "../../../src/rules/schema/fields.ts";
import { SCHEMAS } from "../../../src/variants/schemas.ts";
import { applyDifferences } from "./storage.js";
import { actorDefaults, homebrew, item, slugAt } from "./content.js";

import { contentWith } from "./town.js";

const asItem = (entry) => (typeof entry === "string" ? item(entry) : entry);
const carrier = () => ({ img: "", hidden: false, effects: [] });

/** A character of a bundled class, with 10 HP and full mana. */
export function hero(className, { items = [], abilities, hp = 10, mana, ...rest } = {}) {
  const own = className && item(className);
  const features = own ? own.features.map((uuid) => item(slugAt(uuid), { grantedBy: className })) : [];
  const creature = {
    ...carrier(),
    ...actorDefaults("character", { abilities }),
    type: "character",
    side: "party",
    hitDie: own?.hitDie ?? 6,
    ac: own?.ac ?? 10,
    magicDefense: null,
    tags: [],
    hp: typeof hp === "number" ? { value: hp, max: hp } : hp,
    items: [...(own ? [own] : []), ...features, ...items.map(asItem), item("unarmed")],
    ...rest,
  };
  const max = CORE_RULES.magic.maxMana(creature);
  return { ...creature, mana: { value: max, max, temp: 0, ...mana } };
}

/** A mage with these crystals set in a roomy focus. */
export const mage = (className, crystals, { items = [], ...rest } = {}) =>
  hero(className, {
    ...rest,
    items: [
      item("wand", { slots: 12 }),
      ...crystals.map((crystal) => ({ ...asItem(crystal), holder: "wand" })),
      ...items,
    ],
  });

export const retainer = (employer, { className, ...rest } = {}) =>
  hero(className, {
    type: "retainer",
    level: className ? 1 : 0,
    magicDefense: 10,
    hp: 3,
    employer,
    loyalty: employer ? 2 : null,
    upkeep: 1,
    ...rest,
  });

export const natural = (identifier, system = {}) =>
  homebrew("weapon", identifier, { properties: ["natural"], ...system });

/** One hit die, AC 10, magic defense 10, 20 HP and a 1d6 bite. */
export const monster = ({ hp = 20, items = [natural("bite")], defenses, ...rest } = {}) => ({
  ...carrier(),
  ...actorDefaults("monster", { defenses }),
  type: "monster",
  side: "foe",
  level: 1,
  hitDie: 8,
  abilities: NO_ABILITIES,
  mana: { value: 0, max: 0, temp: 0 },
  hp: { value: hp, max: hp },
  items: items.map(asItem),
  ...rest,
});

export const effect = (condition, more = {}) => ({
  id: condition,
  name: "",
  img: "",
  conditions: [condition],
  modifiers: [],
  ...more,
});

export const withFight = (creature, fight) => ({ ...creature, fight: { ...creature.fight, ...fight } });

export const engaged = (creature) => withFight(creature, { position: "melee" });

/** An arena in round 1 of a fight. */
export const fight = (actors, options) => new Arena(actors, { round: 1, ...options });

export { seededDie };

/** A world of snapshots in which requests are resolved and committed, as the writer would. */
export class Arena {
  #ids = 0;

  constructor(actors, { rules = CORE_RULES, place = "town", round = 0, seed } = {}) {
    const party = {
      ...carrier(),
      ...actorDefaults("party", { place, town: actors.town ? "town" : "" }),
      type: "party",
      items: [],
    };
    this.actors = Object.fromEntries(
      Object.entries({ party, ...actors }).map(([id, actor]) => [id, { name: id, ...actor, id }]),
    );
    this.world = {
      rules,
      schemas: SCHEMAS,
      partyId: "party",
      board: NO_BOARD,
      combat: round ? { id: "fight", round, fighters: Object.keys(actors) } : null,
      content: {
        ...contentWith(seededDie(seed ?? 1)),
        sites: () => Object.keys(this.actors).filter((id) => this.actors[id].roads),
      },
      entitiesOf: (summoner) => Object.keys(this.actors).filter((id) => this.actors[id].summoner === summoner),
      load: (id) => {
        const actor = copyData(this.actors[id]);
        return actor?.hp ? withPerks(rules, { ...actor, perks: undefined }, () => this.actors.party) : actor;
      },
    };
    const members = () => Object.values(this.actors).filter(({ type, employer }) => type === "character" || employer);
    Object.defineProperty(this.world, "members", { enumerable: true, get: () => members().map(({ id }) => id) });
    this.chance = seed === undefined ? null : seededDie(seed);
  }

  /** `dice` are the faces that will come up, in order. All must be used, and must fit their dice. */
  async play(request, dice = [], { force = false } = {}) {
    const script = [...dice];
    const die = (faces) => {
      const face = script.shift() ?? this.chance?.(faces);
      if (!(face <= faces)) throw new Error(`A d${faces} was rolled, and the script had ${face}.`);
      return face;
    };
    const rolls = [];
    const recording = {
      async roll(asked, roller) {
        const rolled = await diceFrom(die).roll(asked, roller);
        const formula = asked.dice.map(({ count, faces }) => `${count}d${faces}`).join("+");
        rolls.push(Object.assign(rolled, { kind: asked.kind, formula, roller, advantage: asked.advantage }));
        return rolled;
      },
    };
    const resolved = await resolve(this.world, request, recording, `token${++this.#ids}`, force);
    if (resolved.refused) return { refused: resolved.refused.key, rolls };
    const result = { ...resolved.outcome, rolls, ...(await this.commit(resolved.outcome, { die, force })) };
    if (script.length) throw new Error(`These dice were never rolled: ${script.join(" ")}`);
    return result;
  }

  /** Only the differences that the writer would save are kept. */
  async commit({ steps }, { die = this.chance, force = false } = {}) {
    const draft = settle(
      this.world,
      steps.map(({ change }) => change),
      { die, force, newId: () => `new${++this.#ids}` },
    );
    return draft.refused ? { refused: draft.refused.key } : this.keep(draft);
  }

  async keep(draft) {
    const differences = await differencesIn(draft, {
      item: (added) => added,
      effect: (added) => added,
      removal: (parent, type, id) => {
        const data = this.actors[parent][type === "Item" ? "items" : "effects"].find((own) => own.id === id);
        return [{ op: "delete", parent, type, id, data }];
      },
      around: (actor, before) =>
        before ? [] : [{ op: "create", parent: "", type: "Actor", id: actor.id, data: actor }],
    });
    for (const { type, id } of differences) if (type === "Actor") this.world.combat?.fighters.push(id);
    applyDifferences(this.actors, differences, this.world.rules);
    for (const { id, hidden } of draft.actors.values()) this.actors[id].hidden = hidden;
    return {
      draft,
      differences,
      rows: draft.rows.filter(lineFor).map((row) => {
        const { label, amount } = lineFor(row);
        return [row.who, label.key ?? label, amount].filter((part) => part !== undefined).join(" ");
      }),
      offers: draft.offers,
    };
  }

  use(actor, itemId, targets, dice, options = {}) {
    return this.play({ action: "use", actor, item: itemId, targets: [targets].flat(), ...options }, dice, options);
  }

  /** Takes one of a card's offers. */
  take(offer, dice, more = {}) {
    return this.play({ ...offer.request, ...more }, dice);
  }

  tick(...events) {
    return this.play({ action: "passTime", actor: "party", events });
  }

  async endRound(dice) {
    const round = this.world.combat.round++;
    return this.play({ action: "passTime", actor: "party", events: [{ moment: "roundEnd", round }] }, dice);
  }

  async endFight() {
    const changes = this.world.combat.fighters.map((who) => ({ kind: "leaveFight", who }));
    this.world.combat = null;
    return this.play({ action: "tidy", actor: "party", changes });
  }

  /** What these monsters would owe the party. */
  claims(...ids) {
    return ids.map((id) => claimOn(this.actors[id], "fight"));
  }

  optional(name, actor, order = {}, dice = []) {
    return this.play({ action: "optional", name, actor, order }, dice);
  }

  hp(id) {
    return this.actors[id].hp.value;
  }

  mana(id) {
    return this.actors[id].mana.value;
  }

  conditions(id) {
    return this.actors[id].effects.flatMap(({ conditions }) => conditions);
  }

  items(id, identifier) {
    return this.actors[id].items.filter((carried) => carried.identifier === identifier);
  }
}
