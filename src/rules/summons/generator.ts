import { routineOf } from "../combat/routines";
import { is } from "../combat/weapon-traits";
import type { Monster } from "../creatures/types";
import { oneOf } from "../dice/dice";
import type { Effect } from "../effects/kind";
import condition from "../effects/kinds/condition";
import damage from "../effects/kinds/damage";
import heal from "../effects/kinds/heal";
import modifiers from "../effects/kinds/modifiers";
import type { Nexus } from "../items/types";
import { ASPECTS, type Aspect, type Condition, type Size, type SpellTarget, type Stat } from "../vocabulary";

/** Each has a name under `Special` in the language file. Damage takes the entity's aspect. */
function specialsOf(damageType: Aspect): Record<string, [SpellTarget, ...Effect[]]> {
  const blast = (formula: string, half = false) => damage.make({ formula, damageType, half });
  const bane = (given: Condition, rounds = 0) => condition.make({ condition: given, rounds });
  const boon = (stat: Stat) => modifiers.make({ modifiers: [{ stat, value: 3, perLevel: 0 }], rounds: 3 });
  return {
    cataclysm: ["foes", blast("3d6", true)],
    lance: ["foe", blast("6d6", true)],
    glare: ["foes", blast("1d6"), bane("blinded", 2)],
    quake: ["foes", blast("2d6"), bane("prone")],
    dread: ["foes", bane("afraid", 1)],
    mire: ["foes", blast("1d6"), bane("slowed", 3)],
    mercy: ["allies", heal.make({ formula: "", hitDice: 2 })],
    aegis: ["allies", boon("ac")],
    fury: ["allies", boon("attack")],
  };
}

export type NexusDesign = Pick<Nexus, "aspect" | "entity" | "target" | "effects"> & { specialKey: string };

export function designNexus(monster: Monster, size: Size, throwDie: (faces: number) => number): NexusDesign {
  const aspect: Aspect = oneOf(ASPECTS, throwDie) ?? "fire";
  const [specialKey = "", [target, ...effects] = ["foes" as const]] =
    oneOf(Object.entries(specialsOf(aspect)), throwDie) ?? [];
  const attacks = routineOf(monster, 1).map((weapon) => {
    const { name, damage, damageType, strikes } = weapon;
    return { name, damage, damageType, strikes, ranged: is(weapon, "ranged") };
  });
  const { name, level: hitDice, ac, magicDefense, tags } = monster;
  return {
    aspect,
    specialKey,
    target,
    effects,
    entity: {
      monster: name,
      hitDice,
      ac,
      magicDefense: magicDefense ?? 10,
      size,
      tags,
      attacks,
      sprite: monster.sprite,
    },
  };
}
