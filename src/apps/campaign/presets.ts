// Sets of optional rules that go well together.
import { isChosen, RULE_SWITCHES, type MAGIC_RULES } from "../../actions/records/rules-in-force";
import { SYSTEM_ID } from "../../foundry/system";
import type { RuleSetName } from "../../variants";

export interface Preset {
  magic: (typeof MAGIC_RULES)[number];
  on: readonly RuleSetName[];
}

export const PRESETS: Record<string, Preset> = {
  classic: { magic: "crystals", on: [] },
  console: { magic: "crystals", on: ["techniques"] },
  mark2: { magic: "homunculiths", on: ["signatureWeapons"] },
  tactical: { magic: "crystals", on: ["formations", "teamwork", "stunts", "sundering", "armourCounts"] },
  everything: { magic: "crystals", on: RULE_SWITCHES },
};

export const isInForce = ({ magic, on }: Preset): boolean =>
  isChosen(magic) && RULE_SWITCHES.every((name) => isChosen(name) === on.includes(name));

export async function adoptPreset({ magic, on }: Preset): Promise<void> {
  const switched = RULE_SWITCHES.filter((name) => isChosen(name) !== on.includes(name));
  await Promise.all([
    isChosen(magic) || game.settings.set(SYSTEM_ID, "magicRules", magic),
    ...switched.map((name) => game.settings.set(SYSTEM_ID, name, on.includes(name))),
  ]);
}
