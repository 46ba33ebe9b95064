// When the tactics use a technique: when it is worth more than the plain move and the Spirit that it costs.
import { obstacleTo } from "../combat/engaging";
import { chanceToHit, meanBlast, meanHit, weaponsAtHand } from "../combat/estimates";
import { canStrike } from "../combat/routines";
import { strikesOf } from "../combat/weapon-numbers";
import { isBeast, type Creature } from "../creatures/types";
import type { Effect } from "../effects/kind";
import { aimedEffects, elementOf, heals, isOffensive, revives } from "../effects/traits";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { Crystal, Technique, Weapon } from "../items/types";
import type { UseOptions } from "../items/use";
import { defaultTargets, everyAlly } from "../magic/targets";
import { ELEMENTS, MAX_SPIRIT } from "../vocabulary";
import { Appraisal, isBadlyHurt, sumOf } from "./appraisal";
import { isFinisher, techniqueObstacle, techniquesOf, weaponFor } from "./known";
import { ELEMENT_SURCHARGE } from "./priming";
import { strikesAmong, toHitOf, useTechnique } from "./using";
import { effectWorth } from "./worth";
import prime from "../effects/kinds/prime";

/** In hit points. Spirit that is spent now can't go towards the finisher. */
const SPIRIT_WORTH = 1.2;
/** From this much Spirit, the finisher is near enough to save for. */
const NEARLY_FULL = 3;
const ROUNDS_OF_A_REAL_FIGHT = 1.4;
/** A power with few uses is kept for a moment that is worth this much. */
const WORTH_A_USE = 3;
/** One that costs only the action has to do this much better than the plain move. */
const WORTH_A_CHANGE = 0.5;
/** A spell check succeeds about this often, and many spells deal half if it doesn't. */
const SPELL_LANDS = 0.8;

interface Move {
  technique: Technique;
  order: UseOptions;
  worth: number;
}

function attackWorth(fight: Appraisal, weapon: Weapon, target: Creature, strikes: number, bonus = 0) {
  const { draft, user } = fight;
  const chance = chanceToHit(draft.rules, user, weapon, target, bonus);
  const hits = 1 - (1 - chance) ** strikes;
  const dealtOnHit = (meanHit(draft.rules, user, weapon) * strikes * chance) / hits;
  return { hits, worth: hits * fight.harm(target, dealtOnHit) };
}

function worthOn(fight: Appraisal, technique: Technique, targets: Creature[], weapon?: Weapon): number {
  const { user, foes, allies } = fight;
  const shares = weapon ? strikesAmong(user, weapon, technique, targets.length) : [];
  const onTargets = targets.map((target, place) => {
    if (shares[place] === 0) return 0;
    const { hits = 1, worth = 0 } = weapon
      ? attackWorth(fight, weapon, target, shares[place] ?? 1, toHitOf(technique))
      : {};
    return worth + hits * sumOf(aimedEffects(technique), (effect) => effectWorth(fight, technique, effect, target));
  });
  const others = { target: [], user: [user], allies, foes };
  const around = (effect: Effect): number =>
    sumOf(others[effect.who], (one) => effectWorth(fight, technique, effect, one));
  return sumOf(onTargets, Number) + sumOf(technique.effects, around);
}

/** Each way in which it could be aimed. */
function aimsFor({ draft, user, foes }: Appraisal, technique: Technique, weapon?: Weapon): Creature[][] {
  const isInReach = (target: Creature): boolean => !obstacleTo(draft, user, target, weapon ?? null);
  if (technique.target === "foe") return foes.filter(isInReach).map((foe) => [foe]);
  if (technique.target === "ally")
    return everyAlly(draft, user).flatMap((ally) => (ally.type === "summon" ? [] : [[ally]]));
  const all = defaultTargets(draft, user, technique, foes.find(isInReach)).filter(isInReach);
  return all.length ? [all] : [];
}

const blastsOf = (fight: Appraisal): Crystal[] =>
  fight.spellsOf(fight.user).filter((spell) => isOffensive(spell) && meanBlast(fight.user, spell) > 0);

/** What making a spell ready would add, and the choice that it needs. */
function primingWorth(fight: Appraisal, how: string): { worth: number; order?: Partial<UseOptions> } {
  const { user, foes, allies } = fight;
  const [blast] = blastsOf(fight).sort((a, b) => meanBlast(user, b) - meanBlast(user, a));
  const [dealt, spare] = blast ? [meanBlast(user, blast), user.mana.value + user.mana.temp - blast.mana] : [0, 0];
  const isLong = fight.roundsOn(user) > 1;
  if (how === "twin") return { worth: isLong && spare > 0 ? dealt : 0 };
  if (how === "blade") return { worth: isLong ? dealt : 0, order: { spell: blast?.id } };
  if (how === "widen") {
    const canCure = fight.spellsOf(user).some((spell) => heals(spell) && !revives(spell) && spell.target === "ally");
    const hurt = allies.filter(({ hp }) => hp.value * 2 <= hp.max);
    return { worth: canCure && allies.some(isBadlyHurt) ? (hurt.length - 1) * WORTH_A_USE * 2 : 0 };
  }
  const [aim] = foes.toSorted((a, b) => a.hp.value - b.hp.value);
  const element = ELEMENTS.find((type) => aim?.defenses.weak.includes(type) && aim.hp.value > dealt);
  const isNew = element !== undefined && element !== elementOf(blast?.effects ?? []);
  return { worth: isNew && spare >= ELEMENT_SURCHARGE ? dealt : 0, order: { element } };
}

function movesWith(fight: Appraisal, technique: Technique): Move[] {
  const { draft, user } = fight;
  const [priming] = prime.in(technique);
  if (priming) {
    const { worth, order } = primingWorth(fight, priming.how);
    const isReady = user.effects.some(({ primed }) => primed?.how === priming.how);
    return isReady ? [] : [{ technique, worth, order: { ...order, targets: [] } }];
  }
  const weapon = weaponFor(draft.rules, user, technique);
  return aimsFor(fight, technique, weapon).map((targets) => ({
    technique,
    order: { targets: targets.map(({ id }) => id) },
    worth: worthOn(fight, technique, targets, weapon),
  }));
}

/** The best that an attack or a spell would do. */
function plainWorth(fight: Appraisal): number {
  const { draft, user, foes, allies } = fight;
  if (isBeast(user)) return fight.might(user);
  const attacks = weaponsAtHand(user).flatMap((weapon) =>
    foes
      .filter((foe) => canStrike({ draft }, user, weapon, foe))
      .map((foe) => attackWorth(fight, weapon, foe, strikesOf(user, weapon)).worth),
  );
  const spells = fight.spellsOf(user).map((spell) => {
    const { int, wis } = user.abilities;
    if (heals(spell))
      return Math.max(0, ...allies.filter(isBadlyHurt).map((ally) => fight.healing(ally, user.hitDie / 2 + wis)));
    const dealt = isOffensive(spell) ? meanBlast(user, spell) : 0;
    const each = foes.map((foe) => (dealt ? fight.harm(foe, dealt + int) * SPELL_LANDS : 0));
    return (spell.target === "foes" ? sumOf(each, Number) : Math.max(0, ...each)) - spell.mana;
  });
  return Math.max(0, ...attacks, ...spells);
}

/** How dearly Spirit is held: more when it can go to the next fight or towards a finisher, and less when any more would be lost. */
function thriftOf(fight: Appraisal, techniques: Technique[]): number {
  const { draft, user } = fight;
  const spirit = draft.rules.spiritOf(user) ?? 0;
  if (spirit === MAX_SPIRIT) return 0.4;
  const isNearlyWon = user.side === "party" && fight.roundsOn(user) < ROUNDS_OF_A_REAL_FIGHT;
  return isNearlyWon ? 2.5 : spirit >= NEARLY_FULL && techniques.some(isFinisher) ? 2 : 1;
}

function bestMove(draft: Draft, user: Creature, techniques: Technique[], isFree: boolean): Move | undefined {
  const ready = techniques.filter(
    (technique) => technique.free === isFree && !techniqueObstacle(draft, user, technique),
  );
  if (!ready.length) return undefined;
  const fight = new Appraisal(draft, user);
  const perPoint = SPIRIT_WORTH * thriftOf(fight, techniques);
  const price = ({ spirit, free }: Technique): number => spirit * perPoint || (free ? WORTH_A_USE : WORTH_A_CHANGE);
  const profit = ({ technique, worth }: Move): number => worth - price(technique);
  const [best] = ready.flatMap((technique) => movesWith(fight, technique)).sort((a, b) => profit(b) - profit(a));
  return best && profit(best) > (isFree ? 0 : plainWorth(fight)) ? best : undefined;
}

/** Uses any technique that is the best move. True if that took the action. */
export async function tryTechniques(context: ActionContext, user: Creature): Promise<boolean> {
  const { draft, rules } = context;
  // What its pattern names is kept for that step.
  const scripted = user.type === "monster" ? user.pattern.map(({ item }) => item) : [];
  const techniques = techniquesOf(rules, user).filter(({ id }) => !scripted.includes(id));
  const first = bestMove(draft, user, techniques, true);
  if (first) {
    await useTechnique(context, first.technique, first.order);
    context.remark(first.technique.name);
  }
  const isPrimed = user.effects.some(({ primed }) => primed);
  const move = isPrimed ? undefined : bestMove(draft, user, techniques, false);
  if (move) await useTechnique(context, move.technique, move.order);
  return move !== undefined;
}
