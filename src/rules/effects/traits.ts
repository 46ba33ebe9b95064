import { has } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import { requireScaling } from "../dice/scaling";
import type { Aimed, Nexus, Power } from "../items/types";
import { valueAt } from "../schema/values";
import type { Condition, DamageType, Shape } from "../vocabulary";
import type { Effect, Harm } from "./kind";

import cure from "./kinds/cure";
import heal from "./kinds/heal";
import { kindOf } from "./registry";
// What can be told of an item from its list of effects.

export const isOffensive = ({ target }: Pick<Power, "target">): boolean =>
  target === "foe" || target === "area" || target === "foes";

export const shapeOf = ({ line }: Power): Shape => (line ? "line" : "group");

export const takesMany = ({ target, chain }: Power): boolean =>
  chain || target === "area" || target === "foes" || target === "allies";

export const isSustained = (item: Aimed | Nexus): boolean =>
  "sustain" in item && (item.sustain || item.effects.some((effect) => "keepUp" in kindOf(effect)));

export const harmOf = (effect: Effect): Harm | undefined => kindOf(effect).damage?.(effect);

export const threatsOf = (effect: Effect): string[] => kindOf(effect).threats?.(effect) ?? [];

export const affects = ({ affects: only }: Effect, { tags }: Creature): boolean =>
  !only || (only === "living" ? !tags.includes("undead") : tags.includes(only));

/** The effects that fall on whoever the item is aimed at. */
export const aimedEffects = ({ effects }: Aimed): Effect[] =>
  effects.filter((effect) => effect.who === "target" && !kindOf(effect).general);

/** The damage type that a focus sees in a spell. */
export const elementOf = (effects: readonly (Effect & { damageType?: DamageType })[]): DamageType | undefined =>
  effects.find(({ damageType }) => damageType)?.damageType;

const onTarget = ({ who }: Effect): boolean => who === "target";

export const heals = (power: Power): boolean => !isOffensive(power) && heal.in(power).some(onTarget);
export const revives = (power: Power): boolean => heal.in(power).some((effect) => effect.revives && onTarget(effect));
export const absorbs = (power: Power): boolean => power.effects.some((effect) => "counter" in kindOf(effect));

/** The conditions that the caster must choose one of to end. Undefined if the spell asks for no such choice. */
export const cureChoices = (power: Power, target: Creature): Condition[] | undefined =>
  cure
    .in(power)
    .find((effect) => effect.justOne && onTarget(effect))
    ?.conditions.filter((condition) => has(target, condition));

/** It does nothing but end one of the usual conditions, and so is wasted on someone who has none. */
export const isOnlyCure = (power: Power): boolean =>
  power.effects.length === 1 && cure.in(power).some(({ justOne, named }) => justOne && !named);

/** A list of effects is replaced, never changed, so it needs checking only once. */
const sound = new WeakSet<readonly Effect[]>();

/** Refuses a broken formula before anything is rolled. */
export function requireSound({ effects, name }: Aimed): void {
  if (!effects.length || sound.has(effects)) return;
  for (const effect of effects) {
    for (const [key, { kind }] of Object.entries(kindOf(effect).fields)) {
      const value = kind === "formula" && valueAt(effect, key);
      if (value && typeof value === "string") requireScaling(value, name);
    }
  }
  sound.add(effects);
}
