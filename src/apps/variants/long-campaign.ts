import { t } from "../../foundry/i18n";
import { tierOf } from "../../rules/variants/long-campaign/rules";
import type { Extension } from ".";

export const extension: Extension = {
  side: (_table, { type, level }) =>
    type === "character" ? [{ tags: [{ text: t(`Tier.${tierOf(level)}`), tip: t(`TierHint.${tierOf(level)}`) }] }] : [],
};
