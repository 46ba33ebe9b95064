import { isSet } from "../../apps/play/hotbar-buttons";
import { actsOf } from "../../apps/shared/kit/act";
import type { Extension } from "../../apps/shared/kit/extensions";
import { chips } from "../../apps/shared/kit/widgets";
import { t } from "../../foundry/i18n";
import { nature } from "./fields";
import type { actions } from "./rules";

const request = actsOf<typeof actions>();

export const extension: Extension = {
  itemTags(item) {
    const { temper } = nature.of(item);
    return chips(temper && t(`Temper.${temper}`));
  },

  forItem(item) {
    const { actor } = item;
    if (!item.isOfType("crystal") || !actor?.isOwner || !("hp" in actor.system) || isSet(item)) return [];
    return [
      {
        id: "Living.Examine",
        label: t("Living.Examine"),
        run: () => request("examine", actor.uuid, { item: item.id ?? "" }),
      },
    ];
  },
};
