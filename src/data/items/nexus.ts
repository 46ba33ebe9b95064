import type { Nexus } from "../../rules/items/types";
import { DEFAULT_FACES, MIN_ENTITY_DICE, NEXUS_PRICE } from "../../rules/summons/defaults";
import { ASPECTS, DAMAGE_TYPES, ENTITY_ACTIONS, RARITIES, SIZES, TAGS } from "../../rules/vocabulary";
import { choice, choices, decimal, flag, formula, group, list, whole, words } from "../fields";
import { ItemModel } from "./item-model";
import { goodsSchema, spellField } from "./shared";

const nexusSchema = () => ({
  aspect: choice(ASPECTS, "Damage"),
  lost: whole(0, { max: 40 }),
  specialName: words(),
  entity: group({
    monster: words(),
    hitDice: whole(MIN_ENTITY_DICE, { min: 1, max: 40 }),
    ac: whole(14, { max: 50 }),
    magicDefense: whole(10, { max: 50 }),
    size: choice(SIZES, "Size", "large"),
    tags: choices(TAGS, "Tag"),
    attacks: list(
      group({
        name: words(),
        damage: formula("1d8"),
        damageType: choice(DAMAGE_TYPES, "Damage"),
        strikes: whole(1, { min: 1, max: 20 }),
        ranged: flag(),
      }),
    ),
  }),
  special: spellField("foes"),
  faces: list(group({ action: choice(ENTITY_ACTIONS, "EntityAction") }), DEFAULT_FACES),
  holder: words(),
  ...goodsSchema(false),
  price: decimal(NEXUS_PRICE),
  rarity: choice(RARITIES, "Rarity", "rare"),
});

export class NexusData extends ItemModel<ReturnType<typeof nexusSchema>> {
  static override defineSchema = nexusSchema;

  snapshot(): Nexus {
    return this.fields("nexus");
  }
}
