import { t } from "../../foundry/i18n";
import { actOptional } from "../kit/act";
import { isSet } from "../play/hotbar";
import type { Extension } from ".";

export const extension: Extension = {
  forItem(item) {
    const { actor } = item;
    if (!item.isOfType("crystal") || !actor?.isOwner || !("hp" in actor.system) || isSet(item)) return [];
    return [{ label: t("Living.Examine"), run: () => actOptional("examine", actor.uuid, { item: item.id }) }];
  },
};
