import { langKey } from "./i18n";
import { SYSTEM_ID } from "./system";

/** The world's on/off settings. All start off. */
const SWITCHES = ["confirmEffects", "whiteMagicUsesWis"] as const;
export type Switch = (typeof SWITCHES)[number];

/** What the writer keeps in the world: the id of the tab that may write, and the plan being written. */
const RECORDS = ["writer", "journal"] as const;
type WriterRecord = (typeof RECORDS)[number];

export type Settings = Record<`jrpg-basic.${Switch}`, boolean> & Record<`jrpg-basic.${WriterRecord}`, string>;

export const isOn = (name: Switch): boolean => game.settings.get(SYSTEM_ID, name);

export const readRecord = (name: WriterRecord): string => game.settings.get(SYSTEM_ID, name);

export async function writeRecord(name: WriterRecord, value: string): Promise<void> {
  await game.settings.set(SYSTEM_ID, name, value);
}

export function registerSettings(onSwitch: () => void): void {
  for (const name of SWITCHES) {
    game.settings.register(SYSTEM_ID, name, {
      name: langKey(`Setting.${name}.name`),
      hint: langKey(`Setting.${name}.hint`),
      scope: "world",
      config: true,
      type: Boolean,
      default: false,
      onChange: onSwitch,
    });
  }
  for (const name of RECORDS) {
    game.settings.register(SYSTEM_ID, name, { scope: "world", config: false, type: String, default: "" });
  }
}
