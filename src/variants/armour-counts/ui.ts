import type { Extension } from "../../apps/shared/extensions";
import { actOptional } from "../../apps/shared/kit/act";
import { t } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import { coverShieldOf } from "./rules";

export const extension: Extension = {
  moves: ({ combat }, creature) =>
    combat && coverShieldOf(creature)
      ? [
          {
            label: t("Armour.TakeCover"),
            hint: t("TraitHint.cover"),
            uses: "action",
            run: () => actOptional("takeCover", creature.id),
          },
        ]
      : [],
  forItem(item) {
    if (!item.isOfType("armour") || !item.actor?.isOwner) return [];
    const { worn } = item.system;
    return [
      { label: t(worn ? "Armour.TakeOff" : "Armour.PutOn"), run: () => item.update(patch({ "system.worn": !worn })) },
    ];
  },
};
