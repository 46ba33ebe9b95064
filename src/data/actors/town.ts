import { perform } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import type { Recruit, Town } from "../../rules/creatures/types";
import { group, jsonList, list, prose, stockDice, whole, words } from "../fields";
import { ActorModel } from "./actor-model";

const townSchema = () => ({
  uncommonDice: stockDice("1d6"),
  rareDice: stockDice(),
  recruitDice: stockDice("1d3"),
  bulkLimit: whole(6, { min: 1 }),
  tables: group({ common: words("common-goods"), uncommon: words("uncommon-goods"), rare: words("rare-goods") }),
  specials: list(group({ item: words(), dice: stockDice("1d6") })),
  soldOut: list(words()),
  recruits: jsonList<Recruit>(),
  description: prose(),
  notes: prose(),
  identifier: words(),
});

export class TownData extends ActorModel<ReturnType<typeof townSchema>> {
  static override defineSchema = townSchema;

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
    const { uncommonDice, rareDice, recruitDice, bulkLimit, tables, specials, soldOut, recruits } = this;
    return {
      ...this.carrier(0),
      ...structuredClone({ uncommonDice, rareDice, recruitDice, bulkLimit, tables, specials, soldOut, recruits }),
      type: "town",
    };
  }
}
