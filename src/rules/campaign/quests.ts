import type { Quest } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import { bank } from "../party/treasure";
import { refuse } from "../refusal";
import { callForPage } from "../story/memory";
import { plainName, text } from "../text";
import type { QuestStage } from "../vocabulary";
import { noteMissing, takeHoard } from "./hoards";
import { preparedAt } from "./prepared";

export interface QuestMove {
  stage: QuestStage;
  reopens?: boolean;
}

type StepStage = Quest["steps"][number]["stage"];

const STAGE_WORDS: [RegExp, QuestStage][] = [
  [/^(?:done|complete|completed|finish|finished|success|succeeded|won)$/, "done"],
  [/^(?:fail|failed|failure|lost)$/, "failed"],
  [/^(?:|give|given|start|started|begin|begun|active)$/, "active"],
];

export const questStageIn = (word: string): QuestStage | undefined =>
  STAGE_WORDS.find(([pattern]) => pattern.test(plainName(word)))?.[1];

/** A quest that has ended stays so, unless the GM means to reopen it. */
function requireUnfinished({ name, stage }: Quest): void {
  if (stage === "done" || stage === "failed") refuse("Refuse.QuestAlready", { name, stage: text(`Quest.${stage}`) });
}

export function setQuestStage(draft: Draft, { who, stage, reopens }: QuestMove & { who: string }): void {
  const quest = preparedAt(draft, who, "quest");
  if (quest.stage === stage) refuse("Refuse.QuestAlready", { name: quest.name, stage: text(`Quest.${stage}`) });
  if (!reopens) requireUnfinished(quest);
  draft.record(partyOn(draft), { event: "questMoved", quest: quest.name, stage, from: quest.stage });
  quest.stage = stage;
}

export function setStepStage(
  draft: Draft,
  { who, step, stage }: { who: string; step: number; stage: StepStage },
): void {
  const quest = preparedAt(draft, who, "quest");
  requireUnfinished(quest);
  const before = quest.steps[step] ?? refuse("Refuse.NoStep", { name: quest.name, step: step + 1 });
  if (before.stage === stage) refuse("Refuse.QuestAlready", { name: before.words, stage: text(`Step.${stage}`) });
  quest.steps = quest.steps.with(step, { ...before, stage });
}

export function unlockClass(draft: Draft, { identifier }: { identifier: string }): void {
  const party = partyOn(draft);
  party.unlocked = [...new Set([...party.unlocked, identifier])];
}

function moveStep(context: ActionContext, quest: Quest, step: number, stage: StepStage): void {
  context.now({ kind: "setStepStage", who: quest.id, step, stage });
  context.tell(text(stage === "done" ? "Quest.StepDone" : "Quest.StepNext", { step: quest.steps[step]?.words ?? "" }));
}

/** The players always have something to do next, if there is anything left. */
function showNext(context: ActionContext, quest: Quest): void {
  const next = quest.steps.findIndex(({ stage }) => stage === "secret");
  if (next >= 0 && !quest.steps.some(({ stage }) => stage === "open")) moveStep(context, quest, next, "open");
}

async function reward(context: ActionContext, quest: Quest): Promise<void> {
  bank(context, await takeHoard(context, quest), quest.xp);
  if (!quest.unlocks) return;
  const { draft } = context;
  const name = await draft.world.content.className(quest.unlocks);
  context.now({ kind: "unlockClass", identifier: quest.unlocks });
  if (name) context.note(partyOn(draft), text("Quest.Unlocks", { name }), { tone: "gold" });
  else noteMissing(context, [quest.unlocks]);
}

/** A quest that is reopened and finished again doesn't pay again. */
export async function moveQuest(
  context: ActionContext,
  { to, stage, reopens }: QuestMove & { to: string },
): Promise<void> {
  const quest = preparedAt(context.draft, to, "quest");
  context.headline(quest.name, "type:quest");
  context.remark(text(reopens ? "Quest.Reopened" : `Quest.News.${stage}`));
  context.now({ kind: "setQuestStage", who: to, stage, reopens });
  if (stage === "active") showNext(context, quest);
  if (stage === "done" && !quest.paid) await reward(context, quest);
  if (stage === "done") callForPage(context, quest);
}

export function moveQuestStep(
  context: ActionContext,
  { to, step, stage }: { to: string; step: number; stage: "open" | "done" },
): void {
  const quest = preparedAt(context.draft, to, "quest");
  context.headline(quest.name, "type:quest");
  if (quest.stage === "secret") {
    context.remark(text("Quest.News.active"));
    context.now({ kind: "setQuestStage", who: to, stage: "active" });
  }
  moveStep(context, quest, step, stage);
  showNext(context, quest);
}
