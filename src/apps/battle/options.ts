import { t } from "../../foundry/i18n";
import { MOTIONS, SYSTEM_ID } from "../../foundry/system";
import { menu, type MenuEntry } from "../shared/kit/prompts";
import { button, type Button } from "../shared/kit/widgets";
import { chooseMusic } from "../show/tracks";

const pressed = (isOn: boolean) => (isOn ? "true" : "false");

/** The buttons above the stage. The first does for a finger what Shift does for a mouse. */
export const toolsView = (state: { asks: boolean; isFull: boolean; commands: boolean }): Button[] => [
  ...(state.commands ? [button("ask", "Show.Modifiers", { icon: "plus-minus", pressed: pressed(state.asks) })] : []),
  ...(game.user.isGM
    ? [
        button("auto", "Battle.AutoSwitch", {
          tip: t("Setting.autoMonsters.hint"),
          pressed: pressed(game.settings.get(SYSTEM_ID, "autoMonsters")),
        }),
        button("backdrop", "Show.Backdrop", { icon: "image", quiet: true }),
      ]
    : []),
  button("options", "Show.Options", { icon: "sliders", quiet: true }),
  button("fill", "Show.Fill", { icon: "expand", pressed: pressed(state.isFull) }),
];

export const switchAuto = (): Promise<unknown> =>
  game.settings.set(SYSTEM_ID, "autoMonsters", !game.settings.get(SYSTEM_ID, "autoMonsters"));

const chooseMotion = (): Promise<unknown> =>
  menu(
    t("Setting.motion.name"),
    MOTIONS.map((motion) => ({
      label: t(`Motion.${motion}`),
      run: () => game.settings.set(SYSTEM_ID, "motion", motion),
    })),
  );

function toggle(name: "sounds" | "music"): MenuEntry {
  const isOn = game.settings.get(SYSTEM_ID, name);
  return {
    label: t(`Setting.${name}.name`),
    note: t(isOn ? "Battle.On" : "Battle.Off"),
    run: () => game.settings.set(SYSTEM_ID, name, !isOn),
  };
}

/** This user's own settings for the show, which are in Foundry's settings too. */
export const chooseOptions = (): Promise<unknown> =>
  menu(t("Show.Options"), [
    { label: t("Setting.motion.name"), note: t(`Motion.${game.settings.get(SYSTEM_ID, "motion")}`), run: chooseMotion },
    toggle("sounds"),
    toggle("music"),
    ...(game.user.isGM ? [{ label: t("Music.Title"), run: chooseMusic }] : []),
  ]);
