import { forParty } from "../../actions/pipeline/party-actions";
import type { Performed } from "../../actions/pipeline/posting";
import { speakerFor, type Speaker } from "../../actions/story/directory";
import { say } from "../../actions/cards/wording";
import { t, warn } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { choicesIn, requireSayable } from "../../rules/campaign/dialogue";
import { asRefused } from "../../rules/refusal";
import { Prompt } from "../shared/kit/prompt";
import { menu, pick } from "../shared/kit/prompts";

export const sayAloud = (speaker: Speaker, words: string, choices = ""): Performed =>
  forParty({ action: "speak", ...speaker, words, choices: choicesIn(choices) });

/** Resolves to what was typed, or null. */
export function askLine(title: string, submit: string): Promise<{ words: string; choices: string } | null> {
  const questions = [
    { name: "words", label: t("Field.words"), value: "" },
    { name: "choices", label: t("Field.choices"), value: "" },
  ];
  const read = (form: FormData) => {
    const [words = "", choices = ""] = questions.map(({ name }) => (form.get(name) as string).trim());
    try {
      requireSayable(words, choicesIn(choices));
      return { words, choices };
    } catch (error) {
      warn(say(asRefused(error).refused));
      return undefined;
    }
  };
  return Prompt.open({ title, submit, questions, read });
}

export async function improvise(speaker: Speaker): Promise<unknown> {
  const line = await askLine(speaker.name || t("Dialogue.Narrator"), t("Dialogue.Say"));
  return line && sayAloud(speaker, line.words, line.choices);
}

export function chooseLine(npc: Actor.Implementation): Promise<unknown> {
  const speaker = speakerFor(npc);
  const lines = npc.isOfType("npc") ? npc.system.lines : [];
  const entries = lines.map(({ words, choices }) => ({ label: words, run: () => sayAloud(speaker, words, choices) }));
  return entries.length
    ? menu(npc.name, [...entries, { label: t("Dialogue.Improvise"), run: () => improvise(speaker) }])
    : improvise(speaker);
}

/** Those whose tokens are selected come first. */
export async function chooseSpeaker(): Promise<unknown> {
  const selected = canvas.tokens?.controlled.flatMap(({ actor }) => actor ?? []) ?? [];
  const cast = game.actors.filter(
    (actor) => actor.type === "npc" || (actor.isOfType("town") && actor.system.keeper.name !== ""),
  );
  const speakers = [...new Set([...selected, ...cast])].map(speakerFor);
  const chosen = await pick(t("Dialogue.Who"), [
    ...speakers.map((speaker) => ({ speaker, label: speaker.name, img: speaker.img })),
    { speaker: { name: "", img: "" }, label: t("Dialogue.Narrator"), img: iconPath("type:quest") },
  ]);
  return chosen && improvise(chosen.speaker);
}
