import { passes } from "../checks/checks";
import { bareCondition, has, isFlying, isOut, requireAble } from "../creatures/conditions";
import { modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { sum } from "../dice/terms";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import type { Weapon } from "../items/types";
import { refuse } from "../refusal";
import { mention, text, type Text } from "../text";
import type { Position, Shape } from "../vocabulary";
import { standing } from "./sides";
import { takeAction } from "./spending";
import { is, isMissile } from "./weapon-numbers";

/** Where people stand in a fight, and so who can reach whom. A rule set may replace it. */
export interface Battlefield {
  /** Whether creatures move between the melee and range. */
  hasMelee: boolean;
  /** Whether getting away, or out of sight, is hard for a creature. */
  isEngaged(table: Table, creature: Creature): boolean;
  /** Why a target can't be reached, with a melee weapon or (null) from afar. */
  obstacle(
    table: Table,
    attacker: Creature,
    target: Creature,
    melee: Weapon | null,
    farReaching?: boolean,
  ): Text | null;
  /** What a melee strike does to where the two stand. */
  closeIn(play: Play, attacker: Creature, target: Creature): void;
  /** Everyone that an area spell would catch, given whom it is aimed at. */
  area(table: Table, caster: Creature, aim: Creature | undefined, shape: Shape): Creature[];
}

export const inMelee = (creature: Creature): boolean => creature.fight.position === "melee";

/** The extra damage dice of a melee attack made from range. */
export const leapDice = (creature: Creature): number =>
  inMelee(creature) ? 0 : sum(modifierTerms(creature, "leapDice"));

export const oneMelee: Battlefield = {
  hasMelee: true,

  isEngaged: (_table, creature) => inMelee(creature),

  obstacle(_table, attacker, target, melee) {
    if (has(target, "fled")) return text("Refuse.Gone", { name: mention(target) });
    if (target.fight.position === "concealed" && target.side !== attacker.side)
      return text("Refuse.Concealed", { name: mention(target) });
    if (has(target, "sheltered") && target.side !== attacker.side)
      return text("Refuse.Sheltered", { name: mention(target) });
    const aloft =
      melee && isFlying(target) && !isOut(target) && !inMelee(target) && !isFlying(attacker) && !leapDice(attacker);
    return aloft ? text("Refuse.Aloft", { name: mention(target) }) : null;
  },

  closeIn(play, attacker, target) {
    for (const creature of [attacker, target])
      if (!inMelee(creature)) play.cause({ kind: "place", who: creature.id, position: "melee" });
  },

  area: (table, _caster, aim, shape) => (shape === "group" ? standing(table).filter(inMelee) : aim ? [aim] : []),
};

/** Why a target can't be reached with a weapon, or (null) with a spell. */
export function obstacleTo(
  table: Table,
  attacker: Creature,
  target: Creature,
  weapon: Weapon | null,
  thrown = false,
): Text | null {
  const melee = weapon && !isMissile(weapon, thrown) ? weapon : null;
  return (
    table.combat &&
    table.rules.field.obstacle(table, attacker, target, melee, weapon !== null && is(weapon, "longRange"))
  );
}

export function requireReach(
  table: Table,
  attacker: Creature,
  target: Creature,
  weapon: Weapon | null,
  thrown = false,
): void {
  const obstacle = obstacleTo(table, attacker, target, weapon, thrown);
  if (obstacle) table.require(false, obstacle.key, obstacle.data);
}

export function place(table: Table, change: { who: string; position: Position; announce?: boolean }): void {
  const creature = table.creature(change.who);
  creature.fight.position = change.position;
  if (table.combat) creature.fight.combat = table.combat.id;
  if (change.announce) table.report(creature, text(`Position.${change.position}`));
}

/** A melee attack draws both sides into the melee. Any other only gives away a hiding place. */
export function engage(play: Play, attacker: Creature, drawnIn?: Creature): void {
  if (drawnIn && play.table.combat) play.rules.field.closeIn(play, attacker, drawnIn);
  if (attacker.fight.position === "concealed") play.cause({ kind: "place", who: attacker.id, position: "range" });
}

/** Spends the move. Someone prone uses it to stand. */
export function move(play: Play, { to }: { to: "melee" | "range" }): void {
  const { creature, table } = play;
  requireAble(table, creature);
  const prone = has(creature, "prone");
  if (!prone && !(table.combat && play.rules.field.hasMelee)) refuse("Refuse.NoCombat");
  play.headline(text(prone ? "Action.StandUp" : "Action.Move"));
  takeAction(play, creature, "move");
  play.pay(
    prone
      ? { kind: "cure", who: creature.id, conditions: ["prone"] }
      : { kind: "place", who: creature.id, position: to, announce: true },
  );
}

export async function escape(play: Play, creature: Creature): Promise<void> {
  takeAction(play, creature);
  const away = !play.rules.field.isEngaged(play.table, creature) || (await passes(play, creature, "dex", "save"));
  if (away) play.cause({ kind: "afflict", who: creature.id, effect: bareCondition("fled", "fightEnd") });
  else play.note(creature, text("Row.Cornered"));
}

export async function flee(play: Play): Promise<void> {
  if (!play.table.combat) refuse("Refuse.NoCombat");
  requireAble(play.table, play.creature);
  play.headline(text("Action.Flee"));
  await escape(play, play.creature);
}
