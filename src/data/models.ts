import { MonsterData } from "./actors/monster";
import { PartyData } from "./actors/party";
import { CharacterData, RetainerData } from "./actors/people";
import { ChestData, EncounterData, NpcData, PlaceData, QuestData } from "./actors/prepared";
import { SummonData } from "./actors/summon";
import { TownData } from "./actors/town";
import { CardData, WelcomeData } from "./card";
import {
  ArmourData,
  ClassData,
  ConsumableData,
  CrystalData,
  FeatureData,
  FocusData,
  GearData,
  NexusData,
  WeaponData,
} from "./items/models";

export const ACTOR_MODELS = {
  character: CharacterData,
  retainer: RetainerData,
  monster: MonsterData,
  town: TownData,
  summon: SummonData,
  party: PartyData,
  encounter: EncounterData,
  chest: ChestData,
  npc: NpcData,
  place: PlaceData,
  quest: QuestData,
};

export const ITEM_MODELS = {
  class: ClassData,
  feature: FeatureData,
  weapon: WeaponData,
  crystal: CrystalData,
  nexus: NexusData,
  focus: FocusData,
  gear: GearData,
  armour: ArmourData,
  consumable: ConsumableData,
};

export const MESSAGE_MODELS = { action: CardData, welcome: WelcomeData };
