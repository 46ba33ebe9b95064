// A committed card as something to stage: who strikes whom, and what is seen and heard.
import type { CardMessage } from "../../../actions/pipeline/card";
import { snapshotAt } from "../../../actions/world/snapshots";
import { rowsSeen, say, seenAs } from "../../../actions/world/wording";
import { t } from "../../../foundry/i18n";
import { is, isMissile } from "../../../rules/combat/weapon-numbers";
import type { LastingEffect } from "../../../rules/creatures/types";
import type { Change } from "../../../rules/engine/changes";
import type { Row, Tone } from "../../../rules/engine/draft";
import { itemsOf } from "../../../rules/items/inventory";
import type { Label } from "../../../rules/text";
import { DAMAGE_TYPES, type Condition } from "../../../rules/vocabulary";

/** What one figure shows at the moment of impact. */
export interface Beat {
  who: string;
  effect?: string;
  sound?: string;
  number?: string;
  words: string[];
  tone: Tone;
  reaction?: "hurt" | "dodge" | "arrive";
  falls?: boolean;
}

/** All that lands at one moment. */
export interface Wave {
  strike?: { by: string; at: string; missile?: string };
  beats: Beat[];
}

/** A longer card lands the rest of its blows together. */
const MAX_WAVES = 6;
const HELPFUL: Condition[] = ["flying", "invisible", "lit", "sheltered"];
const EDGE_EFFECTS = { bludgeoning: "blunt", piercing: "pierce", slashing: "slash" };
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
  "Condition.fled": { sound: "flee" },
};
const BOOKKEEPING = ["Row.ManaSpent", "Row.Upkeep", "Row.DeathSave", "Field.hitDice"];

export const keyOf = (label: Label): string => (typeof label === "string" ? "" : label.key);

export const changesOn = ({ system }: CardMessage): Change[] => system.outcome.steps.map(({ change }) => change);

export const verdictOn = ({ terms = [] }: Row) =>
  VERDICTS.find(({ term }) => terms.some(({ label }) => keyOf(label) === term));

/** How someone's weapon lands, and what flies if it is a missile. */
function armsOf(changes: Change[], who: string): { effect: string; missile?: string } {
  const used = changes.flatMap((change) => {
    if (change.kind === "hold" && change.who === who) return change.item;
    return change.kind === "hurt" && change.strike?.attacker === who ? change.strike.weapon : [];
  });
  const wielder = snapshotAt(who);
  const weapon = wielder && itemsOf(wielder, "weapon").find(({ id }) => used.includes(id));
  if (!weapon) return { effect: "slash" };
  const edge = weapon.edges[0] && EDGE_EFFECTS[weapon.edges[0]];
  if (changes.some((change) => change.kind === "disable" && change.thrown))
    return { effect: edge ?? "pierce", missile: "thrown" };
  if (isMissile(weapon)) {
    if (weapon.damageType !== "physical") return { effect: "pierce", missile: "orb" };
    return edge === "blunt" || is(weapon, "boulder")
      ? { effect: "blunt", missile: "stone" }
      : { effect: "pierce", missile: "arrow" };
  }
  return {
    effect:
      edge ??
      (is(weapon, "natural") ? "claw" : is(weapon, "unarmed") ? "blunt" : is(weapon, "reach") ? "pierce" : "slash"),
  };
}

const isBane = ({ conditions, modifiers, eachRound }: Omit<LastingEffect, "id">): boolean =>
  conditions.some((condition) => !HELPFUL.includes(condition)) ||
  eachRound?.some(({ type }) => type) === true ||
  modifiers.reduce((total, { value, perLevel }) => total + value + perLevel, 0) < 0;

function hitOn(row: Row, changes: Change[], words: string): Partial<Beat> {
  const types = DAMAGE_TYPES.filter((type) => row.terms?.some(({ label }) => keyOf(label) === `Damage.${type}`));
  const effect = types.find((type) => type !== "physical") ?? (row.by ? armsOf(changes, row.by).effect : "blunt");
  const [verdict, key] = [verdictOn(row), keyOf(row.label)];
  const isPlain = ["Row.Hit", "Row.Hurt"].includes(key) || (!row.amount && verdict !== undefined);
  return {
    effect,
    sound: !row.amount ? "guard" : key === "Row.Critical" ? "critical" : effect,
    words: [...(isPlain ? [] : [words]), ...(verdict ? [t(verdict.word)] : [])],
    ...(row.amount && { number: String(row.amount), reaction: "hurt" }),
  };
}

function beatOf(row: Row, card: CardMessage, changes: Change[]): Beat {
  const { who, label, amount, tone = "plain" } = row;
  const words = say(label, card.system.faces);
  const beat: Beat = { who, tone, words: [words] };
  const cue = CUES[keyOf(label)];
  if (cue) return { ...beat, ...cue };
  if (tone === "fall") return { ...beat, words: [], falls: true };
  if (tone === "hurt" ? amount !== undefined : keyOf(label) === "Row.Unharmed" && row.terms)
    return { ...beat, ...hitOn(row, changes, words) };
  if (amount !== undefined && (tone === "heal" || tone === "mana"))
    return { ...beat, effect: tone, sound: tone, number: `+${amount}`, words: [] };
  const left = tone === "mana" ? changes.filter((change) => change.kind === "afflict" && change.who === who) : [];
  if (!left.length)
    return keyOf(label) === "Row.Ends" && tone === "heal" ? { ...beat, effect: "heal", sound: "heal" } : beat;
  const effect = left.some((change) => change.kind === "afflict" && isBane(change.effect)) ? "bane" : "boon";
  return { ...beat, effect, sound: effect };
}

/** Only rows that this user may read are staged, and someone hidden is never seen to strike. */
export function wavesOf(card: CardMessage): Wave[] {
  const { faces } = card.system;
  const changes = changesOn(card);
  const waves: Wave[] = [];
  for (const row of rowsSeen(card.system)) {
    if (BOOKKEEPING.includes(keyOf(row.label)) || row.tone === "gold") continue;
    const [beat, last] = [beatOf(row, card, changes), waves.at(-1)];
    const earlier = last?.beats.findLast(({ who }) => who === beat.who);
    const isBlow = beat.number !== undefined || row.by !== undefined;
    if (earlier && !isBlow) {
      Object.assign(earlier, { ...beat, ...earlier, words: [...earlier.words, ...beat.words] });
      continue;
    }
    const by = row.by && seenAs(row.by, faces).id;
    const joins = last && (waves.length === MAX_WAVES || (!earlier && (!by || by === last.strike?.by)));
    if (joins) last.beats.push(beat);
    else
      waves.push({ strike: by ? { by, at: row.who, missile: armsOf(changes, by).missile } : undefined, beats: [beat] });
  }
  return waves;
}
