import { routineOf } from "../combat/routines";
import { is } from "../combat/weapon-numbers";
import type { Monster } from "../creatures/types";
import { oneOf } from "../dice/dice";
import { NO_SPELL } from "../items/blanks";
import type { Nexus, Spell } from "../items/types";
import { ASPECTS, type Aspect, type Size } from "../vocabulary";
import { DEFAULT_FACES, NEXUS_PRICE } from "./defaults";

const boon = (stat: "ac" | "attack", value: number) => [{ stat, value, perLevel: 0 }];

/** Each has a name under `Special` in the language file. Damage takes the entity's aspect. */
const SPECIALS: Record<string, Partial<Spell>> = {
  cataclysm: { target: "foes", damage: "3d6", half: true },
  lance: { target: "foe", damage: "6d6", half: true },
  glare: { target: "foes", damage: "1d6", conditions: ["blinded"], rounds: 2 },
  quake: { target: "foes", damage: "2d6", conditions: ["prone"] },
  dread: { target: "foes", conditions: ["afraid"], rounds: 1 },
  mire: { target: "foes", damage: "1d6", conditions: ["slowed"], rounds: 3 },
  mercy: { target: "allies", healHitDice: 2 },
  aegis: { target: "allies", modifiers: boon("ac", 3), rounds: 3 },
  fury: { target: "allies", modifiers: boon("attack", 3), rounds: 3 },
};

export type NexusDesign = Pick<Nexus, "aspect" | "entity" | "faces" | "special" | "price" | "rarity"> & {
  specialKey: string;
};

export function designNexus(monster: Monster, size: Size, throwDie: (faces: number) => number): NexusDesign {
  const aspect: Aspect = oneOf(ASPECTS, throwDie) ?? "fire";
  const specialKey = oneOf(Object.keys(SPECIALS), throwDie) ?? "";
  const attacks = routineOf(monster, 1).map((weapon) => {
    const { name, damage, damageType, strikes } = weapon;
    return { name, damage, damageType, strikes, ranged: is(weapon, "ranged") };
  });
  const { name, level: hitDice, ac, magicDefense, tags } = monster;
  return {
    aspect,
    specialKey,
    special: { ...NO_SPELL, ...SPECIALS[specialKey], damageType: aspect },
    entity: { monster: name, hitDice, ac, magicDefense: magicDefense ?? 10, size, tags, attacks },
    faces: DEFAULT_FACES,
    price: NEXUS_PRICE,
    rarity: "rare",
  };
}
