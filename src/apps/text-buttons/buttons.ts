// Drawing a journal's buttons.
import { directory } from "../../actions/campaign/directory";
import { say } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { withRollData } from "../../foundry/roll-data";
import { placeAmong, type ButtonPlace } from "../../rules/buttons/identity";
import { cannotRead, isUuid, type ButtonReading } from "../../rules/buttons/kind";
import { BUTTON_KINDS } from "../../rules/buttons/registry";
import { asRefused } from "../../rules/refusal";

/** What a button's words come to, or why they come to nothing, with a form that works. */
export async function readButton(
  name: string,
  written: string,
  place: ButtonPlace,
  label?: string,
): Promise<ButtonReading | { problem: string }> {
  const kind = await BUTTON_KINDS.get(name)?.();
  try {
    return await (kind ?? cannotRead(name)).read(written, directory, place);
  } catch (error) {
    const example = `[[/${name} ${kind?.example ?? ""}]]`;
    // A UUID means nothing to the reader, where the label that was written with it does.
    const reason = label && isUuid(written) ? t("Refuse.Missing", { name: label }) : say(asRefused(error).refused);
    return { problem: t("Button.Problem", { reason, example }) };
  }
}

/** The "+0" keeps "@level-3" from being taken for a range, once it is "2-3". */
const withNumbers = (typed: string, rollData?: object): string =>
  withRollData(typed.replace(/(@[\w.]+)\s*-/g, "$1+0-"), rollData);

/** Null leaves the text as it was written. Players get nothing of the GM's buttons but a label that was written for them. */
export async function textButton(
  kind: string,
  typed: string,
  label: string | undefined,
  options?: { rollData?: object; relativeTo?: { id: string | null } },
): Promise<HTMLElement | null> {
  const forGM = (await BUTTON_KINDS.get(kind)?.())?.forGM;
  if (forGM && !game.user.isGM) return Object.assign(document.createElement("span"), { textContent: label ?? "" });
  const written = (forGM ? typed : withNumbers(typed, options?.rollData)).trim();
  const page = options?.relativeTo?.id ?? "";
  const reading = await readButton(kind, written, placeAmong(page, [written], 0), label);
  if ("problem" in reading && !game.user.isGM) return null;
  // Foundry disables real buttons in a journal that the reader can't edit.
  const button = Object.assign(document.createElement("a"), {
    role: "button",
    tabIndex: 0,
    className: "jrpg-text-button",
    textContent: "problem" in reading ? t("Button.Broken", { words: label ?? written }) : (label ?? say(reading.label)),
  });
  Object.assign(button.dataset, { kind, written, page, label: label ?? "" });
  if ("problem" in reading) {
    button.classList.add("is-broken");
    button.dataset.tooltipText = reading.problem;
  }
  return button;
}
