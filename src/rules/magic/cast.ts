import { checkTerms, D20, situational } from "../checks/checks";
import type { Creature } from "../creatures/types";
import type { Play } from "../engine/play";
import type { UseOptions } from "../items/use";
import { text } from "../text";
import { amountOf, heals, spellCheckTerms, spellDamage, spellHealing, type Power } from "./spell-numbers";

async function magicDefense(play: Play, target: Creature): Promise<number> {
  if (target.magicDefense !== null) return target.magicDefense;
  const terms = checkTerms(target, "wis", "save");
  return (await play.roll(target, { kind: "plain", label: text("Roll.MagicDefense"), dice: D20, terms })).total;
}

async function harm(
  play: Play,
  power: Power,
  formula: string,
  targets: Creature[],
  options: UseOptions,
): Promise<void> {
  const { creature: caster, rules } = play;
  const { damageType: type, half } = power.spell;
  const terms = [...spellCheckTerms(rules, caster, power), ...situational(options.modifier)];
  const check = await play.roll(caster, { kind: "spell", label: text("Roll.SpellCheck"), dice: D20, terms });
  const damage = spellDamage(rules, caster, power, formula);
  damage.terms.push(...situational(options.damageModifier));
  const { total } = await play.roll(caster, { kind: "damage", label: text(`Damage.${type}`), ...damage });
  const parts = [{ amount: Math.max(1, total), type, magical: true }];
  for (const target of targets) {
    const hit = check.total >= (await magicDefense(play, target));
    check.success = hit || check.success === true;
    if (hit || half)
      play.cause({ kind: "hurt", who: target.id, verdict: text(hit ? "Row.Hit" : "Row.Half"), parts, half: !hit });
    else play.note(target, text("Row.Miss"));
  }
}

async function help(play: Play, power: Power, target: Creature): Promise<void> {
  const caster = play.creature;
  if (heals(power)) {
    const { total } = await play.roll(caster, {
      kind: "plain",
      label: text("Roll.Healing"),
      ...spellHealing(caster, power, target),
    });
    play.cause({ kind: "heal", who: target.id, amount: Math.max(1, total) });
  }
  if (power.spell.restoreMana) {
    const { total } = await play.roll(caster, {
      kind: "plain",
      label: text("Pool.mana"),
      ...amountOf(power.spell.restoreMana, power),
    });
    play.cause({ kind: "gainMana", who: target.id, amount: Math.max(1, total) });
  }
}

export async function cast(play: Play, power: Power, options: UseOptions): Promise<void> {
  const { spell } = power;
  const targets = options.targets.map((id) => play.table.creature(id));
  if (spell.target === "foe") return harm(play, power, spell.damage, targets, options);
  for (const target of targets) {
    if (spell.undeadDamage && target.tags.includes("undead"))
      await harm(play, power, spell.undeadDamage, [target], options);
    else await help(play, power, target);
  }
}
