import { t } from "../../foundry/i18n";
import { has } from "../../rules/creatures/conditions";
import { isPerson } from "../../rules/creatures/types";
import { recoverable } from "../../rules/variants/shaking-it-off/rules";
import { actOptional } from "../kit/act";
import type { Extension } from ".";

export const extension: Extension = {
  moves({ combat }, creature) {
    const amount = isPerson(creature) && !combat && !has(creature, "dead") && recoverable(creature);
    const run = () => actOptional("shakeItOff", creature.id);
    return amount ? [{ label: `${t("Shake.Action")} (+${amount})`, hint: t("Setting.shakingItOff.hint"), run }] : [];
  },
};
