import { D20, situational } from "../checks/checks";
import { armourTerms } from "../creatures/modifiers";
import { sum } from "../dice/terms";
import type { Play } from "../engine/play";
import type { Weapon } from "../items/types";
import type { UseOptions } from "../items/use";
import { text } from "../text";
import { attackTerms, is, isLethal, isMissile, weaponDamage } from "./weapon-numbers";

export function wield(play: Play, weapon: Weapon, options: UseOptions): void {
  play.table.require(!options.thrown || is(weapon, "throwable"), "Refuse.NotThrowable", { item: weapon.name });
  if (options.targets.length > 1) play.table.require(false, "Refuse.OneTarget", { item: weapon.name });
}

export async function attack(play: Play, weapon: Weapon, options: UseOptions): Promise<void> {
  const attacker = play.creature;
  const [target] = options.targets.map((id) => play.table.creature(id));
  const missile = isMissile(weapon, options.thrown);
  const damage = weaponDamage(attacker, weapon, missile);
  const damageTerms = [...damage.terms, ...situational(options.damageModifier)];
  const terms = [...attackTerms(attacker, weapon, missile), ...situational(options.modifier)];
  const rolled = await play.roll(attacker, { kind: "attack", label: text("Roll.Attack"), dice: D20, terms });
  if (target) rolled.success = rolled.total >= sum(armourTerms(target));
  if (target && !rolled.success) {
    play.note(target, text("Row.Miss"));
    return;
  }
  const type = weapon.damageType;
  const { total } = await play.roll(attacker, {
    kind: "damage",
    label: text(`Damage.${type}`),
    dice: damage.dice,
    terms: damageTerms,
  });
  if (!target) return;
  const parts = [{ amount: Math.max(1, total), type, magical: is(weapon, "magical") }];
  play.cause({ kind: "hurt", who: target.id, verdict: text("Row.Hit"), parts, nonLethal: !isLethal(attacker, weapon) });
}
