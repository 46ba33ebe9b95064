import { inWorld } from "../../actions/campaign/import-requests";
import { content } from "../../actions/library/content-port";
import { forParty } from "../../actions/pipeline/party-actions";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import type { Quest } from "../../rules/creatures/types";
import { isGoods } from "../../rules/items/types";
import type { QuestStage } from "../../rules/vocabulary";
import { entry, type Entry } from "../shared/kit/menu";
import { chips, type Chip } from "../shared/kit/widgets";

async function advanceQuest({ id, stage: from }: Quest, stage: QuestStage): Promise<unknown> {
  const reopens = from === "done" || from === "failed";
  return forParty({ action: "moveQuest", to: await inWorld(id), stage, reopens });
}

async function advanceStep(uuid: string, step: number, stage: "open" | "done"): Promise<unknown> {
  return forParty({ action: "moveQuestStep", to: await inWorld(uuid), step, stage });
}

const NEXT: Record<QuestStage, [key: string, stage: QuestStage][]> = {
  secret: [["Quest.Give", "active"]],
  active: [
    ["Quest.Complete", "done"],
    ["Quest.Fail", "failed"],
  ],
  done: [["Quest.Reopen", "active"]],
  failed: [["Quest.Reopen", "active"]],
};

export const questEntries = (quest: Quest): Entry[] =>
  isReferee() ? NEXT[quest.stage].map(([key, next]) => entry(key, { run: () => advanceQuest(quest, next) })) : [];

export function stepEntry({ id, stage, steps }: Quest, index: number): Entry | undefined {
  const step = steps[index];
  if (!isReferee() || stage !== "active" || !step || step.stage === "done") return undefined;
  const isOpen = step.stage === "open";
  return {
    id: `step:${index}`,
    label: t(isOpen ? "Quest.Tick" : "Quest.ShowStep"),
    hint: isOpen ? t("Quest.TickHint") : undefined,
    run: () => advanceStep(id, index, isOpen ? "done" : "open"),
  };
}

export async function rewardChips({ gold, coins, xp, items, rolls, unlocks }: Quest): Promise<Chip[]> {
  const unlocked = unlocks && ((await content.className(unlocks)) ?? unlocks);
  return chips(
    gold && t("Chip.Price", { price: gold }),
    coins && t("Chip.Price", { price: coins }),
    xp && t("Chip.XP", { xp }),
    ...items.filter(isGoods).map(({ name, quantity }) => (quantity > 1 ? `${name} × ${quantity}` : name)),
    rolls.length && t("Party.Treasure"),
    unlocked && t("Quest.Unlocks", { name: unlocked }),
  );
}
