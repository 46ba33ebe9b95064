import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { SYSTEM_ID } from "../../foundry/system";
import { button, type Button } from "../shared/kit/widgets";

const pressed = (isOn: boolean) => (isOn ? "true" : "false");

/** The buttons above the stage. The first does for a finger what Shift does for a mouse. */
export const toolsView = (state: { asks: boolean; isFull: boolean; commands: boolean }): Button[] => [
  ...(state.commands ? [button("ask", "Show.Modifiers", { icon: "plus-minus", pressed: pressed(state.asks) })] : []),
  ...(isReferee()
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
