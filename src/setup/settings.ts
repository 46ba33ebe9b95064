import { MAGIC_RULES, RULE_SWITCHES } from "../actions/records/rules-in-force";
import { refreshWindows } from "../apps/shared/kit/refresh";
import { langKey } from "../foundry/i18n";
import { MOTIONS, SYSTEM_ID } from "../foundry/system";
import { UNSTAMPED } from "./data-format";
import { offerTitle } from "./game-screen";

const onCampaign = (): void => {
  refreshWindows();
  if (!game.user.isGM) offerTitle();
};

/** Each is told of a change: to the rules, to the writer's records, and to how the show looks or sounds. */
export function registerSettings(onRules: () => void, onRecord: () => void, onShow: () => void): void {
  const labels = (name: string) => ({ name: langKey(`Setting.${name}.name`), hint: langKey(`Setting.${name}.hint`) });
  const unlisted = { scope: "world", config: false } as const;
  const switched = { type: Boolean, default: false, onChange: onRules };

  game.settings.register(SYSTEM_ID, "confirmEffects", {
    ...labels("confirmEffects"),
    ...switched,
    scope: "world",
    config: true,
  });
  game.settings.register(SYSTEM_ID, "autoMonsters", {
    ...labels("autoMonsters"),
    ...switched,
    scope: "world",
    config: true,
    onChange: onShow,
  });
  game.settings.register(SYSTEM_ID, "fightsOn", {
    ...labels("fightsOn"),
    scope: "world",
    config: true,
    type: String,
    choices: { screen: langKey("Battle.Title"), map: langKey("Battle.OnMap") },
    default: "screen",
  });
  game.settings.register(SYSTEM_ID, "gameScreen", {
    ...labels("gameScreen"),
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
    onChange: onShow,
  });
  game.settings.register(SYSTEM_ID, "opensRooms", {
    ...labels("opensRooms"),
    ...unlisted,
    config: true,
    type: Boolean,
    default: false,
  });
  const personal = { scope: "client", config: true, onChange: onShow } as const;
  game.settings.register(SYSTEM_ID, "smallScreen", {
    ...labels("smallScreen"),
    ...personal,
    type: Boolean,
    default: false,
  });
  for (const name of ["battleScreen", "sounds", "music"] as const)
    game.settings.register(SYSTEM_ID, name, { ...labels(name), ...personal, type: Boolean, default: true });
  game.settings.register(SYSTEM_ID, "motion", {
    ...labels("motion"),
    ...personal,
    type: String,
    choices: Object.fromEntries(MOTIONS.map((motion) => [motion, langKey(`Motion.${motion}`)])),
    default: "normal",
  });
  game.settings.register(SYSTEM_ID, "tracks", { ...unlisted, type: Object, default: {}, onChange: onShow });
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
  game.settings.register(SYSTEM_ID, "storyRunsItself", {
    ...labels("storyRunsItself"),
    ...unlisted,
    ...switched,
    config: true,
    onChange: onShow,
  });
  // The compendium of the chapters that the title screen was asked for.
  game.settings.register(SYSTEM_ID, "campaign", { ...unlisted, type: String, default: "", onChange: onCampaign });
  game.settings.register(SYSTEM_ID, "dataFormat", { ...unlisted, type: Number, default: UNSTAMPED });
  // How long this tab waits for a former writer's last write.
  game.settings.register(SYSTEM_ID, "handoverMs", { scope: "client", config: false, type: Number, default: 1500 });
  // The id of the tab that may write, and the plan being written.
  for (const name of ["writer", "journal"] as const)
    game.settings.register(SYSTEM_ID, name, { ...unlisted, type: String, default: "", onChange: onRecord });
}
