import type { Change } from "../engine/changes";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { nexusOf } from "../summons/presence";
import { text } from "../text";
import { has, isDown, isOut } from "./conditions";
import { bearersOf, sustainedBy } from "./effects";
import { isCreature, type Creature, type Effect } from "./types";

function isOrphan(table: Table, creature: Creature, effect: Effect): boolean {
  if (!effect.casting) return false;
  if (effect.sustains)
    return (
      effect !== sustainedBy(creature) ||
      isDown(creature) ||
      has(creature, "asleep") ||
      !bearersOf(table, effect).length
    );
  const caster = table.find(effect.casting.caster);
  const marker = isCreature(caster) ? sustainedBy(caster) : undefined;
  return marker?.casting?.id !== effect.casting.id || !marker.sustains?.targets.includes(creature.id);
}

function isStranded(table: Table, creature: Creature): boolean {
  if (creature.type !== "summon" || isDown(creature)) return false;
  const summoner = table.find(creature.summoner);
  return !isCreature(summoner) || isOut(summoner) || !nexusOf(table, creature);
}

/** What has been left behind by something deleted by hand: a combat, a caster, a nexus or an effect. */
export function looseEnds(table: Table, creature: Creature, isFighting: (creature: Creature) => boolean): Change[] {
  const who = creature.id;
  const orphans = creature.effects.filter((effect) => isOrphan(table, creature, effect));
  const ends = orphans.map(({ id }): Change => ({ kind: "dropEffect", who, effect: id }));
  if ((creature.fight.combat && !isFighting(creature)) || isStranded(table, creature))
    ends.push({ kind: "leaveFight", who });
  return ends;
}

export function tidy(play: Play, { changes }: { changes: Change[] }): void {
  play.headline(text("Card.Aftermath"), "time:round");
  // To take back only a fall would leave someone standing at 0 HP.
  play.final = changes.some(({ kind }) => kind === "reconcile");
  for (const change of changes) play.cause(change);
}

/** Asked for by an owner whose write moved a pool while no GM was online. */
export function settleUp(play: Play): void {
  tidy(play, { changes: [{ kind: "reconcile", who: play.actor.id }] });
}
