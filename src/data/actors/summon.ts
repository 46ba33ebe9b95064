import { perform } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { itemAt } from "../../foundry/documents";
import { actorUuids, userTargets, type Target } from "../../foundry/tokens";
import type { Summon } from "../../rules/creatures/types";
import type { Nexus } from "../../rules/items/types";
import { entityOf } from "../../rules/summons/entity";
import { list, prose, whole, words } from "../fields";
import { NexusData } from "../items/nexus";
import { ActorModel, fightField } from "./actor-model";

/** About what a lost die was worth, so that a token's bar shows the loss. */
const LOST_DIE = 4;

const summonSchema = () => ({
  dice: list(whole(1, { min: 1, max: 100 })),
  /** The UUID of its nexus, from which everything else about it comes. */
  nexus: words(),
  fight: fightField(),
  description: prose(),
  notes: prose(),
});

export class SummonData extends ActorModel<ReturnType<typeof summonSchema>> {
  static override defineSchema = summonSchema;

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
    return { ...(NexusData.cleanData({}) as unknown as Nexus), id: "", name, img: img ?? "" };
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
    const { dice, fight } = structuredClone({ dice: this.dice, fight: this.fight });
    return {
      ...entityOf(this.#nexus(), this.actor.uuid, { id: this.summoner, side }),
      dice,
      fight,
      effects: this.carrier(0).effects,
    };
  }
}
