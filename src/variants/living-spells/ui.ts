import { isSet } from "../../apps/play/hotbar";
import type { Extension } from "../../apps/shared/extensions";
import { actOptional } from "../../apps/shared/kit/act";
import { t } from "../../foundry/i18n";

export const extension: Extension = {
  forItem(item) {
    const { actor } = item;
    if (!item.isOfType("crystal") || !actor?.isOwner || !("hp" in actor.system) || isSet(item)) return [];
    return [{ label: t("Living.Examine"), run: () => actOptional("examine", actor.uuid, { item: item.id }) }];
  },
};
