// The shape of the command menu.
import type { Creature } from "../../../rules/creatures/types";
import type { Aimed } from "../../../rules/items/use";
import { spentBy } from "../../play/spent";
import { menu, type MenuEntry } from "./prompts";

/** One line of the command menu. It opens a list, or runs once any target is chosen. */
export interface Entry {
  label: string;
  img?: string;
  note?: string;
  hint?: string;
  /** It would be refused, though it may still be chosen to hear why. */
  dim?: boolean;
  /** What it takes of the commander's turn. */
  uses?: "action" | "move";
  /** Why the screen itself refuses it. The GM may overrule that. */
  objection?: string;
  /** It spends something at once, so the cursor never starts on it. */
  wary?: boolean;
  list?: Entry[];
  /** What the target cursor aims. */
  aim?: { item: Aimed; thrown?: boolean };
  run?: (targets: string[]) => unknown;
}

/** Greys what a creature has already spent, and any list that holds nothing else. */
export const policed = (entries: Entry[], creature: Creature): Entry[] =>
  entries.map((entry) => {
    const list = entry.list && policed(entry.list, creature);
    const objection = entry.objection ?? (entry.uses && spentBy([creature], entry.uses));
    return { ...entry, list, objection, dim: list ? list.every(isGrey) : entry.dim };
  });

export const isGrey = ({ dim, objection }: Entry): boolean => dim === true || objection !== undefined;

/** Each entry under a name that stays its own when others come and go. */
export function keyed(entries: Entry[]): Map<string, Entry> {
  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    let key = entry.label;
    while (byKey.has(key)) key += "+";
    byKey.set(key, entry);
  }
  return byKey;
}

/** `starts` marks where the cursor may start. */
export const menuView = (entries: Entry[], opened?: string) =>
  [...keyed(entries)].map(([key, entry]) => ({
    ...entry,
    key,
    hint: entry.objection ?? entry.hint,
    grey: isGrey(entry),
    starts: !isGrey(entry) && !entry.wary,
    open: key === opened,
  }));

/** The same entries for a prompt, where a list opens another prompt. */
export const asPrompt = (entries: Entry[]): MenuEntry[] =>
  entries.map(({ label, note, list, run }) => ({
    label,
    note,
    run: () => (list ? menu(label, asPrompt(list)) : run?.([])),
  }));
