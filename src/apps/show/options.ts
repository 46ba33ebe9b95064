import { t } from "../../foundry/i18n";
import { runsItself } from "../../foundry/referee";
import { MOTIONS, SYSTEM_ID } from "../../foundry/system";
import { menu, type MenuEntry } from "../shared/kit/prompts";
import { windows } from "../windows";
import { chooseMusic } from "./tracks";

const chooseMotion = (): Promise<unknown> =>
  menu(
    t("Setting.motion.name"),
    MOTIONS.map((motion) => ({
      label: t(`Motion.${motion}`),
      run: () => game.settings.set(SYSTEM_ID, "motion", motion),
    })),
  );

function toggle(name: "sounds" | "music" | "smallScreen"): MenuEntry {
  const isOn = game.settings.get(SYSTEM_ID, name);
  return {
    label: t(`Setting.${name}.name`),
    note: t(isOn ? "Battle.On" : "Battle.Off"),
    run: () => game.settings.set(SYSTEM_ID, name, !isOn),
  };
}

export const refereeSwitch = (): MenuEntry => ({
  label: t(runsItself() ? "Referee.TakeOver" : "Referee.StepDown"),
  run: () => windows.referee(runsItself()),
});

/** This user's own settings for the show, which are in Foundry's settings too. */
export const chooseOptions = (): Promise<unknown> =>
  menu(t("Show.Options"), [
    { label: t("Setting.motion.name"), note: t(`Motion.${game.settings.get(SYSTEM_ID, "motion")}`), run: chooseMotion },
    toggle("sounds"),
    toggle("music"),
    toggle("smallScreen"),
    ...(game.user.isGM ? [{ label: t("Music.Title"), run: chooseMusic }, refereeSwitch()] : []),
  ]);
