// A committed card as something to stage: who strikes whom, and what is seen and heard.
import type { CardMessage } from "../../../actions/pipeline/card";
import { snapshotAt } from "../../../actions/world/snapshots";
import { rowsSeen, say, seenAs } from "../../../actions/world/wording";
import { t } from "../../../foundry/i18n";
import { isCreature, type LastingEffect } from "../../../rules/creatures/types";
import type { Change } from "../../../rules/engine/changes";
import type { Row, Tone } from "../../../rules/engine/draft";
import type { Label } from "../../../rules/text";
import { DAMAGE_TYPES, type Condition } from "../../../rules/vocabulary";
import { armsOf } from "./arms";

/** What one figure shows at the moment of impact. */
export interface Beat {
  who: string;
  effect?: string;
  sound?: string;
  number?: string;
  words: string[];
  tone: Tone;
  reaction?: "hurt" | "dodge" | "arrive";
  /** It is out of the fight, which the stage shows only once this has landed. */
  exit?: "fall" | "flee" | "depart";
}

/** All that lands at one moment. */
export interface Wave {
  strike?: { by: string; at: string; missile?: string };
  beats: Beat[];
}

/** A longer card lands the rest of its blows together. */
const MAX_WAVES = 8;
const HELPFUL: Condition[] = ["flying", "invisible", "lit", "sheltered"];
/** What defenses can make of a hit: the term that records it, and the words for it. */
const VERDICTS = [
  { term: "Term.Immune", word: "Show.Immune", sentence: "News.Immune" },
  { term: "Term.Weak", word: "Show.Weak", sentence: "News.Weak" },
  { term: "Term.Resisted", word: "Show.Resisted", sentence: "News.Resisted" },
];

/** Rows that are more than their words. */
const CUES: Record<string, Partial<Beat>> = {
  "Row.Miss": { sound: "miss", reaction: "dodge" },
  "Row.Parried": { effect: "guard", sound: "guard" },
  "Row.Turned": { effect: "guard", sound: "guard" },
  "Row.Absorbs": { effect: "guard", sound: "guard" },
  "Row.Intercepts": { sound: "guard" },
  "Row.Arrives": { effect: "summon", sound: "summon", reaction: "arrive", words: [] },
  "Row.Becomes": { effect: "summon", sound: "summon", reaction: "arrive", words: [] },
  "Row.Rallies": { effect: "heal", sound: "heal" },
  "Row.Rouses": { effect: "boon", sound: "boon" },
  "Row.Charging": { effect: "charge", sound: "charge" },
  "Row.Defending": { effect: "guard", sound: "guard" },
  "Row.Departs": { exit: "depart", words: [] },
  "Condition.fled": { exit: "flee" },
};
/** Rows that are told, and not shown on a figure. */
const BOOKKEEPING = [
  "Row.Says",
  "Row.StepGone",
  "Book.weak",
  "Book.resist",
  "Book.immune",
  "Row.ManaSpent",
  "Row.Upkeep",
  "Row.DeathSave",
  "Field.hitDice",
];

export const keyOf = (label: Label): string => (typeof label === "string" ? "" : label.key);

export const changesOn = ({ system }: CardMessage): Change[] => system.outcome.steps.map(({ change }) => change);

export const verdictOn = ({ terms = [] }: Row) =>
  VERDICTS.find(({ term }) => terms.some(({ label }) => keyOf(label) === term));

function sideOf(id: string): string[] {
  const actor = snapshotAt(id);
  return isCreature(actor) ? [actor.side] : [];
}

const isBane = ({ conditions, modifiers, eachRound }: Omit<LastingEffect, "id">): boolean =>
  conditions.some((condition) => !HELPFUL.includes(condition)) ||
  eachRound?.some(({ type }) => type) === true ||
  modifiers.reduce((total, { value, perLevel }) => total + value + perLevel, 0) < 0;

function hitOn(row: Row, words: string, physical = "blunt"): Partial<Beat> {
  const types = DAMAGE_TYPES.filter((type) => row.terms?.some(({ label }) => keyOf(label) === `Damage.${type}`));
  const effect = types.find((type) => type !== "physical") ?? physical;
  const [verdict, key] = [verdictOn(row), keyOf(row.label)];
  const isPlain = ["Row.Hit", "Row.Hurt"].includes(key) || (!row.amount && verdict !== undefined);
  return {
    effect,
    sound: !row.amount ? "guard" : key === "Row.Critical" ? "critical" : effect,
    words: [...(isPlain ? [] : [words]), ...(verdict ? [t(verdict.word)] : [])],
    ...(row.amount && { number: String(row.amount), reaction: "hurt" }),
  };
}

function beatOf(row: Row, card: CardMessage, changes: Change[], physical?: string): Beat {
  const { who, label, amount, tone = "plain" } = row;
  const words = say(label, card.system.faces);
  const beat: Beat = { who, tone, words: [words] };
  const cue = CUES[keyOf(label)];
  if (cue) return { ...beat, ...cue };
  if (tone === "fall") return { ...beat, words: [], exit: "fall" };
  if (tone === "hurt" ? amount !== undefined : keyOf(label) === "Row.Unharmed" && row.terms)
    return { ...beat, ...hitOn(row, words, physical) };
  if (amount !== undefined && (tone === "heal" || tone === "mana"))
    return { ...beat, effect: tone, sound: tone, number: `+${amount}`, words: [] };
  const left = tone === "mana" ? changes.filter((change) => change.kind === "afflict" && change.who === who) : [];
  if (!left.length)
    return keyOf(label) === "Row.Ends" && tone === "heal" ? { ...beat, effect: "heal", sound: "heal" } : beat;
  const isHostile = new Set([who, card.system.request.actor].flatMap(sideOf)).size > 1;
  const effect =
    isHostile || left.some((change) => change.kind === "afflict" && isBane(change.effect)) ? "bane" : "boon";
  return { ...beat, effect, sound: effect };
}

/** The lines that a boss has for the table. */
export const linesOn = ({ system }: CardMessage): string[] =>
  rowsSeen(system).flatMap(({ label }) => (keyOf(label) === "Row.Says" ? say(label) : []));

/** Several things that happen to one figure at one moment are shown as one. */
function merge(into: Beat, beat: Beat): void {
  const sums = into.tone === "hurt" && beat.tone === "hurt" && into.number && beat.number;
  const number = sums ? String(Number(into.number) + Number(beat.number)) : (into.number ?? beat.number);
  Object.assign(into, { ...beat, ...into, number, words: [...new Set([...into.words, ...beat.words])] });
}

/** Only rows that this user may read are staged, and someone hidden is never seen to strike. */
export function wavesOf(card: CardMessage): Wave[] {
  const changes = changesOn(card);
  const waves: Wave[] = [];
  for (const row of rowsSeen(card.system)) {
    if (BOOKKEEPING.includes(keyOf(row.label)) || (row.tone === "gold" && row.amount !== undefined)) continue;
    const by = row.by && seenAs(row.by, card.system.faces).id;
    const arms = by ? armsOf(by, row.weapon, changes) : undefined;
    const [beat, last] = [beatOf(row, card, changes, arms?.effect), waves.at(-1)];
    const earlier = last?.beats.find(({ who }) => who === beat.who);
    const isFull = waves.length === MAX_WAVES;
    if (earlier && (isFull || (beat.number === undefined && !row.by))) merge(earlier, beat);
    else if (last && (isFull || (!earlier && (!by || by === last.strike?.by)))) last.beats.push(beat);
    else waves.push({ strike: by ? { by, at: row.who, missile: arms?.missile } : undefined, beats: [beat] });
  }
  return waves;
}
