import { perform } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { ActorModel } from "../../data/actors/actor-model";
import { PUBLIC } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import type { Npc } from "../../rules/creatures/types";

export default class NpcData extends ActorModel<"npc"> {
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

declare module "../../data/models" {
  interface PreparedModels {
    npc: typeof NpcData;
  }
}
