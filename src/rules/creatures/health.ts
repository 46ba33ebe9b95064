import { outlasts } from "../bosses/thresholds";
import { spoilWindUp } from "../bosses/wind-up";
import { CHECK_TARGET, checkTerms } from "../checks/checks";
import { afterHarm, type Aftermath } from "../combat/aftermath";
import { damageTaken, type Blow } from "../combat/damage";
import { sum } from "../dice/terms";
import type { Draft } from "../engine/draft";
import type { Defended, HitManner } from "../engine/events";
import { noteDefenses } from "../party/book";
import { dismissEntityOf } from "../summons/coming-and-going";
import { healEntity, hurtEntity } from "../summons/hit-dice";
import { takeReprieve } from "../techniques/reprieve";
import { mention, text, type Label } from "../text";
import { addCondition, has, isDown } from "./conditions";
import { endSustained, removeCondition, removeEffects } from "./lasting-effects";
import { isUnsettled } from "./pools";
import { isBeast, isCreature, type Creature } from "./types";

export interface Hurt extends Blow, Aftermath {
  who: string;
  how: HitManner;
  /** What dealt it, if that was no blow or spell of the card's. */
  cause?: Label;
  /** Who dealt it, when the card's own actor didn't. */
  by?: string;
  /** A later strike of a series, which is discarded once its target has dropped. */
  followUp?: boolean;
  /** Whose spell or item it was. */
  from?: string;
}

const MOST_TELLING: Defended[] = ["immune", "weak", "resist"];

/** Whoever made an opening can't use it themself. */
function takesOpening(draft: Draft, target: Creature, attacker: string | undefined): boolean {
  if (!attacker || attacker === target.id || !target.effects.length) return false;
  return removeEffects(draft, target, ({ exposedBy }) => exposedBy !== undefined && exposedBy !== attacker).length > 0;
}

export function hurt(draft: Draft, change: Hurt): void {
  const target = draft.creature(change.who);
  const wasDown = isDown(target);
  if (wasDown && (change.followUp === true || target.type === "summon")) return;
  const attacker = change.by ?? change.from;
  const doubled = takesOpening(draft, target, attacker) || change.doubled;
  const { amount, drained, terms, defended } = damageTaken(target, { parts: change.parts, doubled });
  if (target.type === "monster") {
    noteDefenses(draft, target, change.parts, defended);
    if (attacker && target.pattern.length) target.fight.lastAttacker = attacker;
  }
  draft.record(target, {
    event: "hit",
    how: change.how,
    cause: change.cause,
    by: change.by,
    weapon: change.strike?.weapon,
    types: change.parts.flatMap(({ type }) => type ?? []),
    defended: MOST_TELLING.find((defense) => defended.has(defense)),
    amount,
    terms,
  });
  if (amount === 0) return;
  const lost = Math.min(amount, target.hp.value);
  draft.rules.onHurt(draft, target);
  if (target.type === "summon") hurtEntity(draft, target, amount);
  else wound(draft, target, lost, !draft.rules.onWound(target, amount) && !change.nonLethal);
  if (!isDown(target)) spoilWindUp(draft, target, change.parts);
  afterHarm(draft, target, change, { lost, dropped: !wasDown && isDown(target) });
  const drainer = drained ? draft.find(change.parts.find(({ drainedBy }) => drainedBy)?.drainedBy ?? "") : undefined;
  const gained = target.type === "summon" ? drained : Math.min(lost, drained);
  if (gained && isCreature(drainer) && drainer !== target && !isDown(drainer))
    heal(draft, { who: drainer.id, amount: gained });
}

function wound(draft: Draft, target: Creature, lost: number, lethal: boolean): void {
  target.hp.value -= lost;
  removeCondition(draft, target, "asleep");
  if (target.hp.value > 0) return;
  // Reaching 0 counts as a clamp even when exact: the fall depends on every earlier hit.
  draft.clamp(target, "hp.value");
  if (!has(target, "dead")) fall(draft, target, lethal);
}

function fall(draft: Draft, creature: Creature, lethal: boolean): void {
  if (outlasts(creature, draft.combat)) return;
  const dies = lethal && (isBeast(creature) || !survives(draft, creature));
  if (dies && takeReprieve(draft, creature)) {
    heal(draft, { who: creature.id, amount: 1 });
    return;
  }
  if (dies) removeCondition(draft, creature, "unconscious");
  addCondition(draft, creature, dies ? "dead" : "unconscious");
  Object.assign(creature.fight, { fallen: true, longDead: false, weeksDead: 0 });
  const death = isBeast(creature) ? "defeated" : "dead";
  if (!draft.preview) draft.record(creature, { event: "fell", fate: dies ? death : "unconscious" });
  removeCondition(draft, creature, "bleeding");
  endSustained(draft, creature);
  dismissEntityOf(draft, creature);
}

function survives(draft: Draft, creature: Creature): boolean {
  if (draft.preview) return true;
  const natural = draft.die(20);
  const bonus = sum(checkTerms(creature, "con", "save"));
  const passed = natural + bonus >= CHECK_TARGET;
  draft.report(creature, text("Row.DeathSave", { natural, bonus, target: CHECK_TARGET }), {
    amount: natural + bonus,
    isAside: true,
  });
  return passed;
}

export interface Heal {
  who: string;
  amount: number;
  /** How many dice the healing rolled, which is how many a summon rerolls. */
  dice?: number;
  revives?: boolean;
}

export function heal(draft: Draft, change: Heal): void {
  const target = draft.creature(change.who);
  if (target.type === "summon") {
    healEntity(draft, target, change.dice ?? 1);
    return;
  }
  if (has(target, "dead") && !change.revives && !draft.force) {
    draft.report(target, text("Row.BeyondHealing"));
    return;
  }
  const gained = Math.max(0, Math.min(change.amount, target.hp.max - target.hp.value));
  if (gained < change.amount) draft.clamp(target, "hp.value");
  target.hp.value += gained;
  draft.rules.onHeal(target, gained);
  const isRaised = has(target, "dead") && target.hp.value > 0;
  // A foe's row shows the whole amount, since what it gained would give away how hurt it was.
  draft.record(target, { event: "healed", amount: target.side === "foe" ? change.amount : gained, isRaised });
  if (target.hp.value === 0) return;
  wake(draft, target);
  removeCondition(draft, target, "bleeding");
}

function wake(draft: Draft, creature: Creature): void {
  creature.fight.fallen = false;
  for (const condition of ["unconscious", "dead"] as const) removeCondition(draft, creature, condition);
}

/** Brings pools back into range, and has falling and waking follow, whatever moved the numbers. Someone whom the GM gets back on their feet has 1 HP. */
export function reconcile(draft: Draft, { who }: { who: string }): void {
  const creature = draft.creature(who);
  const { hp, mana, fight } = creature;
  if (creature.type === "summon" || !isUnsettled(creature, isDown(creature))) return;
  hp.value = Math.min(hp.value, hp.max);
  if (!draft.world.isManaInFlux) mana.value = Math.min(mana.value, mana.max);
  if (hp.value > 0 || !hp.max) {
    if (fight.fallen && isDown(creature)) draft.report(creature, text("Row.GetsUp"), { tone: "heal" });
    if (fight.fallen) wake(draft, creature);
  } else if (isDown(creature)) fight.fallen = true;
  else if (fight.fallen) heal(draft, { who, amount: 1 });
  else fall(draft, creature, true);
}

export function requireNewlyDead(draft: Draft, creature: Creature): void {
  const name = mention(creature);
  draft.require(has(creature, "dead"), "Refuse.NotDead", { name });
  draft.require(!creature.fight.longDead, "Refuse.LongDead", { name });
}

export function setHitPoints(draft: Draft, change: { who: string; max: number }): void {
  const creature = draft.creature(change.who);
  if (has(creature, "dead")) {
    draft.report(creature, text("Row.BeyondHealing"));
    return;
  }
  creature.hp = { value: change.max, max: change.max };
  draft.clamp(creature, "hp.value");
  wake(draft, creature);
  draft.report(creature, text("Roll.HitPoints"), { amount: change.max, tone: "heal" });
}
