// The shape of the command menu.
import { t } from "../../../foundry/i18n";
import type { Creature } from "../../../rules/creatures/types";
import type { Aimed } from "../../../rules/items/types";
import { spentBy } from "./spent";
import { menu, type MenuEntry } from "./prompts";
import type { Button } from "./widgets";

/** One line of the command menu. It opens a list, or runs once any target is chosen. */
export interface Entry {
  /** Unique in its list, and the same in every language. */
  id: string;
  label: string;
  img?: string;
  note?: string;
  hint?: string;
  /** It switches something on and off. */
  on?: boolean;
  /** It would be refused, though it may still be chosen to hear why. */
  dim?: boolean;
  /** What it takes of the commander's turn. */
  uses?: "action" | "move";
  /** Why the screen itself refuses it. The GM may overrule that. */
  objection?: string;
  /** It spends something at once, so the cursor never starts on it. */
  wary?: boolean;
  /** Its label is a phrase, and takes a whole row. */
  isWide?: boolean;
  list?: Entry[];
  /** What the target cursor aims. */
  aim?: { item: Aimed; thrown?: boolean };
  /** Where the numbers in its hint come from. */
  breakdown?: string[];
  /** With `asks`, one that can take modifiers asks for them first. */
  run?: (targets: string[], asks?: boolean) => unknown;
}

/** Greys what a creature has already spent, and any list that holds nothing else. */
export const policed = (entries: Entry[], creature: Creature): Entry[] =>
  entries.map((entry) => {
    const list = entry.list && policed(entry.list, creature);
    const objection = entry.objection ?? (entry.uses && spentBy([creature], entry.uses));
    return { ...entry, list, objection, dim: list ? list.every(isGrey) : entry.dim };
  });

export const isGrey = ({ dim, objection }: Entry): boolean => dim === true || objection !== undefined;

/** An entry that goes by its language key. */
export const entry = (key: string, more: Omit<Entry, "id" | "label">): Entry => ({ id: key, label: t(key), ...more });

/** An entry that opens a list, if there is anything in that. */
export const submenu = (key: string, list: Entry[]): Entry[] => (list.length ? [entry(key, { list })] : []);

export const entryIn = (entries: Entry[] | undefined, id: string): Entry | undefined =>
  entries?.find((other) => other.id === id);

/** An entry as a sheet's button, which the sheet's `entry` command runs. */
export const asButton = ({ id, label, hint, on }: Entry): Button => ({
  action: "entry",
  value: id,
  label,
  tip: hint,
  ...(on === undefined ? { quiet: true } : { pressed: on ? "true" : "false" }),
});

/** `starts` marks where the cursor may start. */
export const menuView = (entries: Entry[], opened?: string) =>
  entries.map((line) => ({
    ...line,
    note: line.note ?? (line.on !== undefined && t(line.on ? "Battle.On" : "Battle.Off")),
    hint: line.objection ?? line.hint,
    grey: isGrey(line),
    starts: !isGrey(line) && !line.wary,
    open: line.id === opened,
  }));

/** The same entries for a prompt, where a list opens another prompt. */
export const asPrompt = (entries: Entry[]): MenuEntry[] =>
  entries.map(({ label, note, list, run }) => ({
    label,
    note,
    run: () => (list ? menu(label, asPrompt(list)) : run?.([])),
  }));
