import type { Extension } from "../../apps/shared/kit/extensions";
import { actsOf } from "../../apps/shared/kit/act";
import { countChips } from "../../apps/shared/rows/item-chips";
import { t } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import { weaponGuard } from "./fields";
import { coverShieldOf } from "./rules";
import type { actions } from "./rules";

const request = actsOf<typeof actions>();

export const extension: Extension = {
  moves: ({ combat }, creature) =>
    combat && coverShieldOf(creature)
      ? [
          {
            id: "Armour.TakeCover",
            label: t("Armour.TakeCover"),
            hint: t("TraitHint.cover"),
            uses: "action",
            run: () => request("takeCover", creature.id, {}),
          },
        ]
      : [],
  itemTags: (item) => countChips(weaponGuard.of(item), ["defense"]),

  forItem(item) {
    if (!item.isOfType("armour") || !item.actor?.isOwner) return [];
    const { worn } = item.system;
    return [
      {
        id: "wear",
        label: t(worn ? "Armour.TakeOff" : "Armour.PutOn"),
        run: () => item.update(patch({ "system.worn": !worn })),
      },
    ];
  },
};
