// Buttons that may say whom they are about: "2d6 fire to Snik", or "Snik: 2d6 fire".
import { refusalOf } from "../refusal";
import { text, type Label } from "../text";
import type { ButtonReading, Unassigned } from "./kind";
import { isOnlyFiller } from "./rolls";

type Reader = (words: string) => { label: Label; request: Unassigned };

/** These types of damage are creatures too, and "2 on Slime" is not slime damage to the party. */
const CREATURE_AND_DAMAGE = /^\s*(?:the\s+)?(?:slime|shadow)(?:\s+\w)?\s*$/i;

/** The ways to part some words into a name and the rest. */
function partingsOf(written: string): { name: string; words: string }[] {
  const [, before, after] = /^([^:：]+)[:：](.*)$/.exec(written) ?? [];
  const named = [...written.matchAll(/\s(?:to|on)\s/gi)].map(({ 0: joiner, index }) => ({
    name: written.slice(index + joiner.length),
    words: written.slice(0, index),
  }));
  return [...(before ? [{ name: before, words: after ?? "" }] : []), ...named.filter(({ name }) => /^\D/.test(name))];
}

export function namedButton(name: string, { label, request }: ReturnType<Reader>): ButtonReading {
  return {
    label: text("Request.Roll", { name, roll: label }),
    press: { by: "party", request: { action: "doToNamed", name, part: request } },
  };
}

export function readForSubjects(written: string, read: Reader): ButtonReading {
  const isReadable = (words: string): boolean => !refusalOf(() => read(words));
  const partings = partingsOf(written);
  const [, whom = ""] = /\sto\s+(\D+)$/i.exec(written) ?? [];
  const namesSomeone =
    (whom !== "" && !isOnlyFiller(whom.trim())) || partings.some(({ name }) => CREATURE_AND_DAMAGE.test(name));
  const mayBeParted = namesSomeone || !isReadable(written);
  const parted = mayBeParted ? partings.find(({ words }) => isReadable(words)) : undefined;
  if (parted) return namedButton(parted.name.trim(), read(parted.words));
  const { label, request } = read(written);
  return { label, press: { by: "each", request } };
}
