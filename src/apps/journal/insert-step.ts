import { partyFounded } from "../../actions/records/party";
import { rulesLoaded } from "../../actions/records/rules-in-force";
import { t } from "../../foundry/i18n";
import { BUTTON_KINDS } from "../../rules/buttons/registry";
import { pick } from "../shared/kit/prompts";
import type { EditorMenu } from "./hooks";
import { STEP_FORMS } from "./step-forms";
import { Abandoned, answered, typeWords } from "./step-pickers";

async function wordsFor(kind: string, title: string): Promise<string> {
  const form = STEP_FORMS[kind];
  if (form) return form(title);
  const { example = "" } = (await BUTTON_KINDS.get(kind)?.()) ?? {};
  return typeWords(title, t("Field.words"), String, example);
}

/** Builds a button from pickers, and puts it where the editor's cursor is. */
export async function insertStep({ view }: EditorMenu): Promise<void> {
  await Promise.all([rulesLoaded(), partyFounded()]);
  const choices = [...new Set([...Object.keys(STEP_FORMS), ...BUTTON_KINDS.keys()])].map((kind) => ({
    kind,
    label: t(`Steps.${kind}.name`),
    hint: t(`Steps.${kind}.hint`),
  }));
  try {
    const { kind, label } = answered(await pick(t("Story.Insert"), choices));
    const words = `${kind} ${await wordsFor(kind, label)}`.trim();
    view.dispatch(view.state.tr.insertText(`[[/${words}]] `));
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
  }
  view.focus();
}
