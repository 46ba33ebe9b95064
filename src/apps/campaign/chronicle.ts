// The party's Chronicle tab: the campaign by evening, the latest first.
import { deedsTonight, pastEvenings } from "../../actions/records/chronicle";
import { say } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { recapOf, totalsOf, type Deed } from "../../rules/party/chronicle";

export interface EveningView {
  title: string;
  lines: string[];
  answers: { question: string; answer: string }[];
}

function eveningView(title: string, deeds: Deed[]): EveningView {
  const answers = totalsOf(deeds, "answered").map(({ name, speaker, question = "" }) => ({
    question: speaker ? t("Button.Says", { name: say(speaker), words: say(question) }) : say(question),
    answer: say(name),
  }));
  return { title, lines: recapOf(deeds).map((line) => say(line)), answers };
}

export function chronicleView(): EveningView[] {
  const past = pastEvenings().map(({ number, day, deeds }) =>
    eveningView(t(day ? "Chronicle.Evening" : "Chronicle.Undated", { number, day }), deeds),
  );
  const tonight = deedsTonight().length ? [eveningView(t("Chronicle.Tonight"), deedsTonight())] : [];
  return [...tonight, ...past.reverse()];
}
