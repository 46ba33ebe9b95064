// A committed card as something to stage: who strikes whom, and what is seen and heard.
import type { CardMessage } from "../../actions/cards/card";
import { snapshotAt } from "../../actions/world/snapshots";
import { rowsSeen, say, seenAs } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { isCreature } from "../../rules/creatures/types";
import type { Change } from "../../rules/engine/changes";
import { strikerIn } from "../../rules/engine/events";
import { armsOf } from "./arms";
import { beatOf, type Beat } from "./beats";

/** All that lands at one moment. */
export interface Wave {
  strike?: { by: string; at: string; missile?: string };
  beats: Beat[];
}

/** A longer card lands the rest of its blows together. */
const MAX_WAVES = 8;
export const changesOn = ({ system }: CardMessage): Change[] => system.outcome.steps.map(({ change }) => change);

function sideOf(id: string): string[] {
  const actor = snapshotAt(id);
  return isCreature(actor) ? [actor.side] : [];
}

/** The lines that a boss has for the table. */
export const linesOn = ({ system }: CardMessage): string[] =>
  rowsSeen(system).flatMap((row) => (row.event === "said" ? t("Row.Says", { line: say(row.line) }) : []));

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
    const striker = strikerIn(row);
    const by = striker && seenAs(striker, card.system.faces).id;
    const arms = by ? armsOf(by, "weapon" in row ? row.weapon : undefined, changes) : undefined;
    const isHostile = new Set([row.who, card.system.request.actor].flatMap(sideOf)).size > 1;
    const beat = beatOf(row, { word: (label) => say(label, card.system.faces), physical: arms?.effect, isHostile });
    if (!beat) continue;
    const last = waves.at(-1);
    const earlier = last?.beats.find(({ who }) => who === beat.who);
    const isFull = waves.length === MAX_WAVES;
    const isAftermath = beat.number === undefined && !striker;
    const isSameSweep = !earlier && (!by || by === last?.strike?.by);
    if (earlier && (isFull || isAftermath)) merge(earlier, beat);
    else if (last && (isFull || isSameSweep)) last.beats.push(beat);
    else waves.push({ strike: by ? { by, at: row.who, missile: arms?.missile } : undefined, beats: [beat] });
  }
  return waves;
}
