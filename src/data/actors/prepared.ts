import { perform, type PerformOptions } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { foesAtHome, roadsAtHome } from "../../actions/world/links";
import { PUBLIC } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import { actorUuids, type Target } from "../../foundry/tokens";
import type { Chest, Encounter, Npc, Outland, Quest } from "../../rules/creatures/types";
import { ActorModel } from "./actor-model";

export class EncounterData extends ActorModel<"encounter"> {
  static override readonly documentType = "encounter";

  snapshot(): Encounter {
    return { ...this.carrier(), ...this.state("encounter"), foes: foesAtHome(this.foes) };
  }

  /** Resolves to its Combat, ready to begin. While that lasts, it is always the same one. */
  async start(options?: PerformOptions): Promise<Combat.Implementation | null> {
    return (await import("../../actions/pipeline/fights")).gatherFight(
      { encounters: [this.actor.uuid], waits: true },
      options,
    );
  }
}

export class ChestData extends ActorModel<"chest"> {
  static override readonly documentType = "chest";

  snapshot(): Chest {
    return { ...this.carrier(), ...this.state("chest") };
  }

  /** `by` is who lifts the lid, and so whom a trap catches. */
  async open({ by, ...options }: PerformOptions & { by?: Target } = {}): Performed {
    const to = await (await import("../../actions/pipeline/import-requests")).inWorld(this.actor.uuid);
    return perform(
      { action: "openChest", actor: PARTY_UUID, to, by: by && actorUuids([by])[0] },
      { audience: PUBLIC, ...options },
    );
  }
}

export class NpcData extends ActorModel<"npc"> {
  static override readonly documentType = "npc";

  snapshot(): Npc {
    return { ...this.carrier(), ...this.state("npc") };
  }

  say(words: string, { choices = [] }: { choices?: string[] } = {}): Performed {
    const { name, img } = this.actor;
    return perform(
      { action: "speak", actor: PARTY_UUID, name, img: this.sprite || (img ?? ""), words, choices },
      { audience: PUBLIC },
    );
  }
}

export class PlaceData extends ActorModel<"place"> {
  static override readonly documentType = "place";

  snapshot(): Outland {
    return { ...this.carrier(), ...this.state("place"), roads: roadsAtHome(this.roads) };
  }
}

export class QuestData extends ActorModel<"quest"> {
  static override readonly documentType = "quest";

  snapshot(): Quest {
    return { ...this.carrier(), ...this.state("quest") };
  }
}
