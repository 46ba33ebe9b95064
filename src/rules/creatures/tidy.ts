import type { Change } from "../engine/changes";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { nexusOf } from "../summons/coming-and-going";
import { text } from "../text";
import { has, isDown, isOut } from "./conditions";
import { bearersOf, sustainedBy, sustainLimit } from "./lasting-effects";
import { isCreature, type Creature, type LastingEffect } from "./types";

function isOrphan(draft: Draft, creature: Creature, effect: LastingEffect): boolean {
  if (!effect.casting) return false;
  if (effect.sustains)
    return (
      !sustainedBy(creature).slice(-sustainLimit(creature)).includes(effect) ||
      isDown(creature) ||
      has(creature, "asleep") ||
      !bearersOf(draft, effect).length
    );
  const caster = draft.find(effect.casting.caster);
  const markers = isCreature(caster) ? sustainedBy(caster) : [];
  return !markers.some(
    ({ casting, sustains }) => casting?.id === effect.casting?.id && sustains?.targets.includes(creature.id),
  );
}

function isStranded(draft: Draft, creature: Creature): boolean {
  if (creature.type !== "summon" || isDown(creature)) return false;
  const summoner = draft.find(creature.summoner);
  return !isCreature(summoner) || isOut(summoner) || !nexusOf(draft, creature);
}

/** What has been left behind by something deleted by hand: a combat, a caster, a nexus or an effect. */
export function looseEnds(draft: Draft, creature: Creature, isFighting: (creature: Creature) => boolean): Change[] {
  const who = creature.id;
  const orphans = creature.effects.filter((effect) => isOrphan(draft, creature, effect));
  const ends = orphans.map(({ id }): Change => ({ kind: "dropEffect", who, effect: id }));
  if ((creature.fight.combat && !isFighting(creature)) || isStranded(draft, creature))
    ends.push({ kind: "leaveFight", who });
  return ends;
}

export function tidy(context: ActionContext, { changes }: { changes: Change[] }): void {
  context.headline(text("Card.Aftermath"), "time:round");
  // To take back only a fall would leave someone standing at 0 HP.
  context.final = changes.some(({ kind }) => kind === "reconcile");
  for (const change of changes) context.onConfirm(change);
}

/** Asked for by an owner whose write moved a pool while no GM was online. */
export function settleUp(context: ActionContext): void {
  tidy(context, { changes: [{ kind: "reconcile", who: context.actor.id }] });
}
