import { perform } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { isAvailable } from "../../actions/records/rules-in-force";
import { actorUuids, type Target } from "../../foundry/tokens";
import type { ActorState, Carrier } from "../../rules/creatures/types";
import type { ItemState } from "../../rules/items/types";
import { effectSnapshot } from "../effects";
import { Model } from "../model";

/** A spell in a form that the world's magic rules don't have is kept, out of sight. */
const isInPlay = (item: ItemState): boolean => item.type !== "crystal" || !item.form || isAvailable(item);

export abstract class ActorModel<Type extends ActorState["type"]> extends Model<Type> {
  /** The parent, typed here because naming it in the base class makes the typings circular. */
  get actor(): Actor.Implementation {
    return this.parent as Actor.Implementation;
  }

  /** Chooses the ally to intercept for, or nobody. */
  guard(ally: Target | null): Performed {
    return perform({ action: "guard", actor: this.actor.uuid, ally: actorUuids(ally ? [ally] : [])[0] ?? "" });
  }

  protected carrier(): Carrier {
    const { uuid, name, img, items, appliedEffects } = this.actor;
    return {
      id: uuid,
      name,
      img: img ?? "",
      hidden: false,
      gold: 0,
      items: items.contents
        .sort((a, b) => a.sort - b.sort)
        .map((item) => item.system.snapshot())
        .filter(isInPlay),
      effects: appliedEffects.map(effectSnapshot),
    };
  }

  /** The actor as the rules see it: a plain copy, which the caller may change. */
  abstract snapshot(): ActorState;
}
