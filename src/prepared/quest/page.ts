import { linkTo } from "../../actions/library/imports";
import { questEntries, rewardChips, stepEntry } from "../../apps/campaign/quests";
import { linkRow, type Controls, type Overview } from "../../apps/prepared/controls";
import { copyButton, hoardSection, paidChip } from "../../apps/prepared/hoard";
import { addEntry, save } from "../../apps/shared/editing/edit";
import { askWords } from "../../apps/shared/kit/prompts";
import { chips, type RowView } from "../../apps/shared/kit/widgets";
import type { PreparedPage } from "../../apps/sheet/prepared-pages";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { MAX_SPEECH } from "../../rules/campaign/dialogue";
import type { Quest } from "../../rules/creatures/types";

async function questPage(controls: Controls, quest: Quest): Promise<Overview> {
  const { actor } = controls;
  const steps = quest.steps.map(({ words, stage }, index): RowView => {
    const task = stepEntry(quest, index);
    return {
      name: words,
      plain: true,
      tags: chips(t(`Step.${stage}`)),
      buttons: [...(task ? [controls.press(task, words)] : []), ...controls.remove(`system.steps.${index}`, words)],
    };
  });
  const addStep = async (): Promise<unknown> => {
    const words = await askWords(t("Quest.AddStep"), t("Field.task"), "", MAX_SPEECH);
    return words && addEntry(actor, "system.steps", { words });
  };
  const reward = hoardSection(controls, quest, t("Quest.Reward"));
  const xp = {
    name: t("Field.xp"),
    img: iconPath("level:up"),
    field: { path: "system.xp", value: quest.xp, label: t("Field.questXP"), unit: "" },
  };
  const unlocks = await rewardChips({ ...quest, gold: 0, coins: "", xp: 0, items: [], rolls: [] });
  return {
    chips: [...chips(t(`Quest.${quest.stage}`)), paidChip(quest, "Hoard.Paid")],
    tasks: [...questEntries(quest).map((task) => controls.press(task)), copyButton(controls, "quest")],
    side: quest.giver.uuid ? [{ title: t("Field.giver"), rows: [linkRow(quest.giver)] }] : [],
    sections: [
      { title: t("Field.steps"), rows: steps, buttons: controls.edit("Quest.AddStep", addStep) },
      {
        ...reward,
        rows: [
          ...reward.rows.toSpliced(1, 0, xp),
          ...unlocks.map(({ text }) => ({ name: text, img: iconPath("type:class") })),
        ],
      },
    ],
  };
}

export default {
  overview: questPage,
  takeActor: (quest, dropped) => dropped.type === "npc" && save(quest, "system.giver", linkTo(dropped)),
} satisfies PreparedPage<Quest>;
