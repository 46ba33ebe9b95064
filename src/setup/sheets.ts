import { CharacterSheet } from "../apps/character/sheet";
import { GameItemSheet } from "../apps/item/sheet";
import { MonsterSheet } from "../apps/monster/sheet";
import { PartySheet } from "../apps/party/sheet";
import { PreparedSheet } from "../apps/prepared/sheet";
import { SummonSheet } from "../apps/summon/sheet";
import { TownSheet } from "../apps/town/sheet";
import { langKey } from "../foundry/i18n";
import { SYSTEM_ID } from "../foundry/system";
import { PREPARED } from "../rules/schema/prepared-types";

const ACTOR_SHEETS = {
  character: CharacterSheet,
  retainer: CharacterSheet,
  monster: MonsterSheet,
  town: TownSheet,
  summon: SummonSheet,
  party: PartySheet,
  ...Object.fromEntries(PREPARED.map((type) => [type, PreparedSheet])),
};

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: langKey("Sheet.Label") };
  for (const [type, sheet] of Object.entries(ACTOR_SHEETS)) {
    DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, sheet, { ...options, types: [type] });
  }
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, GameItemSheet, options);
}
