import type { Extension } from "../../apps/shared/extensions";
import { actOptional } from "../../apps/shared/kit/act";
import { menu } from "../../apps/shared/kit/prompts";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { ABILITIES } from "../../rules/vocabulary";
import { offeredTo } from "./rules";

const checkName = (ability: string): string => t("Roll.Check", { ability: t(`Ability.${ability}`) });

const offer = (): unknown =>
  menu(
    t("Twenty.Offer"),
    ABILITIES.map((ability) => ({
      label: checkName(ability),
      run: () => actOptional("offerTwenty", PARTY_UUID, { ability }),
    })),
  );

export const extension: Extension = {
  tools: () => [{ label: t("Twenty.Offer"), run: offer }],
  moves({ combat }, creature) {
    const ability = !combat && offeredTo(creature);
    return ability
      ? [{ label: t("Twenty.Take", { check: checkName(ability) }), run: () => actOptional("takeTwenty", creature.id) }]
      : [];
  },
};
