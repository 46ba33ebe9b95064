import { has, isFlying, isOut } from "../creatures/conditions";
import { modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { sum } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { Weapon } from "../items/types";
import { mention, text, type Text } from "../text";
import type { Shape } from "../vocabulary";
import { standing } from "./sides";

/** Where people stand in a fight, and so who can reach whom. A rule set may replace it. */
export interface Battlefield {
  /** Whether creatures move between the melee and range. */
  hasMelee: boolean;
  /** Whether getting away, or out of sight, is hard for a creature. */
  isEngaged(draft: Draft, creature: Creature): boolean;
  /** Why a target can't be reached, with a melee weapon or (null) from afar. */
  obstacle(
    draft: Draft,
    attacker: Creature,
    target: Creature,
    melee: Weapon | null,
    farReaching?: boolean,
  ): Text | null;
  /** What a melee strike does to where the two stand. */
  closeIn(context: ActionContext, attacker: Creature, target: Creature): void;
  /** Everyone that an area spell would catch, given whom it is aimed at. */
  area(draft: Draft, caster: Creature, aim: Creature | undefined, shape: Shape): Creature[];
}

export const inMelee = (creature: Creature): boolean => creature.fight.position === "melee";

/** The extra damage dice of a melee attack made from range. */
export const leapDice = (creature: Creature): number =>
  inMelee(creature) ? 0 : sum(modifierTerms(creature, "leapDice"));

export const oneMelee: Battlefield = {
  hasMelee: true,

  isEngaged: (_draft, creature) => inMelee(creature),

  obstacle(_draft, attacker, target, melee) {
    if (has(target, "fled")) return text("Refuse.Gone", { name: mention(target) });
    if (target.fight.position === "concealed" && target.side !== attacker.side)
      return text("Refuse.Concealed", { name: mention(target) });
    if (has(target, "sheltered") && target.side !== attacker.side)
      return text("Refuse.Sheltered", { name: mention(target) });
    const aloft =
      melee && isFlying(target) && !isOut(target) && !inMelee(target) && !isFlying(attacker) && !leapDice(attacker);
    return aloft ? text("Refuse.Aloft", { name: mention(target) }) : null;
  },

  closeIn(context, attacker, target) {
    for (const creature of [attacker, target])
      if (!inMelee(creature)) context.onConfirm({ kind: "place", who: creature.id, position: "melee" });
  },

  area: (draft, _caster, aim, shape) => (shape === "group" ? standing(draft).filter(inMelee) : aim ? [aim] : []),
};
