// A stored field is declared once, with these. Its type, default, form, snapshot and place in a commit all follow.

/** The groups of an Edit tab, in order. A rule set's fields come before "advanced". */
export const SECTIONS = [
  "look",
  "progress",
  "abilities",
  "vitals",
  "service",
  "combat",
  "encounter",
  "defenses",
  "loot",
  "boss",
  "foes",
  "opening",
  "quest",
  "speech",
  "treasure",
  "lock",
  "trap",
  "keeper",
  "services",
  "surroundings",
  "roads",
  "stock",
  "world",
  "class",
  "grants",
  "attack",
  "spell",
  "technique",
  "entity",
  "special",
  "sockets",
  "protection",
  "purpose",
  "effects",
  "onHit",
  "uses",
  "learning",
  "trade",
  "story",
  "ruleSet",
  "advanced",
  "state",
] as const;
export type SectionName = (typeof SECTIONS)[number];

/** Each kind of rest also does all that the ones before it do. */
export const RESTS = ["night", "fullRest", "week"] as const;
export type Rest = (typeof RESTS)[number];

export interface Notes {
  /** Where the Edit tab shows it. With none, and none on its group, it is not shown. */
  section?: SectionName;
  /** Its name under `Field` and `Hint` in `lang/`, if that is not its own key. */
  label?: string;
  /** Commits add to it instead of replacing it, so that changes which land together add up. */
  counted?: true;
  /** A signed number typed into it adds or subtracts. That holds for every counted field too. */
  relative?: true;
  /** It may differ between units that stack. */
  perUnit?: true;
  /** Bookkeeping that a later action may overtake, which is no reason to refuse an Undo. */
  incidental?: true;
  clearedBy?: Rest;
  /** For a list whose order matters: the number of its first entry. */
  numberedFrom?: number;
  /** In an entry of a list, the Edit tab shows it only while it matters, going by the entry's other values. */
  when?: (entry: Record<string, unknown>) => unknown;
  /** The Edit tab shows it only to a GM. */
  forGM?: true;
  /** It holds sentences, so it is wide and may be long. */
  long?: true;
  /** The rule set that it belongs to. The Edit tab shows it only while that is on. */
  ruleSet?: string;
}

interface NumberOptions extends Notes {
  min?: number;
  max?: number;
  /** How it may be typed: in whole silver, or as "d8". */
  unit?: "money" | "die";
}

interface FormulaOptions extends Notes {
  /** It may use its user's numbers, or it counts a town's goods. */
  use?: "scaling" | "stock";
}

export type NumberField = NumberOptions & {
  kind: "number";
  min: number;
  max: number;
  whole: boolean;
  nullable: boolean;
};

/** A document that another refers to. Its name is kept, to say what is missing once it has been deleted. */
export interface Link {
  uuid: string;
  name: string;
}

export type LinkTarget = "monster" | "npc" | "place" | "table" | "scene" | "page";
export type Picker = "backdrop" | "music" | "class" | "baseClass";

type Shape =
  | { kind: "link"; to: LinkTarget }
  | { kind: "picked"; from: Picker }
  | NumberField
  | (FormulaOptions & { kind: "formula" })
  | { kind: "boolean" | "string" | "html" | "image" | "sprite" | "ownItem" | "monster" | "json" | "spell" }
  | { kind: "effects" }
  | { kind: "choice"; values: readonly string[]; labels: string; blank?: string }
  | { kind: "list"; of: Field }
  | { kind: "group"; fields: Schema };

export type Field<T = unknown> = Shape & Notes & { initial: T };
export type Schema = Record<string, Field>;
export type Values<S extends Schema> = { [K in keyof S]: S[K]["initial"] };

const LIMIT = 1_000_000_000;

const number = <T extends number | null>(initial: T, options: NumberOptions, whole: boolean): Field<T> => ({
  kind: "number",
  initial,
  whole,
  nullable: initial === null,
  min: 0,
  max: LIMIT,
  ...options,
});

export const integer = (initial = 0, options: NumberOptions = {}) => number(initial, options, true);
export const decimal = (initial = 0, options: NumberOptions = {}) => number(initial, options, false);
export const optionalInteger = (options: NumberOptions = {}) => number<number | null>(null, options, true);
export const bonus = (notes?: Notes) => integer(0, { min: -1000, max: 1000, ...notes });
export const count = (initial = 0, options?: NumberOptions) => integer(initial, { counted: true, ...options });

export const boolean = (initial = false, notes?: Notes): Field<boolean> => ({ kind: "boolean", initial, ...notes });
export const string = (initial = "", notes?: Notes): Field<string> => ({ kind: "string", initial, ...notes });
export const image = (notes?: Notes): Field<string> => ({ kind: "image", initial: "", ...notes });

/** What stands for a creature in battle: one of the gallery, or any image. */
export const sprite: Field<string> = { kind: "sprite", initial: "", section: "look" };

/** The id of one of the same actor's weapons, spells or consumables. */
export const ownItem = (notes?: Notes): Field<string> => ({ kind: "ownItem", initial: "", ...notes });

/** The UUID of a monster, in the world or a compendium. */
export const monsterLink = (notes?: Notes): Field<string> => ({ kind: "monster", initial: "", ...notes });

export const link = (to: LinkTarget, notes?: Notes): Field<Link> => ({
  kind: "link",
  to,
  initial: { uuid: "", name: "" },
  ...notes,
});
/** The journal page that something plays. `label` says when. */
export const pageLink = (label: string): Field<Link> => link("page", { section: "story", label, forGM: true });
/** An id or a file's path, chosen from a menu. */
export const picked = (from: Picker, notes?: Notes): Field<string> => ({ kind: "picked", from, initial: "", ...notes });
export const sentences = (label: string): Field<string> => string("", { label, long: true });
/** Snapshots leave it out. */
export const html = (): Field<string> => ({ kind: "html", initial: "" });

export const formula = (initial = "", options?: FormulaOptions): Field<string> => ({
  kind: "formula",
  initial,
  ...options,
});

/** One of some values, which are labelled under a language key. `blank` is the key for "", which is otherwise "none". */
export const choice = <const T extends string>(
  values: readonly T[],
  labels: string,
  { initial = values[0], ...notes }: Notes & { initial?: NoInfer<T>; blank?: string } = {},
): Field<T> => ({ kind: "choice", values, labels, initial: initial as T, ...notes });

export const list = <T>(of: Field<T>, notes?: Notes, initial: T[] = []): Field<T[]> => ({
  kind: "list",
  of,
  initial,
  ...notes,
});

export const choices = <T extends string>(values: readonly T[], labels: string, notes?: Notes) =>
  list(choice(values, labels), notes);

export const group = <S extends Schema>(fields: S, notes?: Notes): Field<Values<S>> => ({
  kind: "group",
  fields,
  initial: defaultsOf(fields),
  ...notes,
});

/** Plain data that only our own code writes. Foundry merges objects, so it is written once or kept in a list. */
export const json = <T>(initial: T): Field<T> => ({ kind: "json", initial });
export const jsonList = <T>() => list(json({} as T));

/** Every snapshot comes through here, and a loop takes a fraction of the time of `Object.fromEntries`. */
export function mapValues<T, U>(record: Record<string, T>, change: (value: T, key: string) => U): Record<string, U> {
  const mapped: Record<string, T | U> = { ...record };
  for (const key in mapped) mapped[key] = change(mapped[key] as T, key);
  return mapped as Record<string, U>;
}

/** Puts fields on the Edit tab, unless they name a section of their own. */
export const section = <S extends Schema>(name: SectionName | undefined, fields: S): S =>
  mapValues(fields, (field) => ({ section: name, ...field })) as S;

export function copyData<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  return (Array.isArray(value) ? value.map(copyData) : mapValues(value as Record<string, unknown>, copyData)) as T;
}

export const defaultsOf = <S extends Schema>(schema: S): Values<S> =>
  mapValues(schema, ({ initial }) => copyData(initial)) as Values<S>;
