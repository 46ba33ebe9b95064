import { MAGIC_RULES, RULE_SWITCHES } from "../actions/world/rules-in-force";
import { langKey } from "../foundry/i18n";
import { SYSTEM_ID } from "../foundry/system";
import { UNSTAMPED } from "./data-format";

/** `onRules` is told when the rules change, and `onRecord` when the writer's records do. */
export function registerSettings(onRules: () => void, onRecord: () => void): void {
  const labels = (name: string) => ({ name: langKey(`Setting.${name}.name`), hint: langKey(`Setting.${name}.hint`) });
  const unlisted = { scope: "world", config: false } as const;
  const switched = { type: Boolean, default: false, onChange: onRules };

  game.settings.register(SYSTEM_ID, "confirmEffects", {
    ...labels("confirmEffects"),
    ...switched,
    scope: "world",
    config: true,
  });
  game.settings.register(SYSTEM_ID, "battleScreen", {
    ...labels("battleScreen"),
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
  for (const name of RULE_SWITCHES)
    game.settings.register(SYSTEM_ID, name, { ...labels(name), ...unlisted, ...switched });

  const choices = Object.fromEntries(MAGIC_RULES.map((name) => [name, labels(name).name]));
  game.settings.register(SYSTEM_ID, "magicRules", {
    ...labels("magicRules"),
    ...unlisted,
    type: String,
    choices,
    default: "crystals",
    onChange: onRules,
  });
  game.settings.register(SYSTEM_ID, "dataFormat", { ...unlisted, type: Number, default: UNSTAMPED });
  // The id of the tab that may write, and the plan being written.
  for (const name of ["writer", "journal"] as const)
    game.settings.register(SYSTEM_ID, name, { ...unlisted, type: String, default: "", onChange: onRecord });
}
