import { t } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import { coverOf } from "../../rules/variants/armour/rules";
import { actOptional } from "../kit/act";
import type { Extension } from ".";

export const extension: Extension = {
  moves: ({ combat }, creature) =>
    combat && coverOf(creature)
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
