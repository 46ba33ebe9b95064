import type { Extension } from "../../apps/shared/kit/extensions";
import { actsOf } from "../../apps/shared/kit/act";
import { pick } from "../../apps/shared/kit/prompts";
import { t } from "../../foundry/i18n";
import { weaponInUse } from "../../rules/combat/reactions";
import { exposedOn } from "./rules";
import type { actions } from "./rules";

const request = actsOf<typeof actions>();

export const extension: Extension = {
  moves(draft, creature) {
    if (!draft.combat || creature.type === "summon") return [];
    const item = weaponInUse(creature);
    const run = async (targets: string[]): Promise<unknown> => {
      const exposed = targets.slice(0, 1).flatMap((id) => exposedOn(draft.creature(id)));
      const aim = await pick(
        t("Sunder.Title"),
        exposed.map(({ id, name, img }) => ({ id, label: name, img })),
        t("Sunder.Nothing"),
      );
      return aim && request("sunder", creature.id, { item: item.id, targets, against: aim.id });
    };
    return [
      {
        id: "Sunder.Title",
        label: t("Sunder.Title"),
        hint: t("Setting.sundering.hint"),
        uses: "action",
        aim: { item },
        run,
      },
    ];
  },
};
