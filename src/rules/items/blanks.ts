import type { Crystal, Spell, Weapon } from "./types";

/** Items that the rules make up for themselves start from these. */
export const NO_SPELL: Spell = {
  target: "foe",
  damage: "",
  damageType: "physical",
  half: false,
  healing: "",
  healHitDice: 0,
  undeadDamage: "",
  restoreMana: "",
  chain: false,
  ice: false,
  leech: "",
  onlyTag: "",
  cures: [],
  curesOne: false,
  revive: false,
  conditions: [],
  modifiers: [],
  sustain: false,
  rounds: 0,
  enchant: "",
  ward: false,
  barrier: false,
  absorb: false,
  burst: "",
  interrupt: false,
  oncePerFight: false,
};

const thing = (id: string, name: string, img: string) =>
  ({
    id,
    origin: "",
    name,
    img,
    identifier: id,
    price: 0,
    rarity: "special",
    quantity: 1,
    encumbers: false,
    modifiers: [],
    make: 0,
  }) satisfies Partial<Weapon>;

export const innateSpell = (id: string, name: string, img: string, spell: Partial<Spell>): Crystal => ({
  ...thing(id, name, img),
  type: "crystal",
  holder: "",
  school: "black",
  mana: 0,
  spell: { ...NO_SPELL, ...spell },
});

export const naturalWeapon = (id: string, name: string, img: string, more: Partial<Weapon>): Weapon => ({
  ...thing(id, name, img),
  type: "weapon",
  damage: "1d6",
  damageType: "physical",
  attackBonus: 0,
  properties: ["natural"],
  unreliable: 0,
  unbalanced: 0,
  plus: 0,
  strikes: 1,
  routine: 1,
  improvised: "",
  rising: 0,
  charge: 0,
  jammed: false,
  thrown: 0,
  toolFor: [],
  rider: { damage: "", damageType: "physical", condition: "", save: "", rounds: 0 },
  ...more,
});
