import { markOf } from "../../combat/marks";
import { leapDice, oneMelee, type Battlefield } from "../../combat/positions";
import { foesOf, standing } from "../../combat/sides";
import { hasSpent } from "../../combat/spending";
import { is } from "../../combat/weapon-numbers";
import { isFlying, isOut } from "../../creatures/conditions";
import type { Creature } from "../../creatures/types";
import type { Table } from "../../engine/table";
import type { Weapon } from "../../items/types";
import { mention, text } from "../../text";
import { columnAt, distanceOf, formationOf, rowAt, slotsOn } from "./layout";

const MISSILE_RANGE = 1;
const REACH_TO_THE_AIR = 2;

export const reachOf = (weapon: Weapon): number => 1 + Number(is(weapon, "reach")) + weapon.extend;

/** Those standing in the same column of the same formation. */
function columnOf(table: Table, creature: Creature): Creature[] {
  const slots = slotsOn(table);
  const column = columnAt(slots.get(creature.id) ?? 0);
  const formation = formationOf(table, creature);
  return standing(table).filter(
    (other) =>
      other.side === creature.side &&
      columnAt(slots.get(other.id) ?? 0) === column &&
      formationOf(table, other) === formation,
  );
}

export function coverOf(table: Table, creature: Creature): number {
  const slots = slotsOn(table);
  const row = rowAt(slots.get(creature.id) ?? 0);
  return row && columnOf(table, creature).filter(({ id }) => rowAt(slots.get(id) ?? 0) < row).length;
}

/** An encircling side takes away everyone's cover. */
const isEncircled = (table: Table): boolean => standing(table).some((creature) => markOf(creature, "circle"));

export const formations: Battlefield = {
  hasMelee: false,

  isEngaged: (table, creature) =>
    distanceOf(creature) === 0 &&
    (!isFlying(creature) || markOf(creature, "swooped") !== undefined) &&
    coverOf(table, creature) === 0,

  obstacle(table, attacker, target, melee, farReaching) {
    const name = mention(target);
    const hidden = oneMelee.obstacle(table, attacker, target, null);
    if (hidden || attacker === target) return hidden;
    const together = attacker.side === target.side && distanceOf(attacker) === distanceOf(target);
    if (
      !together &&
      Math.max(distanceOf(attacker), distanceOf(target)) > (melee ? 0 : MISSILE_RANGE + Number(farReaching === true))
    )
      return text("Refuse.TooFar", { name });
    if (!melee || isOut(target)) return null;
    const reach = reachOf(melee);
    const aloft = isFlying(target) && !isFlying(attacker) && markOf(target, "swooped") === undefined;
    if (aloft && reach < REACH_TO_THE_AIR && (hasSpent(attacker, "leap") || !leapDice(attacker)))
      return text("Refuse.Aloft", { name });
    const [ahead, shielded] = [coverOf(table, attacker), coverOf(table, target)];
    if ((ahead < reach && shielded < reach) || isEncircled(table)) return null;
    return shielded >= reach ? text("Refuse.Covered", { name }) : text("Refuse.Behind", { name: mention(attacker) });
  },

  area(table, caster, aim = foesOf(table, caster)[0], shape) {
    if (!aim) return [];
    return shape === "line"
      ? columnOf(table, aim)
      : standing(table).filter((other) => formationOf(table, other) === formationOf(table, aim));
  },

  /** A flier that strikes the ground can be struck back until its next turn. */
  closeIn(play, attacker, target) {
    if (isFlying(attacker) && !isFlying(target))
      play.cause({ kind: "setMark", who: attacker.id, name: "swooped", value: 1 });
  },
};
