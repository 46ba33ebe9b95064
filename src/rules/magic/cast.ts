import { inMelee, requireReach } from "../combat/positions";
import { alliesOf, creaturesOn, foesOf } from "../combat/sides";
import { has, isOut } from "../creatures/conditions";
import { requireNewlyDead } from "../creatures/health";
import type { Creature } from "../creatures/types";
import { countDice } from "../dice/formula";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import type { Spell } from "../items/types";
import type { UseOptions } from "../items/use";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import type { Condition } from "../vocabulary";
import { enchant, keepUp, type Casting } from "./enchantments";
import { harm } from "./harm";
import { amountOf, heals, isOffensive, shapeOf, spellHealing, takesMany, type Power } from "./spell-numbers";

/** Whom a spell falls on when nobody is named. */
export function defaultTargets(table: Table, caster: Creature, power: Power): Creature[] {
  const reachable = (creatures: Creature[]) =>
    creatures.filter(
      (other) => other.side === caster.side || (other.fight.position !== "concealed" && !has(other, "sheltered")),
    );
  switch (power.spell.target) {
    case "area":
      return reachable(table.rules.field.area(table, caster, undefined, shapeOf(power.spell)));
    case "foes":
      return reachable(foesOf(table, caster));
    case "allies":
      return alliesOf(table, caster).filter(
        (ally) => !has(ally, "dead") && !has(ally, "fled") && !(ally.type === "summon" && isOut(ally)),
      );
    case "ally":
      return power.type === "consumable" ? [caster] : [];
    case "foe":
      return [];
    default:
      return [caster];
  }
}

export const curable = (spell: Spell, target: Creature): Condition[] =>
  spell.cures.filter((condition) => has(target, condition));

/** Refuses a spell that could not work on these targets, before anything is paid. */
export function requireTargets(table: Table, caster: Creature, power: Power, targets: Creature[]): void {
  const { spell, name } = power;
  if (targets.length > 1 && !takesMany(spell)) refuse("Refuse.OneTarget", { item: name });
  for (const target of targets) {
    requireReach(table, caster, target, null);
    if (spell.revive) requireNewlyDead(table, target);
    else if (!isOffensive(spell) && targets.every((other) => has(other, "dead")))
      table.require(false, "Refuse.BeyondHealing", { name: mention(target) });
    const onlyCures = spell.curesOne && !heals(power) && !takesMany(spell);
    if (onlyCures)
      table.require(curable(spell, target).length > 0, "Refuse.NothingToCure", { name: mention(target), item: name });
  }
}

/** A chain runs on through the other enemies in its first target's melee. */
function chained(table: Table, caster: Creature, named: Creature[]): Creature[] {
  const [first] = named;
  if (!first || named.length > 1 || (table.rules.field.hasMelee && !inMelee(first))) return named;
  return [
    first,
    ...table.rules.field
      .area(table, caster, first, "group")
      .filter((other) => other !== first && other.side !== caster.side),
  ];
}

async function help(play: Play, casting: Casting, target: Creature): Promise<void> {
  const { caster, power, options } = casting;
  const { spell } = power;
  const who = target.id;
  if (heals(power)) {
    const healing = spellHealing(caster, power, target);
    const { total } =
      target.type === "summon"
        ? { total: 0 }
        : await play.roll(caster, { kind: "plain", label: text("Roll.Healing"), ...healing });
    play.cause({ kind: "heal", who, amount: Math.max(1, total), dice: countDice(healing.dice), revives: spell.revive });
  }
  if (spell.restoreMana) {
    const { total } = await play.roll(caster, {
      kind: "plain",
      label: text("Pool.mana"),
      ...amountOf(spell.restoreMana, power),
    });
    play.cause({ kind: "gainMana", who, amount: Math.max(1, total) });
  }
  const ailments = curable(spell, target);
  const chosen = [ailments.find((condition) => condition === options.condition) ?? ailments[0] ?? []].flat();
  if (ailments.length) play.cause({ kind: "cure", who, conditions: spell.curesOne ? chosen : ailments });
  enchant(play, casting, target);
}

export async function cast(play: Play, caster: Creature, power: Power, options: UseOptions): Promise<void> {
  const { spell } = power;
  const casting: Casting = { caster, power, options, bearers: [] };
  const targets = creaturesOn(play.table, options.targets);
  if (spell.sustain && targets.length) play.cause({ kind: "stopSustaining", who: caster.id });
  if (isOffensive(spell))
    await harm(play, casting, spell.chain ? chained(play.table, caster, targets) : targets, spell.damage);
  else {
    const undead = targets.filter(({ tags }) => spell.undeadDamage !== "" && tags.includes("undead"));
    if (undead.length) await harm(play, casting, undead, spell.undeadDamage);
    for (const target of targets) if (!undead.includes(target)) await help(play, casting, target);
  }
  keepUp(play, casting);
}
