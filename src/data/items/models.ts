import { perform } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { t, warn } from "../../foundry/i18n";
import type { ItemType } from "../../rules/items/types";
import { ItemModel } from "./item-model";

/** An item that crystals can be set in. The GM may do it anywhere. */
abstract class HolderModel<Type extends ItemType> extends ItemModel<Type> {
  setCrystal(crystal: Item.Implementation): Performed {
    return this.#move(crystal, this.item.id ?? "");
  }

  removeCrystal(crystal: Item.Implementation): Performed {
    return this.#move(crystal, "");
  }

  #move(crystal: Item.Implementation, holder: string): Performed {
    const actor = this.item.actor?.uuid;
    if (actor && crystal.actor?.uuid === actor)
      return perform({ action: "socket", actor, item: crystal.id ?? "", holder }, { force: true });
    warn(t("Refuse.NotCarried", { item: crystal.name, holder: this.item.name }));
    return Promise.resolve(null);
  }
}

export class WeaponData extends HolderModel<"weapon"> {
  static override readonly documentType = "weapon";
}

export class FocusData extends HolderModel<"focus"> {
  static override readonly documentType = "focus";
}

export class CrystalData extends ItemModel<"crystal"> {
  static override readonly documentType = "crystal";
}

export class NexusData extends ItemModel<"nexus"> {
  static override readonly documentType = "nexus";
}

export class GearData extends ItemModel<"gear"> {
  static override readonly documentType = "gear";
}

export class ConsumableData extends ItemModel<"consumable"> {
  static override readonly documentType = "consumable";
}

export class ArmourData extends ItemModel<"armour"> {
  static override readonly documentType = "armour";
}

export class ClassData extends ItemModel<"class"> {
  static override readonly documentType = "class";
}

export class FeatureData extends ItemModel<"feature"> {
  static override readonly documentType = "feature";
}

export class TechniqueData extends ItemModel<"technique"> {
  static override readonly documentType = "technique";
}
