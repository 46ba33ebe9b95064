/** Words for the user, kept as a language key so that each viewer reads them in their own language. */
export interface Text {
  key: string;
  data?: TextData;
}

/** A creature named in a text. Each viewer sees the name that they are allowed to know. */
export interface Mention {
  who: string;
}

export type TextData = Record<string, string | number | Text | Mention>;

/** A plain string is the user's own words, such as an item's name, and is never translated. */
export type Label = Text | string;

export const text = (key: string, data?: TextData): Text => (data ? { key, data } : { key });

export const mention = ({ id }: { id: string }): Mention => ({ who: id });

/** "a, b, c" in the reader's language. */
export const listLabel = ([first = "", ...rest]: readonly Label[]): Label =>
  rest.length ? text("Button.List", { first, rest: listLabel(rest) }) : first;

/** A name as it is compared with one that someone has typed. */
export const plainName = (name: string): string =>
  name.normalize("NFKC").replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim().toLowerCase();

/** Folds the digits, signs and spaces of other keyboards and of pasted text into plain ones. */
export const plainCharacters = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\p{Cf}/gu, "")
    .trim();
