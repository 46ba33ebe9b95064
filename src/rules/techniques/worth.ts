// What an effect would be worth to whoever uses it, in hit points. A kind that isn't here is worth nothing to the tactics.
import { isWindingUp } from "../bosses/wind-up";
import { CHECK_TARGET, checkTerms } from "../checks/checks";
import { damageTaken } from "../combat/damage";
import { chanceToReach } from "../combat/estimates";
import { isMonster } from "../combat/morale";
import { isRobbed } from "../combat/stealing";
import { CONDITION_MODIFIERS, has, isImmune } from "../creatures/conditions";
import { armourTerms, modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { amountOf, averageOf } from "../dice/scaling";
import { sum } from "../dice/terms";
import type { Effect, EffectKind } from "../effects/kind";
import { kindOf } from "../effects/registry";
import { affects, harmOf } from "../effects/traits";
import { itemsOf } from "../items/summary";
import type { Technique } from "../items/types";
import type { Modifier } from "../schema/modifiers";
import type { Condition, Position } from "../vocabulary";
import { sumOf, type Appraisal } from "./appraisal";
import condition from "../effects/kinds/condition";
import cure from "../effects/kinds/cure";
import damageEachRound from "../effects/kinds/damage-each-round";
import enchant from "../effects/kinds/enchant";
import heal from "../effects/kinds/heal";
import healEachRound from "../effects/kinds/heal-each-round";
import immunity from "../effects/kinds/immunity";
import mana from "../effects/kinds/mana";
import modifiers from "../effects/kinds/modifiers";
import move from "../effects/kinds/move";
import sacrifice from "../effects/kinds/sacrifice";

/** A point on a d20 changes this share of what is dealt, when about half of the attacks hit. */
const PER_POINT = 0.1;
const MANA_WORTH = 2.5;
const THEFT_WORTH = 2.5;
const AILMENT_WORTH = 3;

/** The share of its bearer's might that a condition takes away. */
const HINDRANCES: Partial<Record<Condition, number>> = {
  asleep: 1,
  paralysed: 1,
  afraid: 1,
  confused: 0.8,
  slowed: 0.5,
  weakened: 0.5,
  blinded: 0.4,
  silenced: 0.3,
  prone: 0.2,
  poisoned: 0.2,
};

/** An effect, on one creature. */
interface Landing {
  fight: Appraisal;
  target: Creature;
  /** What one of its formulas comes to on average. */
  mean: (formula: string) => number;
  /** For how many rounds it will matter. */
  rounds: number;
}

/** How much better off its bearer is for each round. */
function modifierWorth({ stat, value, perLevel }: Modifier, { fight, target }: Landing): number {
  const amount = value + perLevel * target.level;
  // The whole party goes for a foe whose guard is down.
  const exposure =
    fight.incoming(target) * (target.side === fight.user.side ? fight.frailty(target) : fight.foes.length);
  if (stat === "ac") return amount * PER_POINT * exposure;
  if (stat === "attack" || stat === "d20") return amount * PER_POINT * fight.might(target);
  return stat === "damage" ? amount / 2 : (amount * PER_POINT * exposure) / 4;
}

function conditionWorth(state: Condition, landing: Landing): number {
  const { fight, target, rounds } = landing;
  if (has(target, state) || isImmune(target, state)) return 0;
  if (state === "flying" || state === "invisible") return fight.incoming(target) * fight.frailty(target) * rounds * 0.7;
  if (state === "bleeding") return -rounds;
  const guard = (CONDITION_MODIFIERS[state] ?? []).filter(({ stat }) => stat === "ac");
  const lasts = state === "prone" ? Math.min(1, rounds) : rounds;
  return (
    lasts *
    (sumOf(guard, (modifier) => modifierWorth(modifier, landing)) / 2 - (HINDRANCES[state] ?? 0) * fight.might(target))
  );
}

function moveWorth(position: Position, { fight, target }: Landing): number {
  if (target.fight.position === position) return 0;
  const extraDice = sum(modifierTerms(target, position === "concealed" ? "surpriseDice" : "leapDice"));
  const safety = position === "concealed" ? fight.incoming(target) * (fight.frailty(target) - 0.5) : 0;
  return position === "melee" ? 0 : (extraDice * (target.hitDie + 1)) / 3 + safety;
}

/** Blows fall on whoever is harder to hit, and further from falling. */
function coverWorth({ fight, target, rounds }: Landing): number {
  const { user } = fight;
  if (target === user || target.effects.some(({ coveredBy }) => coveredBy)) return 0;
  const stillHits = Math.max(0.2, 1 - (sum(armourTerms(user)) - sum(armourTerms(target))) * PER_POINT);
  return fight.incoming(target) * rounds * (fight.frailty(target) - stillHits * fight.frailty(user));
}

/** The next ally's hit counts twice. */
function openingWorth({ fight, target }: Landing): number {
  const others = fight.allies.filter((ally) => ally !== fight.user);
  if (!others.length || target.effects.some(({ exposedBy }) => exposedBy)) return 0;
  const hit = (sumOf(others, (ally) => fight.might(ally)) / others.length) * 1.5;
  return Math.max(0, Math.min(hit, target.hp.value - 2 * hit));
}

function manaWorth(amount: number, { fight, target }: Landing): number {
  const { value, max } = target.mana;
  const hasSpells = itemsOf(target, "crystal").some(({ holder }) => holder);
  const need = fight.spellsOf(target).length ? 1 - value / Math.max(1, max) : 1.25;
  return hasSpells ? Math.min(amount, max - value) * MANA_WORTH * need : 0;
}

const ailmentWorth = (conditions: Condition[], { target }: Landing): number =>
  conditions.filter((state) => has(target, state)).length * AILMENT_WORTH;

type Valuer = (effect: Effect, landing: Landing) => number;

const valuing = <E extends Effect>(kind: EffectKind<E>, value: (effect: E, landing: Landing) => number) =>
  [kind.type, value as Valuer] as const;

/** How much better off each kind leaves whoever it lands on. */
const GAINS = new Map<string, Valuer>([
  valuing(heal, ({ formula, hitDice }, { fight, target, mean }) =>
    fight.healing(target, mean(formula) + (hitDice * (target.hitDie + 1)) / 2),
  ),
  valuing(healEachRound, ({ formula }, { fight, target, mean, rounds }) =>
    fight.healing(target, mean(formula) * rounds),
  ),
  valuing(damageEachRound, ({ formula }, { mean, rounds }) => -mean(formula) * rounds),
  valuing(sacrifice, ({ formula }, { fight, target, mean }) => -mean(formula) * 0.5 * fight.frailty(target) ** 2),
  valuing(condition, (effect, landing) => conditionWorth(effect.condition, landing)),
  valuing(
    modifiers,
    (effect, landing) => sumOf(effect.modifiers, (one) => modifierWorth(one, landing)) * landing.rounds,
  ),
  valuing(enchant, ({ formula }, { mean, rounds }) => mean(formula) * rounds * 0.45),
  valuing(mana, ({ formula }, landing) => manaWorth(landing.mean(formula), landing)),
  valuing(move, ({ position }, landing) => moveWorth(position, landing)),
  valuing(cure, ({ conditions }, landing) => ailmentWorth(conditions, landing)),
  valuing(immunity, ({ conditions }, landing) => ailmentWorth(conditions, landing)),
  ["cover", (_effect, landing) => coverWorth(landing)],
  ["expose", (_effect, landing) => -openingWorth(landing)],
  ["spoil", (_effect, { fight, target }) => (isWindingUp(target) ? -2 * fight.might(target) - target.level : 0)],
  ["steal", (_effect, { target }) => (isMonster(target) && !isRobbed(target) ? -THEFT_WORTH : 0)],
]);

function gainFrom(effect: Effect, landing: Landing): number {
  const { fight, target, mean } = landing;
  const harm = harmOf(effect);
  if (!harm) return GAINS.get(effect.type)?.(effect, landing) ?? 0;
  const { amount } = damageTaken(target, { parts: [{ amount: mean(harm.formula), type: harm.type, magical: true }] });
  return -fight.harm(target, amount) - (harm.drains ? fight.healing(fight.user, amount) : 0);
}

export function effectWorth(fight: Appraisal, technique: Technique, effect: Effect, target: Creature): number {
  if (!affects(effect, target)) return 0;
  const { user } = fight;
  const mean = (formula: string): number => averageOf(amountOf(formula, technique.name, user));
  const gain = gainFrom(effect, { fight, target, mean, rounds: fight.roundsOn(target, effect.rounds) });
  const saves = effect.save ? chanceToReach(sum(checkTerms(target, effect.save, "save")), CHECK_TARGET) : 0;
  const isRenewal = "linger" in kindOf(effect) && target.effects.some(({ name }) => name === technique.name);
  return isRenewal ? 0 : gain * (target.side === user.side ? 1 : -1) * (1 - saves) * (effect.chance / 6);
}
