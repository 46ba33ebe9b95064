// Drawing a journal's buttons.
import { say } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { withRollData } from "../../foundry/roll-data";
import { placeAmong } from "../../rules/buttons/identity";
import { BUTTON_KINDS } from "../../rules/buttons/registry";
import { readButton } from "../campaign/reading-buttons";
import { linkButton } from "../shared/kit/link-button";

/** The "+0" keeps "@level-3" from being taken for a range, once it is "2-3". */
const withNumbers = (typed: string, rollData?: object): string =>
  withRollData(typed.replace(/(@[\w.]+)\s*-/g, "$1+0-"), rollData);

/** Null leaves the text as it was written. Players get nothing of the GM's buttons but a label that was written for them. */
export async function textButton(
  kind: string,
  typed: string,
  label: string | undefined,
  options?: { rollData?: object; relativeTo?: { id: string | null; uuid: string } },
): Promise<HTMLElement | null> {
  const known = await BUTTON_KINDS.get(kind)?.();
  // It is Foundry's own, or a module's.
  if (!known) return null;
  const { forGM, icon } = known;
  if (forGM && !game.user.isGM) return Object.assign(document.createElement("span"), { textContent: label ?? "" });
  const written = (forGM ? typed : withNumbers(typed, options?.rollData)).trim();
  const page = options?.relativeTo?.id ?? "";
  const uuid = options?.relativeTo instanceof JournalEntryPage ? options.relativeTo.uuid : "";
  const reading = await readButton(kind, written, { ...placeAmong(page, [written], 0), uuid, label: label ?? "" });
  if ("problem" in reading && !game.user.isGM) return null;
  const words =
    "problem" in reading ? t("Button.Broken", { words: label ?? (written || kind) }) : (label ?? say(reading.label));
  const button = linkButton(icon, words, "jrpg-text-button");
  Object.assign(button.dataset, { kind, written, page, uuid, label: label ?? "" });
  if ("press" in reading && reading.press.by === "story") button.classList.add("is-steering");
  if ("problem" in reading) {
    button.classList.add("is-broken");
    button.dataset.tooltipText = reading.problem;
  }
  return button;
}
