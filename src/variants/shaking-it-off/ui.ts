import type { Extension } from "../../apps/shared/kit/extensions";
import { actsOf } from "../../apps/shared/kit/act";
import { t } from "../../foundry/i18n";
import { has } from "../../rules/creatures/conditions";
import { isPerson } from "../../rules/creatures/types";
import { recoverable } from "./rules";
import type { actions } from "./rules";

const request = actsOf<typeof actions>();

export const extension: Extension = {
  moves({ combat }, creature) {
    const amount = isPerson(creature) && !combat && !has(creature, "dead") && recoverable(creature);
    const run = () => request("shakeItOff", creature.id, {});
    return amount
      ? [{ id: "shakeItOff", label: `${t("Shake.Action")} (+${amount})`, hint: t("Setting.shakingItOff.hint"), run }]
      : [];
  },
};
