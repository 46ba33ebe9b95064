import type { Extension } from "../../apps/shared/kit/extensions";
import { actsOf } from "../../apps/shared/kit/act";
import { menu } from "../../apps/shared/kit/prompts";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { ABILITIES } from "../../rules/vocabulary";
import { offeredTo } from "./rules";
import type { actions } from "./rules";

const request = actsOf<typeof actions>();

const checkName = (ability: string): string => t("Roll.Check", { ability: t(`Ability.${ability}`) });

const offer = (): unknown =>
  menu(
    t("Twenty.Offer"),
    ABILITIES.map((ability) => ({
      label: checkName(ability),
      run: () => request("offerTwenty", PARTY_UUID, { ability }),
    })),
  );

export const extension: Extension = {
  tools: () => [{ label: t("Twenty.Offer"), run: offer }],
  moves({ combat }, creature) {
    const ability = !combat && offeredTo(creature);
    return ability
      ? [
          {
            id: "takeTwenty",
            label: t("Twenty.Take", { check: checkName(ability) }),
            run: () => request("takeTwenty", creature.id, {}),
          },
        ]
      : [];
  },
};
