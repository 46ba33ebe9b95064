import { behind, worldCopyOf } from "../../actions/records/links";
import { isHidden, isShownToMe } from "../../actions/world/secrets";
import { actorAt } from "../../foundry/documents";
import { enrich, t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import type { Quest } from "../../rules/creatures/types";
import type { QuestStage } from "../../rules/vocabulary";
import { asButton, type Entry } from "../shared/kit/menu";
import { chips, type Button, type RowView } from "../shared/kit/widgets";
import { questEntries, rewardChips, stepEntry } from "./quests";

export interface QuestView extends RowView {
  stage: QuestStage;
  steps: { words: string; stage: string; label: string; buttons: Button[] }[];
}

const ORDER: QuestStage[] = ["active", "secret", "done", "failed"];

const asTask = (task: Entry, about: string): Button => ({
  ...asButton(task),
  action: "quest",
  name: `${task.label}: ${about}`,
});

export function questTasks(quest: Quest): Entry[] {
  return [...questEntries(quest), ...quest.steps.flatMap((_, index) => stepEntry(quest, index) ?? [])];
}

async function questView(actor: Actor.Implementation, quest: Quest): Promise<QuestView> {
  const isGM = isReferee();
  const { id, name, img, stage, giver, showsReward } = quest;
  // Players don't learn of an NPC from a quest.
  const isGiverKnown = isGM || (giver.uuid !== "" && isShownToMe(actorAt(worldCopyOf(giver.uuid))));
  const reward = showsReward || isGM ? await rewardChips(quest) : [];
  const steps = quest.steps.flatMap((step, index) => {
    const task = stepEntry(quest, index);
    return isGM || step.stage !== "secret"
      ? [{ ...step, label: t(`Step.${step.stage}`), buttons: task ? [asTask(task, step.words)] : [] }]
      : [];
  });
  return {
    subject: id,
    name,
    img: (isGiverKnown ? behind(giver)?.img : undefined) ?? img,
    stage,
    action: isGM ? "openActor" : undefined,
    tags: chips(t(`Quest.${stage}`)),
    chips: [
      ...chips(isGiverKnown && giver.uuid && t("Quest.From", { name: behind(giver)?.name ?? giver.name })),
      ...reward.map((chip) => ({ ...chip, tone: "gold" })),
    ],
    html: stage === "active" ? await enrich(actor.system.description, actor) : "",
    steps: stage === "active" ? steps : [],
    buttons: questEntries(quest).map((task) => asTask(task, name)),
  };
}

/** What is still to do comes first. */
export function questViews(): Promise<QuestView[]> {
  const known = game.actors.contents.flatMap((actor) =>
    actor.isOfType("quest") && (isReferee() || !isHidden(actor)) ? [{ actor, quest: actor.system.snapshot() }] : [],
  );
  known.sort(
    (a, b) => ORDER.indexOf(a.quest.stage) - ORDER.indexOf(b.quest.stage) || a.quest.name.localeCompare(b.quest.name),
  );
  return Promise.all(known.map(({ actor, quest }) => questView(actor, quest)));
}
