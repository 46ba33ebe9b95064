import type { Modifier } from "../../rules/items/types";
import { DAMAGE_TYPES, RARITIES, SPELL_TARGETS, STATS } from "../../rules/vocabulary";
import { bonus, choice, decimal, flag, formula, group, list, prose, whole, words } from "../fields";

export const MAX_QUANTITY = 9999;

export const modifiers = () =>
  list<Modifier>(group({ stat: choice(STATS, "Stat"), value: bonus(), perLevel: bonus() }));

export const entrySchema = () => ({ description: prose(), identifier: words() });

export const goodsSchema = (encumbers: boolean) => ({
  price: decimal(1),
  rarity: choice(RARITIES, "Rarity"),
  quantity: whole(1, { max: MAX_QUANTITY }),
  encumbers: flag(encumbers),
  modifiers: modifiers(),
  ...entrySchema(),
});

export const spellField = (target: (typeof SPELL_TARGETS)[number]) =>
  group({
    target: choice(SPELL_TARGETS, "Target", target),
    damage: formula(),
    damageType: choice(DAMAGE_TYPES, "Damage"),
    half: flag(),
    healing: formula(),
    healHitDice: whole(0, { max: 20 }),
    undeadDamage: formula(),
    restoreMana: formula(),
  });
