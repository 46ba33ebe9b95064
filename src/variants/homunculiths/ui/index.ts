import { buttonsOf, type Extension } from "../../../apps/shared/kit/extensions";
import { actsOf } from "../../../apps/shared/kit/act";
import { askWords } from "../../../apps/shared/kit/prompts";
import { findItem } from "../../../foundry/compendiums";
import { t } from "../../../foundry/i18n";
import { isBeast } from "../../../rules/creatures/types";
import { pool } from "../fields";
import { magicDieOf, paraphernaliaSlots } from "../rules";
import type { actions } from "../rules";
import { treasureTools } from "./treasure";

const request = actsOf<typeof actions>();

async function workSlot({ uuid }: Actor.Implementation): Promise<unknown> {
  const name = await askWords(t("Homunculith.WorkSlot"), t("Homunculith.Describe"));
  const focus = (await findItem("paraphernalia"))?.system.snapshot();
  return name && focus?.type === "focus" && request("workSlot", uuid, { focus: { ...focus, name } });
}

const commands = {
  workSlot,
  rollMagicPoints: ({ uuid }: Actor.Implementation) => request("rollMagicPoints", uuid, {}),
};
const ownButton = buttonsOf<typeof commands>("homunculiths");

export const extension: Extension = {
  side(_draft, creature) {
    if (isBeast(creature)) return [];
    const slots = paraphernaliaSlots(creature);
    const tags = [
      { text: t("Homunculith.Die", { die: magicDieOf(creature) }) },
      ...(slots ? [{ text: t("Homunculith.Slots", { slots }) }] : []),
    ];
    const buttons = [
      ...(pool.of(creature).magicPoints ? [] : [ownButton("rollMagicPoints", "Homunculith.RollPoints")]),
      ...(slots ? [ownButton("workSlot", "Homunculith.WorkSlot", { quiet: true })] : []),
    ];
    return [{ title: t("Setting.homunculiths.name"), tags, buttons }];
  },
  commands,
  tools: treasureTools,
};
