import { inMelee, requireReach } from "../combat/positions";
import { alliesOf, creaturesOn, foesOf } from "../combat/sides";
import { has, isOut } from "../creatures/conditions";
import { requireNewlyDead } from "../creatures/health";
import type { Creature } from "../creatures/types";
import { countDice } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { Spell } from "../items/types";
import type { UseOptions } from "../items/use";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import type { Condition } from "../vocabulary";
import { enchant, keepUp, type Casting } from "./enchantments";
import { harm } from "./harm";
import { amountOf, heals, isOffensive, shapeOf, spellHealing, takesMany, type Power } from "./spell-numbers";

/** Whom a spell falls on when nobody is named. */
export function defaultTargets(draft: Draft, caster: Creature, power: Power): Creature[] {
  const reachable = (creatures: Creature[]) =>
    creatures.filter(
      (other) => other.side === caster.side || (other.fight.position !== "concealed" && !has(other, "sheltered")),
    );
  switch (power.spell.target) {
    case "area":
      return reachable(draft.rules.field.area(draft, caster, undefined, shapeOf(power.spell)));
    case "foes":
      return reachable(foesOf(draft, caster));
    case "allies":
      return alliesOf(draft, caster).filter(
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
export function requireTargets(draft: Draft, caster: Creature, power: Power, targets: Creature[]): void {
  const { spell, name } = power;
  if (targets.length > 1 && !takesMany(spell)) refuse("Refuse.OneTarget", { item: name });
  for (const target of targets) {
    requireReach(draft, caster, target, null);
    if (spell.revive) requireNewlyDead(draft, target);
    else if (!isOffensive(spell) && targets.every((other) => has(other, "dead")))
      draft.require(false, "Refuse.BeyondHealing", { name: mention(target) });
    const onlyCures = spell.curesOne && !heals(power) && !takesMany(spell);
    if (onlyCures)
      draft.require(curable(spell, target).length > 0, "Refuse.NothingToCure", { name: mention(target), item: name });
  }
}

/** A chain runs on through the other enemies in its first target's melee. */
function chained(draft: Draft, caster: Creature, named: Creature[]): Creature[] {
  const [first] = named;
  if (!first || named.length > 1 || (draft.rules.field.hasMelee && !inMelee(first))) return named;
  return [
    first,
    ...draft.rules.field
      .area(draft, caster, first, "group")
      .filter((other) => other !== first && other.side !== caster.side),
  ];
}

async function help(context: ActionContext, casting: Casting, target: Creature): Promise<void> {
  const { caster, power, options } = casting;
  const { spell } = power;
  const who = target.id;
  if (heals(power)) {
    const healing = spellHealing(caster, power, target);
    const { total } =
      target.type === "summon"
        ? { total: 0 }
        : await context.roll(caster, { kind: "plain", label: text("Roll.Healing"), ...healing });
    context.onConfirm({
      kind: "heal",
      who,
      amount: Math.max(1, total),
      dice: countDice(healing.dice),
      revives: spell.revive,
    });
  }
  if (spell.restoreMana) {
    const { total } = await context.roll(caster, {
      kind: "plain",
      label: text("Pool.mana"),
      ...amountOf(spell.restoreMana, power),
    });
    context.onConfirm({ kind: "gainMana", who, amount: Math.max(1, total) });
  }
  const ailments = curable(spell, target);
  const chosen = [ailments.find((condition) => condition === options.condition) ?? ailments[0] ?? []].flat();
  if (ailments.length) context.onConfirm({ kind: "cure", who, conditions: spell.curesOne ? chosen : ailments });
  enchant(context, casting, target);
}

export async function cast(context: ActionContext, caster: Creature, power: Power, options: UseOptions): Promise<void> {
  const { spell } = power;
  const casting: Casting = { caster, power, options, bearers: [] };
  const targets = creaturesOn(context.draft, options.targets);
  if (spell.sustain && targets.length) context.onConfirm({ kind: "stopSustaining", who: caster.id });
  if (isOffensive(spell))
    await harm(context, casting, spell.chain ? chained(context.draft, caster, targets) : targets, spell.damage);
  else {
    const undead = targets.filter(({ tags }) => spell.undeadDamage !== "" && tags.includes("undead"));
    if (undead.length) await harm(context, casting, undead, spell.undeadDamage);
    for (const target of targets) if (!undead.includes(target)) await help(context, casting, target);
  }
  keepUp(context, casting);
}
