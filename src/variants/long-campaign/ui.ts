import type { Extension } from "../../apps/shared/kit/extensions";
import { t } from "../../foundry/i18n";
import { tierOf } from "./rules";

export const extension: Extension = {
  side: (_draft, { type, level }) =>
    type === "character" ? [{ tags: [{ text: t(`Tier.${tierOf(level)}`), tip: t(`TierHint.${tierOf(level)}`) }] }] : [],
};
