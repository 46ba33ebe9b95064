// Up to format 2 a spell was one record of fixed fields, and a weapon had one rider.
import type { Migration, Source } from "./steps";

type OldSpell = Partial<
  Record<
    | "target"
    | "damage"
    | "damageType"
    | "healing"
    | "undeadDamage"
    | "restoreMana"
    | "leech"
    | "onlyTag"
    | "enchant"
    | "burst",
    string
  > &
    Record<
      "half" | "ice" | "curesOne" | "revive" | "sustain" | "ward" | "barrier" | "absorb" | "oncePerFight" | "shadows",
      boolean
    > &
    Record<"healHitDice" | "rounds", number> &
    Record<"cures" | "conditions" | "modifiers", unknown[]>
>;

type OldRider = Partial<Record<"damage" | "damageType" | "condition" | "save", string> & { rounds: number }>;

const effect = (type: string, values: object = {}): Source => ({
  type,
  who: "target",
  affects: "",
  chance: 6,
  save: "",
  ...values,
});

function effectsOf(spell: OldSpell, type: string): Source[] {
  const { target = type === "consumable" ? "ally" : "foe", damageType = "physical", half = false, rounds = 0 } = spell;
  const { healing = "", healHitDice = 0, revive = false, cures = [], conditions = [], modifiers = [] } = spell;
  const offensive = target.startsWith("foe") || target === "area";
  const sustained = spell.sustain === true && type !== "nexus";
  const onlyTag = spell.onlyTag ?? "";
  const spared = onlyTag || (spell.undeadDamage ? "living" : "");
  const aimed = { affects: offensive ? onlyTag : spared };
  // In a spell aimed at foes, these can only have been meant for its caster.
  const helping = offensive ? { who: "user" } : aimed;
  const lingering = [
    ...conditions.map((condition) => effect("condition", { ...aimed, condition, rounds })),
    modifiers.length && effect("modifiers", { ...aimed, modifiers, rounds }),
    spell.enchant && effect("enchant", { ...aimed, formula: spell.enchant, damageType, rounds }),
    spell.ward &&
      effect("ward", { ...aimed, damageType: ["physical", "psychic"].includes(damageType) ? "" : damageType, rounds }),
    spell.barrier && effect("barrier", { ...aimed, rounds }),
  ].filter(Boolean);
  return [
    spell.damage && effect("damage", { affects: spared, formula: spell.damage, damageType, half }),
    (healing || healHitDice || revive) &&
      effect("heal", { ...helping, formula: healing, hitDice: healHitDice, revives: revive }),
    spell.undeadDamage && effect("damage", { affects: "undead", formula: spell.undeadDamage, damageType, half }),
    spell.restoreMana && effect("mana", { ...helping, formula: spell.restoreMana }),
    spell.leech && effect("leech", { ...aimed, formula: spell.leech }),
    spell.ice && effect("chill", offensive || !spell.undeadDamage ? aimed : { affects: "undead" }),
    cures.length &&
      effect("cure", { ...aimed, conditions: cures, justOne: !offensive && spell.curesOne === true, named: "" }),
    ...lingering,
    rounds &&
      !sustained &&
      !lingering.length &&
      effect("namedCondition", { ...aimed, name: "", img: "", modifiers, rounds }),
    spell.absorb && type === "crystal" && effect("absorb"),
    sustained && spell.burst && effect("burst", { formula: spell.burst, damageType }),
    sustained && spell.shadows && effect("shadows"),
  ].filter((one) => typeof one === "object");
}

const riderEffects = ({ damage, damageType = "fire", condition, save = "", rounds = 0 }: OldRider): Source[] =>
  [
    damage && effect("damage", { formula: damage, damageType, half: false }),
    condition && effect("condition", { save, condition, rounds }),
  ].filter((one) => typeof one === "object");

/** An old record stays in the database until its document is saved whole, so a newer value beside it wins. */
export const effectLists: Migration = {
  system(system, type) {
    const old = (system.spell ?? system.special) as (OldSpell & Source) | undefined;
    const effects = old ? effectsOf(old, type) : system.rider ? riderEffects(system.rider) : [];
    if (effects.length) system.effects ??= effects;
    for (const key of ["target", "chain", "line", "interrupt", "slow", ...(type === "nexus" ? [] : ["sustain"])])
      if (old && key in old) system[key] ??= old[key];
    if (old?.oncePerFight) system.uses ??= { max: 1, per: "fight" };
    delete system.spell;
    delete system.special;
    delete system.rider;
  },

  change(change) {
    if (change.kind === "hurt" && change.half) for (const part of change.parts as Source[]) part.half = true;
  },
};
