import { MAX_QUANTITY } from "../../rules/items/inventory";
import type { Modifier } from "../../rules/items/types";
import { CONDITIONS, DAMAGE_TYPES, RARITIES, SPELL_TARGETS, STATS, TAGS, type Condition } from "../../rules/vocabulary";
import { bonus, choice, choices, decimal, flag, formula, group, list, prose, whole, words } from "../fields";

const without = (...left: Condition[]): Condition[] => CONDITIONS.filter((condition) => !left.includes(condition));
export const INFLICTED = without("dead", "unconscious", "surprised", "recovering", "fled", "surrendered", "sheltered");
const AILMENTS = INFLICTED.filter((condition) => condition !== "lit");

export const modifiers = () =>
  list<Modifier>(group({ stat: choice(STATS, "Stat"), value: bonus(), perLevel: bonus() }));

export const entrySchema = () => ({ description: prose(), identifier: words(), ruleSet: words() });

export const goodsSchema = (encumbers: boolean) => ({
  price: decimal(1),
  rarity: choice(RARITIES, "Rarity"),
  quantity: whole(1, { max: MAX_QUANTITY }),
  encumbers: flag(encumbers),
  resident: flag(),
  modifiers: modifiers(),
  aids: modifiers(),
  broken: flag(),
  hardness: whole(),
  durability: whole(),
  wear: whole(),
  complexity: whole(),
  recipe: words(),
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
    leech: formula(),
    enchant: formula(),
    burst: formula(),
    onlyTag: choice(["", ...TAGS], "Tag"),
    rounds: whole(0, { max: 100 }),
    sustain: flag(),
    chain: flag(),
    ice: flag(),
    revive: flag(),
    ward: flag(),
    barrier: flag(),
    absorb: flag(),
    interrupt: flag(),
    oncePerFight: flag(),
    line: flag(),
    slow: flag(),
    shadows: flag(),
    curesOne: flag(),
    cures: choices(AILMENTS, "Condition"),
    conditions: choices(INFLICTED, "Condition"),
    modifiers: modifiers(),
  });
