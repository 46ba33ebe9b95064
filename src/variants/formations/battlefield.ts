import { leapDice, oneMelee, type Battlefield } from "../../rules/combat/positions";
import { foesOf, standing } from "../../rules/combat/sides";
import { hasSpent } from "../../rules/combat/spending";
import { is } from "../../rules/combat/weapon-traits";
import { isFlying, isOut } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import type { Weapon } from "../../rules/items/types";
import { mention, text } from "../../rules/text";
import { manoeuvre } from "../teamwork/fields";
import { stance, weaponReach } from "./fields";
import { columnAt, distanceOf, formationOf, rowAt, slotsOn } from "./layout";

const MISSILE_RANGE = 1;
const REACH_TO_THE_AIR = 2;

export const reachOf = (weapon: Weapon): number => 1 + Number(is(weapon, "reach")) + weaponReach.of(weapon).extend;

/** Those standing in the same column of the same formation. */
function columnOf(draft: Draft, creature: Creature): Creature[] {
  const slots = slotsOn(draft);
  const column = columnAt(slots.get(creature.id) ?? 0);
  const formation = formationOf(draft, creature);
  return standing(draft).filter(
    (other) =>
      other.side === creature.side &&
      columnAt(slots.get(other.id) ?? 0) === column &&
      formationOf(draft, other) === formation,
  );
}

export function coverOf(draft: Draft, creature: Creature): number {
  const slots = slotsOn(draft);
  const row = rowAt(slots.get(creature.id) ?? 0);
  return row && columnOf(draft, creature).filter(({ id }) => rowAt(slots.get(id) ?? 0) < row).length;
}

/** An encircling side takes away everyone's cover. */
const isEncircled = (draft: Draft): boolean =>
  standing(draft).some((creature) => manoeuvre.of(creature).tactic === "circle");

export const formations: Battlefield = {
  hasMelee: false,

  isEngaged: (draft, creature) =>
    distanceOf(creature) === 0 &&
    (!isFlying(creature) || stance.of(creature).swooped) &&
    coverOf(draft, creature) === 0,

  obstacle(draft, attacker, target, melee, farReaching) {
    const name = mention(target);
    const hidden = oneMelee.obstacle(draft, attacker, target, null);
    if (hidden || attacker === target) return hidden;
    const together = attacker.side === target.side && distanceOf(attacker) === distanceOf(target);
    if (
      !together &&
      Math.max(distanceOf(attacker), distanceOf(target)) > (melee ? 0 : MISSILE_RANGE + Number(farReaching === true))
    )
      return text("Refuse.TooFar", { name });
    if (!melee || isOut(target)) return null;
    const reach = reachOf(melee);
    const aloft = isFlying(target) && !isFlying(attacker) && !stance.of(target).swooped;
    if (aloft && reach < REACH_TO_THE_AIR && (hasSpent(attacker, "leap") || !leapDice(attacker)))
      return text("Refuse.Aloft", { name });
    const ahead = coverOf(draft, attacker);
    const shielded = coverOf(draft, target);
    if ((ahead < reach && shielded < reach) || isEncircled(draft)) return null;
    return shielded >= reach ? text("Refuse.Covered", { name }) : text("Refuse.Behind", { name: mention(attacker) });
  },

  area(draft, caster, aim = foesOf(draft, caster)[0], shape) {
    if (!aim) return [];
    return shape === "line"
      ? columnOf(draft, aim)
      : standing(draft).filter((other) => formationOf(draft, other) === formationOf(draft, aim));
  },

  /** A flier that strikes the ground can be struck back until its next turn. */
  closeIn(context, attacker, target) {
    if (isFlying(attacker) && !isFlying(target)) context.onConfirm(stance.change(attacker, { swooped: true }));
  },
};
