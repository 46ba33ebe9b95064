import { CharacterData } from "./actors/character";
import { MonsterData } from "./actors/monster";
import { PartyData } from "./actors/party";
import { CardData } from "./card";
import { ConsumableData, CrystalData, FocusData, GearData, WeaponData } from "./items/goods";
import { ClassData, FeatureData } from "./items/traits";

export const ACTOR_MODELS = { character: CharacterData, monster: MonsterData, party: PartyData };

export const ITEM_MODELS = {
  class: ClassData,
  feature: FeatureData,
  weapon: WeaponData,
  crystal: CrystalData,
  focus: FocusData,
  gear: GearData,
  consumable: ConsumableData,
};

export const MESSAGE_MODELS = { action: CardData };
