import { perform, type PerformOptions } from "../actions/perform";
import type { Performed } from "../actions/posting";
import { slugOf } from "../data/items/item-model";
import { t, warn } from "../foundry/i18n";
import { iconPath, patch } from "../foundry/system";
import { actorUuids, userTargets, type Target } from "../foundry/tokens";
import type { UseOptions } from "../rules/items/use";
import type { Forcible } from "./actor";

export type ItemUse = Omit<UseOptions, "targets"> & Forcible & { targets?: Target[] };

export class GameItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork({ type = "" }: { type?: string } = {}): Item.GetDefaultArtworkReturn {
    return { img: iconPath(`type:${type}`) };
  }

  isOfType<T extends Item.SubType>(type: T): this is GameItem<T> {
    return (this.type as string) === type;
  }

  /** Attacks with it, casts it or consumes it. */
  use({ targets = userTargets(), force, ...options }: ItemUse = {}, how: PerformOptions = {}): Performed {
    const { actor } = this;
    if (!actor) {
      warn(t("Refuse.NoOwner", { item: this.name }));
      return Promise.resolve(null);
    }
    // A monster's text could give away what it is.
    const description = actor.type === "monster" ? "" : this.system.description;
    const request = {
      ...options,
      action: "use",
      actor: actor.uuid,
      item: this.id ?? "",
      targets: actorUuids(targets),
    } as const;
    return perform(request, { force, description, ...how });
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.system.identifier) this.updateSource(patch({ "system.identifier": slugOf(this.name) }));
    // A new item goes at the end of its owner's list, so the weapon in hand stays first.
    const sorts =
      this.actor?.items.filter(({ system }) => system.identifier !== "unarmed").map(({ sort }) => sort) ?? [];
    if (!this.sort && sorts.length) this.updateSource({ sort: Math.max(...sorts) + 1 });
    return undefined;
  }
}
