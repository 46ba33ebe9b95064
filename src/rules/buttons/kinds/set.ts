import { readSetting, settingLabel } from "../../story/values";
import type { ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "toggle-on",
  example: "verse +1",
  read(written) {
    const setting = readSetting(written);
    return {
      label: settingLabel(setting),
      press: { by: "party", request: { action: "setValue", ...setting }, isPrivate: true },
    };
  },
} satisfies ButtonKind;
