import { explain, say } from "../../actions/world/wording";
import { t } from "../../foundry/i18n";
import { attackTerms, isLethal, isMissile, strikesOf, weaponDamage } from "../../rules/combat/weapon-numbers";
import type { Creature } from "../../rules/creatures/types";
import { formatFormula } from "../../rules/dice/formula";
import { signed, sum, type Term } from "../../rules/dice/terms";
import type { Weapon } from "../../rules/items/types";
import type { Aimed } from "../../rules/items/use";
import {
  heals,
  isOffensive,
  spellCheckTerms,
  spellDamage,
  spellHealing,
  type Amount,
  type Power,
} from "../../rules/magic/spell-numbers";
import { asRefused } from "../../rules/refusal";
import type { Rules } from "../../rules/rule-set";
import type { Chip } from "../shared/kit/widgets";
import { chips, riderChips, spellTraits } from "./item-chips";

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
    ...riderChips(weapon),
  ];
}

function powerChips(rules: Rules, caster: Creature, power: Power): Chip[] {
  const { spell } = power;
  const result: Chip[] = [];
  const casting = power.type === "crystal" && !spell.absorb && rules.magic.castingTerms(caster, power);
  if (casting) result.push(bonusChip("Fudge.Chip", casting));
  if (isOffensive(spell) && (!casting || spell.chain))
    result.push(bonusChip("Chip.SpellCheck", spellCheckTerms(rules, caster, power)));
  if (spell.damage)
    result.push(
      amountChip(
        spellDamage(rules, caster, power, spell.damage),
        (dice) => `${dice} ${t(`Damage.${spell.damageType}`)}`,
      ),
    );
  if (heals(power)) {
    // The hit dice are the patient's, who isn't known yet.
    const { dice, terms } = spellHealing(caster, power, caster);
    const word = (rest: string): string =>
      spell.healHitDice
        ? [t("Chip.HitDice", { count: spell.healHitDice }), rest].filter((piece) => piece !== "0").join(" + ")
        : rest;
    result.push(
      amountChip({ dice: dice.slice(spell.healHitDice ? 1 : 0), terms }, (rest) =>
        t("Chip.Heals", { dice: word(rest) }),
      ),
    );
  }
  return [...result, ...spellTraits(spell)];
}

/** What an item will roll in this creature's hands, or why it can't. */
export function actionChips(rules: Rules, creature: Creature, item: Aimed): Chip[] {
  try {
    return item.type === "weapon" ? weaponChips(rules, creature, item) : powerChips(rules, creature, item);
  } catch (error) {
    return [{ text: say(asRefused(error).refused), tone: "hurt" }];
  }
}
