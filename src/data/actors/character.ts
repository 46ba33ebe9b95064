import { currentRules } from "../../actions/rules-in-force";
import { chanceOf, skillTerms } from "../../rules/checks/skills";
import { CLASSLESS } from "../../rules/creatures/classes";
import { armourTerms } from "../../rules/creatures/modifiers";
import type { Character, Creature } from "../../rules/creatures/types";
import { sum } from "../../rules/dice/terms";
import { MAX_LEVEL, SKILLS, type Skill } from "../../rules/vocabulary";
import { bonus, flag, group, whole, words } from "../fields";
import type { ClassData } from "../items/traits";
import { ActorModel, creatureSchema } from "./actor-model";

const ability = () => whole(0, { min: -10, max: 10 });

const characterSchema = () => ({
  level: whole(1, { min: 1, max: MAX_LEVEL }),
  xp: whole(),
  abilities: group({ str: ability(), dex: ability(), con: ability(), int: ability(), wis: ability(), cha: ability() }),
  mana: group({ value: whole(), temp: whole() }),
  bonuses: group({ ac: bonus(), mana: bonus() }),
  busy: flag(),
  signature: words(),
  magicPoints: whole(),
  ...creatureSchema(),
});

export class CharacterData extends ActorModel<ReturnType<typeof characterSchema>> {
  static override defineSchema = characterSchema;

  declare ac: number;
  declare hitDie: number;
  declare skills: Record<Skill, { chance: number }>;
  /** AC after Foundry's active effects but before the rules' own modifiers. */
  declare baseAc: number | undefined;

  // These are set before active effects apply, so that an effect can change them.
  override prepareBaseData(): void {
    super.prepareBaseData();
    const { ac, hitDie } =
      (this.actor.items.find(({ type }) => type === "class")?.system as ClassData | undefined) ?? CLASSLESS;
    this.baseAc = undefined;
    this.ac = ac + this.bonuses.ac;
    this.hitDie = hitDie;
    Object.assign(this.mana, { max: this.bonuses.mana });
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const creature = this.snapshot();
    this.baseAc = creature.ac;
    this.ac = sum(armourTerms(creature));
    Object.assign(this.mana, { max: Math.max(0, creature.mana.max + currentRules().magic.maxMana(creature)) });
    const chances = SKILLS.map((skill) => [skill, { chance: chanceOf(skillTerms(creature, skill)) }]);
    this.skills = Object.fromEntries(chances) as CharacterData["skills"];
  }

  snapshot(): Character {
    const { level, hitDie, abilities, hp, defenses, fight, xp, busy, signature, magicPoints } = this;
    return {
      ...this.keeper(this.gold),
      ...structuredClone({
        abilities,
        hp,
        defenses,
        fight,
        xp,
        busy,
        signature,
        magicPoints,
        mana: this.mana as Creature["mana"],
      }),
      type: "character",
      side: "party",
      level,
      hitDie,
      ac: this.baseAc ?? this.ac,
      magicDefense: null,
      tags: [],
    };
  }
}
