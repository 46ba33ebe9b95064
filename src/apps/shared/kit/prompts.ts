import { t, warn } from "../../../foundry/i18n";
import { parseNumber } from "../../../rules/typed-number";
import { Prompt, type Choice } from "./prompt";

/** Resolves to the chosen entry, or to null if the user backs out. */
export function pick<T extends Choice>(title: string, choices: T[], ifNone = t("Prompt.Nothing")): Promise<T | null> {
  if (choices.length) return Prompt.open({ title, choices, read: (_form, index) => choices[index] });
  warn(ifNone);
  return Promise.resolve(null);
}

export interface MenuEntry extends Choice {
  run: () => unknown;
}

export const menu = async (title: string, entries: MenuEntry[]): Promise<unknown> =>
  (await pick(title, entries))?.run();

/** A menu of pictures. */
export const gallery = async (title: string, choices: MenuEntry[]): Promise<unknown> =>
  (await Prompt.open({ title, choices, pictures: true, read: (_form, index) => choices[index] }))?.run();

/** Opens Foundry's file picker. */
export const browse = (type: "image" | "audio", current: string, chosen: (path: string) => unknown): Promise<unknown> =>
  new foundry.applications.apps.FilePicker.implementation({
    type,
    current,
    callback: (path: string) => void chosen(path),
  }).browse();

export const confirm = async (title: string, message: string, submit: string): Promise<boolean> =>
  (await Prompt.open({ title, message, submit, read: () => true })) === true;

/** It opens on Cancel, since it may come up under a finger that is still pressing Enter. */
export const overrule = async (message: string): Promise<boolean> =>
  (await Prompt.open({
    title: t("Prompt.Refused"),
    message,
    submit: t("Prompt.Overrule"),
    wary: true,
    read: () => true,
  })) === true;

type Asked = Record<string, { label: string; value: number | boolean; min?: number; max?: number }>;
type Answers<T extends Asked> = { [K in keyof T]: T[K]["value"] extends number ? number : boolean };

/** Asks for whole numbers and ticks. A bad number is named, and the form stays open. */
export function ask<T extends Asked>(
  title: string,
  submit: string,
  asked: T,
  message?: string,
): Promise<Answers<T> | null> {
  const entries = Object.entries(asked);
  const questions = entries.map(([name, { label, value }]) => ({
    name,
    label,
    value: typeof value === "number" ? String(value) : value,
  }));
  const read = (form: FormData): Answers<T> | undefined => {
    const answers: Record<string, number | boolean> = {};
    for (const [name, { label, value, min = -Infinity, max = Infinity }] of entries) {
      const typed = ((form.get(name) as string | null) ?? "").trim();
      const answer = typeof value === "boolean" ? form.has(name) : parseNumber(typed || "0")?.value;
      if (answer === undefined || (typeof answer === "number" && !Number.isInteger(answer))) {
        warn(t("Input.NotWhole", { field: label, value: typed }));
        return undefined;
      }
      if (typeof answer === "number" && (answer < min || answer > max)) {
        warn(t("Input.OutOfRange", { field: label, min, max, value: answer }));
        return undefined;
      }
      answers[name] = answer;
    }
    return answers as Answers<T>;
  };
  return Prompt.open({ title, message, submit, questions, read });
}

export function askGold(title: string): Promise<number | null> {
  const label = t("Field.gold");
  const read = (form: FormData): number | undefined => {
    const typed = (form.get("gold") as string).trim();
    const amount = parseNumber(typed)?.value;
    if (amount !== undefined && amount >= 0) return amount;
    warn(t(amount === undefined ? "Input.NotNumber" : "Input.Negative", { field: label, value: typed }));
    return undefined;
  };
  return Prompt.open({ title, submit: t("Action.OK"), questions: [{ name: "gold", label, value: "" }], read });
}

const MAX_WORDS = 200;

export function askWords(title: string, label: string, value = "", max = MAX_WORDS): Promise<string | null> {
  const read = (form: FormData): string | undefined => {
    const words = (form.get("words") as string).trim();
    if (words && words.length <= max) return words;
    warn(words ? t("Input.TooLong", { field: label, max }) : t("Input.NoName"));
    return undefined;
  };
  return Prompt.open({ title, submit: t("Action.OK"), questions: [{ name: "words", label, value }], read });
}
