// The party's memory of the campaign. It holds only what every player has seen.
import { countedLabel } from "../buttons/kind";
import { dispatch, ignored, type ForEachEvent, type Row } from "../engine/events";
import type { Appearance } from "../engine/resolve";
import { addExactly } from "../money";
import { listLabel, text, type Label } from "../text";
import type { QuestStage } from "../vocabulary";

/** In the order in which a recap tells them. */
const DEED_KINDS = [
  "reached",
  "beaten",
  "gold",
  "found",
  "xp",
  "begun",
  "finished",
  "failed",
  "rose",
  "lost",
  "answered",
] as const;
type DeedKind = (typeof DEED_KINDS)[number];

export interface Deed {
  kind: DeedKind;
  name: string;
  amount: number;
  /** The best finds are told first, and forgotten last. */
  worth?: number;
  /** For an answer, whose `name` is the answer itself. */
  speaker?: string;
  question?: string;
  /** The id of the card that it came from, with which it is undone. */
  card?: string;
  /** The combat whose spoils it is. */
  spoilsOf?: string;
}

export interface Evening {
  number: number;
  /** The game's day when it ended, or 0 if that isn't known. */
  day: number;
  deeds: Deed[];
}

/** A line names this many things. */
const MAX_NAMES = 12;
const MAX_QUESTION = 120;
const MAX_ANSWERS = 40;
/** Past this many, the older half of an evening's deeds are summed up. */
export const MAX_DEEDS = 400;
export const MAX_EVENINGS = 100;

const once = (kind: DeedKind, name: string): Deed => ({ kind, name, amount: 1 });

const QUEST_DEEDS: Partial<Record<QuestStage, DeedKind>> = { active: "begun", done: "finished", failed: "failed" };

const shortened = (words: string): string =>
  words.length > MAX_QUESTION ? `…${words.slice(-MAX_QUESTION).trimStart()}` : words;

/** Each is told the name of whoever it happened to, and whether its card's gold and goods are finds. */
const DEEDS: ForEachEvent<Deed | undefined, [name: string, isFind: boolean]> = {
  arrived: ({ place }) => once("reached", place),
  beaten: ({ name }) => once("beaten", name),
  goldGained: ({ amount }, _, isFind) => (isFind ? { kind: "gold", name: "", amount } : undefined),
  xpGained: ({ amount }, _, isFind) => (isFind ? { kind: "xp", name: "", amount } : undefined),
  received: ({ item, amount = 1, worth }, _, isFind) =>
    isFind ? { kind: "found", name: item, amount, worth } : undefined,
  questMoved: ({ quest, stage, from = "secret" }) => {
    // Reopening a quest cancels its ending.
    const ending = from === "active" ? undefined : QUEST_DEEDS[from];
    if (ending) return { kind: ending, name: quest, amount: -1 };
    return QUEST_DEEDS[stage] && once(QUEST_DEEDS[stage], quest);
  },
  levelled: ({ level }, name) => (level > 1 ? once("rose", name) : undefined),
  fell: ({ fate }, name) => (fate === "dead" ? once("lost", name) : undefined),

  // A raising cancels a death.
  healed: ({ isRaised }, name) => (isRaised ? { kind: "lost", name, amount: -1 } : undefined),
  answered: ({ answer, speaker, question }) => ({
    ...once("answered", answer),
    speaker,
    question: shortened(question),
  }),
  noted: ignored,
  hit: ignored,
  missed: ignored,
  blocked: ignored,

  afflicted: ignored,
  cured: ignored,
  manaGained: ignored,
  summoned: ignored,
  diceChanged: ignored,
  departed: ignored,
  transformed: ignored,
  rallied: ignored,
  said: ignored,
  goldSpent: ignored,
  handedOver: ignored,
  traded: ignored,
  narrated: ignored,
  happened: ignored,
  tried: ignored,
  shopOpened: ignored,
  finale: ignored,
  staged: ignored,
  pageOpened: ignored,
  chose: ignored,
  titled: ignored,
  pictured: ignored,
  setOff: ignored,
  flourished: ignored,
  travelled: ignored,
};

export const deedsIn = (rows: readonly Row[], faces: readonly Appearance[], isFind: boolean): Deed[] =>
  rows.flatMap((row) => {
    const face = faces.find(({ id }) => id === row.who);
    const isSeen = face !== undefined && !face.hidden && !row.secret;
    return (isSeen ? dispatch(DEEDS, row, face.name, isFind) : undefined) ?? [];
  });

/** The deeds of one kind, with one total for each name, and the best first. */
export function totalsOf(deeds: readonly Deed[], kind: DeedKind): Deed[] {
  const totals = new Map<string, Deed>();
  for (const { name, amount, worth, speaker, question } of deeds.filter((deed) => deed.kind === kind)) {
    const subject = JSON.stringify([name, speaker, question]);
    const before = totals.get(subject)?.amount ?? 0;
    totals.set(subject, { kind, name, amount: addExactly(before, amount), worth, speaker, question });
  }
  return [...totals.values()].filter(({ amount }) => amount > 0).sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0));
}

/** As much as a recap shows, and one more of each kind, so that it still knows when there were others. */
const summedUp = (deeds: readonly Deed[]): Deed[] =>
  DEED_KINDS.flatMap((kind) =>
    kind === "answered" ? totalsOf(deeds, kind).slice(-MAX_ANSWERS) : totalsOf(deeds, kind).slice(0, MAX_NAMES + 1),
  );

export function withDeeds(earlier: readonly Deed[], added: readonly Deed[]): Deed[] {
  const deeds = [...earlier, ...added];
  if (deeds.length <= MAX_DEEDS) return deeds;
  return [...summedUp(deeds.slice(0, -MAX_DEEDS / 2)), ...deeds.slice(-MAX_DEEDS / 2)];
}

/** Only the latest evening keeps its deeds apart, for Undo. */
export function withEvening(earlier: readonly Evening[], latest: Omit<Evening, "number">): Evening[] {
  const past = earlier.map((evening) => ({ ...evening, deeds: summedUp(evening.deeds) }));
  return [...past, { ...latest, number: (past.at(-1)?.number ?? 0) + 1 }].slice(-MAX_EVENINGS);
}

function namesOf(totals: Deed[], isCounted: boolean): Label[] {
  const names = totals.map(({ name, amount }) => countedLabel(name, isCounted ? String(amount) : "1"));
  return names.length > MAX_NAMES ? [...names.slice(0, MAX_NAMES), "…"] : names;
}

/** An evening in a few lines. */
export function recapOf(deeds: readonly Deed[]): Label[] {
  const named = (kind: DeedKind, isCounted = false): Label[] => namesOf(totalsOf(deeds, kind), isCounted);
  const gold = totalsOf(deeds, "gold").map(({ amount }) => text("Chip.Price", { price: amount }));
  const lines: [key: string, names: Label[]][] = [
    ["Recap.Places", named("reached")],
    ["Recap.Beaten", named("beaten", true)],
    ["Recap.Found", [...gold, ...named("found", true)]],
    ["Recap.Begun", named("begun")],
    ["Recap.Finished", named("finished")],
    ["Recap.Failed", named("failed")],
    ["Recap.Rose", named("rose")],
    ["Recap.Lost", named("lost")],
  ];
  const recap = lines.filter(([, names]) => names.length).map(([key, names]) => text(key, { names: listLabel(names) }));
  return recap.length ? recap : [text("Recap.Quiet")];
}
