import { perform } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { roadsAtHome } from "../../actions/records/links";
import type { Town } from "../../rules/creatures/types";
import { ActorModel } from "./actor-model";

export class TownData extends ActorModel<"town"> {
  static override readonly documentType = "town";

  restock({ fresh = false } = {}): Performed {
    return perform({ action: "restock", actor: this.actor.uuid, fresh });
  }

  buy(item: Item.Implementation, buyer: Actor.Implementation, { quantity = 1 } = {}): Performed {
    return perform({ action: "buy", actor: buyer.uuid, to: this.actor.uuid, item: item.id ?? "", quantity });
  }

  sell(item: Item.Implementation, { quantity = 1 } = {}): Performed {
    return perform({
      action: "sell",
      actor: item.actor?.uuid ?? "",
      to: this.actor.uuid,
      item: item.id ?? "",
      quantity,
    });
  }

  snapshot(): Town {
    return { ...this.carrier(), ...this.state("town"), roads: roadsAtHome(this.roads) };
  }
}
