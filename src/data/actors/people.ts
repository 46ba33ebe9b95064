import { perform, type PerformOptions } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { partySnapshot } from "../../actions/records/party";
import { currentRules } from "../../actions/records/rules-in-force";
import { actorUuids, type Target } from "../../foundry/tokens";
import { chanceOf, skillTerms } from "../../rules/checks/skills";
import { CLASSLESS } from "../../rules/creatures/class-of";
import { armourTerms } from "../../rules/creatures/modifiers";
import type { Character, Creature } from "../../rules/creatures/types";
import { sum } from "../../rules/dice/terms";
import { withPerks } from "../../rules/rule-set";
import { valueAt } from "../../rules/schema/values";
import { SKILLS, type Skill } from "../../rules/vocabulary";
import type { ClassData } from "../items/models";
import { ActorModel } from "./actor-model";

abstract class PersonModel extends ActorModel<"character"> {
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
    // The stored maximum has the stored CON in it.
    const conGained = this.abilities.con - Number(valueAt(this._source, "abilities.con"));
    if (this.hp.max) this.hp.max = Math.max(1, this.hp.max + conGained);
    const creature = withPerks(currentRules(), this.snapshot(), partySnapshot);
    this.baseAc = creature.ac;
    this.ac = sum(armourTerms(creature));
    Object.assign(this.mana, { max: Math.max(0, creature.mana.max + currentRules().magic.maxMana(creature)) });
    const chances = SKILLS.map((skill) => [skill, { chance: chanceOf(skillTerms(creature, skill)) }]);
    this.skills = Object.fromEntries(chances) as PersonModel["skills"];
  }

  defend(options?: PerformOptions): Performed {
    return perform({ action: "defend", actor: this.actor.uuid }, options);
  }

  study(monster: Target, options?: PerformOptions): Performed {
    return perform({ action: "study", actor: this.actor.uuid, to: actorUuids([monster])[0] ?? "" }, options);
  }

  steal(monster: Target, options?: PerformOptions): Performed {
    return perform({ action: "steal", actor: this.actor.uuid, to: actorUuids([monster])[0] ?? "" }, options);
  }

  giveGold(other: Target, amount: number, { force }: { force?: boolean } = {}): Performed {
    return perform({ action: "giveGold", actor: this.actor.uuid, to: actorUuids([other])[0] ?? "", amount }, { force });
  }

  snapshot(): Character {
    const retainer = this.actor.type === "retainer";
    return {
      ...this.carrier(),
      ...this.state("character"),
      hitDie: this.hitDie,
      mana: { ...(this.mana as Creature["mana"]) },
      type: retainer ? "retainer" : "character",
      side: "party",
      ac: this.baseAc ?? this.ac,
      magicDefense: retainer ? CLASSLESS.magicDefense : null,
      tags: [],
    };
  }
}

export class CharacterData extends PersonModel {
  static override readonly documentType = "character";

  hire(retainer: Actor.Implementation): Performed {
    return perform({ action: "hire", actor: this.actor.uuid, to: retainer.uuid });
  }
}

export class RetainerData extends PersonModel {
  static override readonly documentType = "retainer";

  rollLoyalty(): Performed {
    return perform({ action: "loyalty", actor: this.actor.uuid });
  }
}
