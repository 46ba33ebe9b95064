import { perform, type PerformOptions } from "../actions/pipeline/perform";
import type { Performed } from "../actions/pipeline/posting";
import { slugOf } from "../data/items/item-model";
import { t, warn } from "../foundry/i18n";
import { iconPath, PARTY_UUID, patch } from "../foundry/system";
import { actorUuids, userTargets, type Target } from "../foundry/tokens";
import type { Effect } from "../rules/effects/kind";
import { isHarmful, kindOf } from "../rules/effects/registry";
import type { UseOptions } from "../rules/items/use";
import { worthOf } from "../rules/items/worth";
import { valueAt } from "../rules/schema/values";
import { isOneOf, type SpellTarget } from "../rules/vocabulary";
import type { Forcible } from "./actor";

export type ItemUse = Omit<UseOptions, "targets"> & Forcible & { targets?: Target[] };

export class GameItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork({ type = "" }: { type?: string } = {}): Item.GetDefaultArtworkReturn {
    return { img: iconPath(`type:${type}`) };
  }

  isOfType<T extends Item.SubType>(type: T): this is GameItem<T> {
    return (this.type as string) === type;
  }

  /** Its owner's numbers, and its own under `@item`. */
  override getRollData(): Record<string, unknown> {
    return { ...this.actor?.getRollData(), item: { ...super.getRollData() } };
  } /** It names a page, and has no other use. */
  get playsPage(): boolean {
    return isOneOf(["gear", "focus", "armour"], this.type) && Boolean(valueAt(this.system, "page.uuid"));
  }

  /** Attacks with it, casts it, consumes it or plays its page. */
  use({ targets = userTargets(), force, ...options }: ItemUse = {}, how: PerformOptions = {}): Performed {
    const { actor } = this;
    if (!actor) {
      warn(t("Refuse.NoOwner", { item: this.name }));
      return Promise.resolve(null);
    }
    if (this.playsPage)
      return perform({ action: "playItemPage", actor: PARTY_UUID, holder: actor.uuid, item: this.id ?? "" });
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

  /** A crystal's price and rarity follow its cost until someone sets them. */
  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const effects = valueAt(changed, "system.effects") as Effect[] | undefined;
    const target = valueAt(changed, "system.target") === undefined && this.#targetFor(effects);
    if (target) Object.assign(changed.system ?? {}, { target });
    const mana = Number(valueAt(changed, "system.mana"));
    if (!this.isOfType("crystal") || !Number.isInteger(mana)) return undefined;
    const before = worthOf(this.system.mana);
    const after = worthOf(mana);
    for (const field of ["price", "rarity"] as const) {
      if (this.system[field] === before[field] && valueAt(changed.system, field) === undefined)
        Object.assign(changed.system ?? {}, { [field]: after[field] });
    }
    return undefined;
  }

  /** The first effect that an item is given decides whether it is for a friend or a foe. */
  #targetFor(effects: Effect[] = [], before = valueAt(this.system, "effects") as Effect[]): SpellTarget | undefined {
    const isUndecided = isOneOf(["ally", "foe"], valueAt(this.system, "target")) && !before.length;
    if (!isUndecided || !effects.length) return undefined;
    return effects.some((effect) => isHarmful({ ...kindOf(effect).make({}), ...effect })) ? "foe" : "ally";
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.system.identifier) this.updateSource(patch({ "system.identifier": slugOf(this.name) }));
    if (this.isOfType("crystal") && !foundry.utils.hasProperty(data, "system.price"))
      this.updateSource({ system: worthOf(this.system.mana) });
    const given = (path: string): boolean => foundry.utils.hasProperty(data, `system.${path}`);
    const target = this.isOfType("consumable") && !given("target") && this.#targetFor(this.system.effects, []);
    if (target) this.updateSource(patch({ "system.target": target }));
    // A weapon that is made on a monster is part of its body, until the GM says otherwise.
    if (this.isOfType("weapon") && this.actor?.type === "monster" && !given("properties") && !given("price"))
      this.updateSource(patch({ system: { properties: ["natural"], price: 0, encumbers: false } }));
    // A new item goes at the end of its owner's list, so the weapon in hand stays first.
    const sorts =
      this.actor?.items.filter(({ system }) => system.identifier !== "unarmed").map(({ sort }) => sort) ?? [];
    if (!this.sort && sorts.length) this.updateSource({ sort: Math.max(...sorts) + 1 });
    return undefined;
  }
}
