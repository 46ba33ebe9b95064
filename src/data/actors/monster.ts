import { perform, type PerformOptions } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { armourTerms } from "../../rules/creatures/modifiers";
import { MONSTER_HIT_DIE, NO_ABILITIES } from "../../rules/creatures/monsters";
import type { Monster } from "../../rules/creatures/types";
import { sum } from "../../rules/dice/terms";
import { ActorModel } from "./actor-model";

export class MonsterData extends ActorModel<"monster"> {
  static override readonly documentType = "monster";

  /** AC after Foundry's active effects but before the rules' own modifiers. */
  declare baseAc: number | undefined;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.baseAc = this.ac;
    this.ac = sum(armourTerms(this.snapshot()));
  }

  /** Plays its turn, by its pattern or else by ordinary tactics. */
  act(options?: PerformOptions): Performed {
    return perform({ action: "auto", actor: this.actor.uuid }, options);
  }

  snapshot(): Monster {
    const carrier = this.carrier();
    return {
      ...carrier,
      items: carrier.items.filter(({ id }) => !this.putAway.includes(id)),
      ...this.state("monster"),
      side: "foe",
      level: Math.floor(this.hitDice),
      hitDie: MONSTER_HIT_DIE,
      abilities: NO_ABILITIES,
      ac: this.baseAc ?? this.ac,
      mana: { value: 0, max: 0, temp: 0 },
    };
  }
}
