import { perform } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { partySnapshot } from "../../actions/world/party";
import { currentRules } from "../../actions/world/rules-in-force";
import { actorUuids, type Target } from "../../foundry/tokens";
import { chanceOf, skillTerms } from "../../rules/checks/skills";
import { CLASSLESS } from "../../rules/creatures/classes";
import { armourTerms } from "../../rules/creatures/modifiers";
import type { Character, Creature } from "../../rules/creatures/types";
import { sum } from "../../rules/dice/terms";
import { withPerks } from "../../rules/rule-set";
import { MAX_ABILITY, MAX_LEVEL, SKILLS, type Skill } from "../../rules/vocabulary";
import { ROLES } from "../../variants/teamwork/vocabulary";
import { bonus, choice, decimal, flag, group, optionalWhole, whole, words } from "../fields";
import type { ClassData } from "../items/traits";
import { ActorModel, creatureSchema } from "./actor-model";

const ability = () => whole(0, { min: -MAX_ABILITY, max: MAX_ABILITY });

/** Characters and retainers have the same fields, so that a promotion loses nothing. */
const personSchema = (firstLevel: number, upkeep: number) => ({
  level: whole(firstLevel, { min: firstLevel, max: MAX_LEVEL }),
  xp: whole(),
  abilities: group({ str: ability(), dex: ability(), con: ability(), int: ability(), wis: ability(), cha: ability() }),
  mana: group({ value: whole(), temp: whole() }),
  spentUnder: group({ crystals: whole(), homunculiths: whole(), fudgeMagic: whole() }),
  bonuses: group({ ac: bonus(), mana: bonus() }),
  benched: flag(),
  busy: flag(),
  employer: words(),
  loyalty: optionalWhole({ max: 6 }),
  upkeep: decimal(upkeep),
  role: choice(["", ...ROLES], "Team.Role"),
  signature: words(),
  magicPoints: whole(),
  tally: whole(),
  prayedOn: whole(),
  unshaken: whole(),
  pastZero: whole(),
  ...creatureSchema(),
});

abstract class PersonModel extends ActorModel<ReturnType<typeof personSchema>> {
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
    const creature = withPerks(currentRules(), this.snapshot(), partySnapshot);
    this.baseAc = creature.ac;
    this.ac = sum(armourTerms(creature));
    Object.assign(this.mana, { max: Math.max(0, creature.mana.max + currentRules().magic.maxMana(creature)) });
    const chances = SKILLS.map((skill) => [skill, { chance: chanceOf(skillTerms(creature, skill)) }]);
    this.skills = Object.fromEntries(chances) as PersonModel["skills"];
  }

  giveGold(other: Target, amount: number, { force }: { force?: boolean } = {}): Performed {
    return perform({ action: "giveGold", actor: this.actor.uuid, to: actorUuids([other])[0] ?? "", amount }, { force });
  }

  snapshot(): Character {
    const { level, hitDie, abilities, hp, defenses, fight, xp, busy, employer, loyalty, upkeep } = this;
    const { signature, magicPoints, role, slot, mounted, glides, tally, prayedOn, unshaken, pastZero } = this;
    const retainer = this.actor.type === "retainer";
    return {
      ...this.carrier(this.gold),
      ...structuredClone({
        abilities,
        hp,
        defenses,
        fight,
        spentUnder: this.spentUnder,
        mana: this.mana as Creature["mana"],
      }),
      ...{ level, hitDie, xp, busy, employer, loyalty, upkeep },
      ...{ signature, magicPoints, role, slot, mounted, glides, tally, prayedOn, unshaken, pastZero },
      type: retainer ? "retainer" : "character",
      side: "party",
      ac: this.baseAc ?? this.ac,
      magicDefense: retainer ? CLASSLESS.magicDefense : null,
      tags: [],
    };
  }
}

export class CharacterData extends PersonModel {
  static override defineSchema = () => personSchema(1, 0);

  hire(retainer: Actor.Implementation): Performed {
    return perform({ action: "hire", actor: this.actor.uuid, to: retainer.uuid });
  }
}

export class RetainerData extends PersonModel {
  static override defineSchema = () => personSchema(0, 1);

  rollLoyalty(): Performed {
    return perform({ action: "loyalty", actor: this.actor.uuid });
  }
}
