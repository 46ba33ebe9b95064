import { perform } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { itemAt } from "../../foundry/documents";
import { actorUuids, userTargets, type Target } from "../../foundry/tokens";
import type { Summon } from "../../rules/creatures/types";
import type { Nexus } from "../../rules/items/types";
import { blankState } from "../../rules/schema";
import { entityOf } from "../../rules/summons/entity";
import { ActorModel } from "./actor-model";

/** About what a lost die was worth, so that a token's bar shows the loss. */
const LOST_DIE = 4;

export class SummonData extends ActorModel<"summon"> {
  static override readonly documentType = "summon";

  /** The UUID of the actor that carries its nexus. */
  get summoner(): string {
    return this.nexus.replace(/\.Item\.\w+$/, "");
  }

  // Getters, because the nexus may be prepared after this actor, or change without it.
  get hp(): { value: number; max: number } {
    const value = this.dice.reduce((total, face) => total + face, 0);
    return { value, max: value + LOST_DIE * this.#nexus().lost };
  }

  get ac(): number {
    return this.#nexus().entity.ac;
  }

  #nexus(): Nexus {
    const item = itemAt(this.nexus)?.system.snapshot();
    if (item?.type === "nexus") return item;
    const { name, img } = this.actor;
    return { ...blankState("nexus"), id: "", origin: "", make: 0, name, img: img ?? "" };
  }

  /** Rolls the action die, or with `command` spends the summoner's action to choose. */
  act({ targets = userTargets(), command }: { targets?: Target[]; command?: string } = {}): Performed {
    return perform({ action: "direct", actor: this.actor.uuid, targets: actorUuids(targets), command });
  }

  dismiss(): Performed {
    return perform({ action: "dismiss", actor: this.actor.uuid });
  }

  snapshot(): Summon {
    const side = itemAt(this.nexus)?.actor?.type === "monster" ? "foe" : "party";
    const { dice, fight } = this.state("summon");
    return {
      ...entityOf(this.#nexus(), this.actor.uuid, { id: this.summoner, side }),
      dice,
      fight,
      effects: this.carrier().effects,
    };
  }
}
