import { langKey } from "./i18n";
import { SYSTEM_ID } from "./system";

/** The optional rule sets, which the rules window presents. */
export const RULE_SWITCHES = [
  "whiteMagicUsesWis",
  "signatureWeapons",
  "formations",
  "teamwork",
  "forge",
  "armourCounts",
  "shakingItOff",
  "takingTwenty",
  "stunts",
  "sundering",
  "livingSpells",
  "sharedXP",
  "crafting",
  "longCampaign",
] as const;

/** The world's on/off settings. All start off. */
const SWITCHES = ["confirmEffects", ...RULE_SWITCHES] as const;
export type Switch = (typeof SWITCHES)[number];

const MAGIC_RULES = ["crystals", "homunculiths", "fudgeMagic"] as const;

export const magicInForce = () => game.settings.get(SYSTEM_ID, "magicRules") as (typeof MAGIC_RULES)[number];

/** What the writer keeps in the world: the id of the tab that may write, and the plan being written. */
const RECORDS = ["writer", "journal"] as const;
type WriterRecord = (typeof RECORDS)[number];

export type Settings = Record<`jrpg-basic.${Switch | "battleScreen"}`, boolean> &
  Record<`jrpg-basic.${WriterRecord | "magicRules"}`, string> & { "jrpg-basic.dataFormat": number };

/** The data format of a world that no GM has joined yet. */
export const UNSTAMPED = -1;

/** Whether a switch is on, or these are the world's magic rules. */
export const isOn = (name: string): boolean =>
  SWITCHES.some((key) => key === name && game.settings.get(SYSTEM_ID, key)) ||
  game.settings.get(SYSTEM_ID, "magicRules") === name;

export const readRecord = (name: WriterRecord): string => game.settings.get(SYSTEM_ID, name);

export async function writeRecord(name: WriterRecord, value: string): Promise<void> {
  await game.settings.set(SYSTEM_ID, name, value);
}

export function registerSettings(onChange: () => void, onRecord: () => void): void {
  const shown = (name: string) =>
    ({
      name: langKey(`Setting.${name}.name`),
      hint: langKey(`Setting.${name}.hint`),
      scope: "world",
      config: name === "confirmEffects" || name === "battleScreen",
      onChange,
    }) as const;
  for (const name of SWITCHES)
    game.settings.register(SYSTEM_ID, name, { ...shown(name), type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "battleScreen", {
    ...shown("battleScreen"),
    scope: "client",
    type: Boolean,
    default: true,
    onChange: undefined,
  });
  const choices = Object.fromEntries(MAGIC_RULES.map((name) => [name, langKey(`Setting.${name}.name`)]));
  game.settings.register(SYSTEM_ID, "magicRules", {
    ...shown("magicRules"),
    type: String,
    choices,
    default: "crystals",
  });
  game.settings.register(SYSTEM_ID, "dataFormat", { scope: "world", config: false, type: Number, default: UNSTAMPED });
  for (const name of RECORDS)
    game.settings.register(SYSTEM_ID, name, {
      scope: "world",
      config: false,
      type: String,
      default: "",
      onChange: onRecord,
    });
}
