import { CharacterData } from "./actors/character";
import { MonsterData } from "./actors/monster";
import { PartyData } from "./actors/party";
import { SummonData } from "./actors/summon";
import { CardData } from "./card";
import { ConsumableData, CrystalData, FocusData, GearData, WeaponData } from "./items/goods";
import { NexusData } from "./items/nexus";
import { ClassData, FeatureData } from "./items/traits";

export const ACTOR_MODELS = { character: CharacterData, monster: MonsterData, summon: SummonData, party: PartyData };

export const ITEM_MODELS = {
  class: ClassData,
  feature: FeatureData,
  weapon: WeaponData,
  crystal: CrystalData,
  nexus: NexusData,
  focus: FocusData,
  gear: GearData,
  consumable: ConsumableData,
};

export const MESSAGE_MODELS = { action: CardData };
