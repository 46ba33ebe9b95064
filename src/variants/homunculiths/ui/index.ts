import type { Extension } from "../../../apps/shared/extensions";
import { actOptional } from "../../../apps/shared/kit/act";
import { askWords } from "../../../apps/shared/kit/prompts";
import { button } from "../../../apps/shared/kit/widgets";
import { findItem } from "../../../foundry/compendiums";
import { t } from "../../../foundry/i18n";
import { isBeast } from "../../../rules/creatures/types";
import { magicDieOf, paraphernaliaSlots } from "../rules";
import { treasureTools } from "./treasure";

async function workSlot({ uuid }: Actor.Implementation): Promise<unknown> {
  const name = await askWords(t("Homunculith.WorkSlot"), t("Homunculith.Describe"));
  const focus = (await findItem("paraphernalia"))?.system.snapshot();
  return name && focus && actOptional("workSlot", uuid, { focus: { ...focus, name } });
}

export const extension: Extension = {
  side(_table, creature) {
    if (isBeast(creature)) return [];
    const slots = paraphernaliaSlots(creature);
    const tags = [
      { text: t("Homunculith.Die", { die: magicDieOf(creature) }) },
      ...(slots ? [{ text: t("Homunculith.Slots", { slots }) }] : []),
    ];
    const buttons = [
      ...(creature.magicPoints ? [] : [button("rollMagicPoints", "Homunculith.RollPoints")]),
      ...(slots ? [button("workSlot", "Homunculith.WorkSlot", { quiet: true })] : []),
    ];
    return [{ title: t("Setting.homunculiths.name"), tags, buttons }];
  },
  commands: { workSlot, rollMagicPoints: ({ uuid }) => actOptional("rollMagicPoints", uuid) },
  tools: treasureTools,
};
