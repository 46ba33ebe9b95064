import { byPreparedType, type PreparedType } from "../rules/schema/prepared-types";
import { MonsterData } from "./actors/monster";
import { PartyData } from "./actors/party";
import { CharacterData, RetainerData } from "./actors/people";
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
  TechniqueData,
  WeaponData,
} from "./items/models";

/** Each `model.ts` in src/prepared adds itself to this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface PreparedModels {}

const PREPARED_MODELS = byPreparedType(
  import.meta.glob("../prepared/*/model.ts", { eager: true, import: "default" }),
) as Pick<PreparedModels, PreparedType>;

export const ACTOR_MODELS = {
  character: CharacterData,
  retainer: RetainerData,
  monster: MonsterData,
  town: TownData,
  summon: SummonData,
  party: PartyData,
  ...PREPARED_MODELS,
};

export const ITEM_MODELS = {
  class: ClassData,
  feature: FeatureData,
  technique: TechniqueData,
  weapon: WeaponData,
  crystal: CrystalData,
  nexus: NexusData,
  focus: FocusData,
  gear: GearData,
  armour: ArmourData,
  consumable: ConsumableData,
};

export const MESSAGE_MODELS = { action: CardData, welcome: WelcomeData };
