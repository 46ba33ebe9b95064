import { withRollData } from "../../foundry/roll-data";
import { fingerprint } from "../../rules/schema/values";
import { plainName } from "../../rules/text";
import { readRoll } from "./rolls";
import { STORY } from "./story";

export interface TextAction {
  label: string;
  /** `mark` tells this button from every other. */
  run(click: { asks: boolean; mark: string; label?: string }): unknown;
}

const read = async (kind: string, written: string): Promise<TextAction | null> =>
  (await STORY[kind]?.(written)) ?? readRoll(kind, written);

/** Null leaves the text as it was written. Players get nothing of the GM's buttons but a label that was written for them. */
export async function textButton(
  kind: string,
  typed: string,
  label: string | undefined,
  options?: { rollData?: object; relativeTo?: { id: string | null } },
): Promise<HTMLElement | null> {
  if (kind in STORY && !game.user.isGM)
    return Object.assign(document.createElement("span"), { textContent: label ?? "" });
  const written = kind in STORY ? typed.trim() : withRollData(typed, options?.rollData);
  const action = await read(kind, written);
  if (!action) return null;
  // Foundry disables real buttons in a journal that the reader can't edit.
  const button = Object.assign(document.createElement("a"), {
    role: "button",
    tabIndex: 0,
    className: "jrpg-text-button",
    textContent: label ?? action.label,
  });
  Object.assign(button.dataset, { kind, written, page: options?.relativeTo?.id ?? "" }, label && { label });
  return button;
}

export async function pressTextButton(button: HTMLElement, asks: boolean): Promise<unknown> {
  const { kind = "", written = "", page = "", label } = button.dataset;
  const all = (button.closest(".application, .message") ?? button).querySelectorAll<HTMLElement>(".jrpg-text-button");
  const twins = [...all].filter(
    ({ dataset }) => dataset.written === written && dataset.page === page && dataset.kind === kind,
  );
  const mark = `${page}:${fingerprint(plainName(written))}:${Math.max(0, twins.indexOf(button))}`;
  return (await read(kind, written))?.run({ asks, mark, label });
}
