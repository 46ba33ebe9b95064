import { perform } from "../../actions/pipeline/perform";
import type { Performed } from "../../actions/pipeline/posting";
import { t, warn } from "../../foundry/i18n";
import type { Armour, Consumable, Crystal, Focus, Gear, Weapon } from "../../rules/items/types";
import {
  ABILITIES,
  ARMOUR_PLACES,
  ARMOUR_WEIGHTS,
  DAMAGE_TYPES,
  EDGES,
  SCHOOLS,
  SHAPES,
  SKILLS,
  SPELL_FORMS,
  SUPPLIES,
  TEMPERS,
  WEAPON_PROPERTIES,
  WEAPON_TRAITS,
} from "../../rules/vocabulary";
import { bonus, choice, choices, flag, formula, group, whole, words } from "../fields";
import { ItemModel } from "./item-model";
import { goodsSchema, INFLICTED, spellField } from "./shared";

/** An item that crystals can be set in. The GM may do it anywhere. */
abstract class HolderModel<Schema extends foundry.data.fields.DataSchema> extends ItemModel<Schema> {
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

const weaponSchema = () => ({
  damage: formula("1d6"),
  damageType: choice(DAMAGE_TYPES, "Damage"),
  attackBonus: bonus(),
  plus: whole(0, { max: 10 }),
  strikes: whole(1, { min: 1, max: 20 }),
  routine: whole(1, { max: 9 }),
  extend: whole(0, { max: 10 }),
  sweep: choice(["", ...SHAPES], "Shape"),
  family: words(),
  keen: whole(0, { max: 19 }),
  crew: whole(0, { max: 100 }),
  defense: whole(0, { max: 100 }),
  penetrates: choice(["", ...EDGES], "Damage"),
  edges: choices(EDGES, "Damage"),
  traits: choices(WEAPON_TRAITS, "Trait"),
  improvised: formula(),
  rising: whole(0, { max: 20 }),
  charge: whole(0, { max: 20 }),
  jammed: flag(),
  thrown: whole(),
  rider: group({
    damage: formula(),
    damageType: choice(DAMAGE_TYPES, "Damage", "fire"),
    condition: choice(["", ...INFLICTED], "Condition"),
    save: choice(["", ...ABILITIES], "Ability"),
    rounds: whole(0, { max: 100 }),
  }),
  unreliable: whole(0, { max: 19 }),
  unbalanced: whole(0, { max: 19 }),
  properties: choices(WEAPON_PROPERTIES, "Property"),
  toolFor: choices(SKILLS, "Skill"),
  ...goodsSchema(true),
});

export class WeaponData extends HolderModel<ReturnType<typeof weaponSchema>> {
  static override defineSchema = weaponSchema;

  snapshot(): Weapon {
    return this.fields("weapon");
  }
}

const focusSchema = () => ({
  slots: whole(1, { max: 12 }),
  boost: group({ element: choice(["", ...DAMAGE_TYPES], "Damage"), spellDamage: bonus(), spellCheck: bonus() }),
  ...goodsSchema(true),
});

export class FocusData extends HolderModel<ReturnType<typeof focusSchema>> {
  static override defineSchema = focusSchema;

  snapshot(): Focus {
    return this.fields("focus");
  }
}

const crystalSchema = () => ({
  school: choice(SCHOOLS, "School"),
  mana: whole(1, { max: 20 }),
  rolledCost: whole(0, { max: 20 }),
  xpCost: whole(),
  temper: choice(["", ...TEMPERS], "Temper"),
  form: choice(["", ...SPELL_FORMS], "Form"),
  spell: spellField("foe"),
  holder: words(),
  ...goodsSchema(false),
});

export class CrystalData extends ItemModel<ReturnType<typeof crystalSchema>> {
  static override defineSchema = crystalSchema;

  snapshot(): Crystal {
    return this.fields("crystal");
  }
}

const supplySchema = () => ({
  supply: choice(["", ...SUPPLIES], "Supply"),
  portions: whole(1, { min: 1, max: 100 }),
  keeps: whole(),
  age: whole(),
});

const gearSchema = () => ({
  ...supplySchema(),
  teaches: words(),
  toolFor: choices(SKILLS, "Skill"),
  ...goodsSchema(true),
});

export class GearData extends ItemModel<ReturnType<typeof gearSchema>> {
  static override defineSchema = gearSchema;

  snapshot(): Gear {
    return this.fields("gear");
  }
}

const consumableSchema = () => ({
  spell: spellField("ally"),
  reusable: flag(),
  ...supplySchema(),
  ...goodsSchema(true),
});

export class ConsumableData extends ItemModel<ReturnType<typeof consumableSchema>> {
  static override defineSchema = consumableSchema;

  snapshot(): Consumable {
    return this.fields("consumable");
  }
}

const armourSchema = () => ({
  defense: whole(2, { max: 100 }),
  covers: choice(ARMOUR_PLACES, "Armour"),
  heft: choice(ARMOUR_WEIGHTS, "Armour"),
  cumber: whole(0, { max: 8 }),
  worn: flag(true),
  ...goodsSchema(true),
});

export class ArmourData extends ItemModel<ReturnType<typeof armourSchema>> {
  static override defineSchema = armourSchema;

  snapshot(): Armour {
    return this.fields("armour");
  }
}
