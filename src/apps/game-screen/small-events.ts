// Rolls, finds and quests are small events, each with a banner and a sound.
import type { CardMessage } from "../../actions/cards/card";
import { rowsSeen } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import type { Row, Tone } from "../../rules/engine/events";
import { successOn } from "../show/retelling";

export interface SmallEvent {
  title: string;
  icon: string;
  sound: string;
  tone: Tone;
  /** The party raises its arms. */
  cheers?: boolean;
  isQuest?: boolean;
}

const rolled = (passed: boolean): SmallEvent => ({
  title: t(passed ? "Card.Success" : "Card.Failure"),
  icon: iconPath("command:attempt"),
  sound: passed ? "pass" : "fail",
  tone: passed ? "heal" : "hurt",
});

const QUEST_SOUNDS = { secret: "", active: "find", done: "quest", failed: "fail" };

export function smallEventIn(row: Row, isFind: boolean): SmallEvent | undefined {
  if (row.event === "tried") return rolled(row.passed);
  if (row.event === "questMoved" && row.stage !== "secret")
    return {
      title: t("Row.EffectOn", { effect: t(`Quest.News.${row.stage}`), detail: row.quest }),
      icon: iconPath("type:quest"),
      sound: QUEST_SOUNDS[row.stage],
      tone: row.stage === "failed" ? "hurt" : "gold",
      cheers: row.stage === "done",
      isQuest: true,
    };
  const isGain = row.event === "received" || row.event === "goldGained";
  return isFind && isGain
    ? { title: t("Party.Treasure"), icon: iconPath("party:treasure"), sound: "find", tone: "gold", cheers: true }
    : undefined;
}

/** The one event of a card that is told all at once. */
export function smallEventOn(card: CardMessage): SmallEvent | undefined {
  const { request, outcome } = card.system;
  const inRows = rowsSeen(card.system).map((row) => smallEventIn(row, outcome.isFind === true));
  const success = ["check", "skill", "answer", "workChest"].includes(request.action) ? successOn(card) : undefined;
  return inRows.find(Boolean) ?? (success === undefined ? undefined : rolled(success));
}
