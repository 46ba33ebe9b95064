import { explain } from "../../../actions/cards/lines";
import { say } from "../../../actions/cards/wording";
import { t } from "../../../foundry/i18n";
import { attackTerms, isLethal, strikesOf, weaponDamage } from "../../../rules/combat/weapon-numbers";
import { isMissile } from "../../../rules/combat/weapon-traits";
import type { Creature } from "../../../rules/creatures/types";
import { formatFormula } from "../../../rules/dice/formula";
import type { Amount } from "../../../rules/dice/scaling";
import { signed, sum, type Term } from "../../../rules/dice/terms";
import { absorbs, isOffensive } from "../../../rules/effects/traits";
import type { Aimed, Power, Weapon } from "../../../rules/items/types";
import { effectAmount, spellCheckTerms } from "../../../rules/magic/spell-numbers";
import { asRefused } from "../../../rules/refusal";
import type { Rules } from "../../../rules/rule-set";
import { chips, type Chip } from "../kit/widgets";
import { effectChips } from "./effect-chips";

const bonusChip = (key: string, terms: Term[]): Chip => ({
  text: t(key, { bonus: signed(sum(terms)) }),
  tip: explain(terms),
});

function amountChip({ dice, terms }: Amount, word: (dice: string) => string): Chip {
  return {
    text: word(formatFormula({ dice, flat: sum(terms) })),
    tip: terms.some(({ value }) => value) ? explain(terms) : undefined,
  };
}

function weaponChips(rules: Rules, wielder: Creature, weapon: Weapon): Chip[] {
  const missile = isMissile(weapon);
  const damage = weaponDamage(rules, wielder, weapon, missile);
  const type = weapon.damageType === "physical" ? "" : ` ${t(`Damage.${weapon.damageType}`)}`;
  return [
    ...chips(
      strikesOf(wielder, weapon) > 1 && t("Chip.Strikes", { count: strikesOf(wielder, weapon) }),
      rules.hasAdvantage(wielder, weapon, 0) && t("Chip.Advantage"),
    ),
    bonusChip("Chip.ToHit", attackTerms(rules, wielder, weapon, missile)),
    amountChip(damage, (dice) => (damage.capped ? t("Chip.Capped", { dice, weapon: weapon.damage }) : dice) + type),
    ...chips(!isLethal(wielder, weapon) && t("Chip.NonLethal")),
  ];
}

function checkChips(rules: Rules, caster: Creature, power: Power): Chip[] {
  const casting = power.type === "crystal" && !absorbs(power) && rules.magic.castingTerms(caster, power);
  const checks = isOffensive(power) && power.type !== "technique" && (!casting || power.chain);
  return [
    ...(casting ? [bonusChip("Fudge.Chip", casting)] : []),
    ...(checks ? [bonusChip("Chip.SpellCheck", spellCheckTerms(rules, caster, power))] : []),
  ];
}

/** What an item will roll in this creature's hands, or why it can't. */
export function actionChips(rules: Rules, creature: Creature, item: Aimed): Chip[] {
  try {
    return [
      ...(item.type === "weapon" ? weaponChips(rules, creature, item) : checkChips(rules, creature, item)),
      ...effectChips(item, creature, (...asked) => effectAmount(rules, creature, item, ...asked)),
    ];
  } catch (error) {
    return [{ text: say(asRefused(error).refused), tone: "hurt" }];
  }
}
