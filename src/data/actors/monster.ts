import { armourTerms } from "../../rules/creatures/modifiers";
import { MONSTER_HIT_DIE, NO_ABILITIES } from "../../rules/creatures/monsters";
import type { Monster } from "../../rules/creatures/types";
import { sum } from "../../rules/dice/terms";
import { ATTITUDES, DANGERS, SIZES, TAGS } from "../../rules/vocabulary";
import { bonus, choice, choices, decimal, flag, formula, group, whole, words } from "../fields";
import { ActorModel, creatureSchema } from "./actor-model";

const monsterSchema = () => ({
  hitDice: decimal(1, { max: 100 }),
  hitDiceModifier: bonus(),
  fixedHitPoints: flag(),
  ac: whole(10, { max: 50 }),
  magicDefense: whole(10, { max: 50 }),
  morale: whole(4, { max: 6 }),
  size: choice(SIZES, "Size", "medium"),
  appearing: formula("1"),
  danger: choice(["", ...DANGERS], "Danger"),
  loot: group({ coins: formula(), table: words(), chance: whole(0, { max: 6 }) }),
  attitude: choice(ATTITUDES, "Attitude", "hostile"),
  tags: choices(TAGS, "Tag"),
  paidAs: words(),
  ...creatureSchema(),
});

export class MonsterData extends ActorModel<ReturnType<typeof monsterSchema>> {
  static override defineSchema = monsterSchema;

  /** AC after Foundry's active effects but before the rules' own modifiers. */
  declare baseAc: number | undefined;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.baseAc = this.ac;
    this.ac = sum(armourTerms(this.snapshot()));
  }

  snapshot(): Monster {
    const { hp, defenses, tags, magicDefense, fight, morale, attitude, loot, slot, mounted, glides } = this;
    return {
      ...this.carrier(this.gold),
      ...structuredClone({ hp, defenses, tags, fight, morale, attitude, loot, slot, mounted, glides }),
      type: "monster",
      paidAs: this.paidAs,
      side: "foe",
      level: Math.floor(this.hitDice),
      hitDie: MONSTER_HIT_DIE,
      abilities: NO_ABILITIES,
      ac: this.baseAc ?? this.ac,
      magicDefense,
      mana: { value: 0, max: 0, temp: 0 },
    };
  }
}
