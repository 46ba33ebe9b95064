import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { offeredTo } from "../../rules/variants/taking-twenty/rules";
import { ABILITIES } from "../../rules/vocabulary";
import { actOptional } from "../kit/act";
import { menu } from "../kit/prompts";
import type { Extension } from ".";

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
