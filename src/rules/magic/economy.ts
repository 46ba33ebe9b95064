import { classOf } from "../creatures/class-of";
import { abilityTerm, hasTalent, modifierTerms } from "../creatures/modifiers";
import type { Carrier, Creature } from "../creatures/types";
import type { Die } from "../dice/formula";
import { sum, term, type Term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { holderOf } from "../items/sockets";
import { itemsOf } from "../items/summary";
import type { Crystal, ItemState, Stone } from "../items/types";
import { mention, text, type Text } from "../text";
import type { School } from "../vocabulary";
import { payMana } from "./mana";

export interface SpellCost {
  mana: number;
  burns: boolean;
}

/** Who may cast what, and what it costs them. A rule set may replace any part. */
export interface MagicEconomy {
  /** What its pool is called. */
  poolName: Text;
  sleepRestores: boolean;
  allowsCopying: boolean;
  /** A new mage picks their crystals, unless this says what a random one becomes. */
  randomStone?: (crystal: Crystal) => Crystal;
  /** What a crystal costs, whoever holds it. */
  listedCost(crystal: Crystal): number;
  manaTerms(creature: Creature): Term[];
  /** A caster may spend more than they can afford, and suffer for it. */
  allowsOverdraw?: boolean;
  maxMana(creature: Creature): number;
  /** How many stones an item holds. */
  slots(item: ItemState): number;
  /** Why one more stone can't go into an item that has room for it, if it can't. */
  socketObstacle(carrier: Carrier, holder: ItemState, stone: Stone): Text | null;
  /** Why the stone can't be used, if it can't. */
  obstacle(caster: Creature, stone: Stone): Text | null;
  cost(caster: Creature, stone: Stone): SpellCost;
  costLabel(stone: Stone, mana: number): Text;
  pay(draft: Draft, caster: Creature, amount: number, stone: Stone): void;
  /** Whether the caster could pay this much without being asked, as for upkeep. */
  canAfford(caster: Creature, amount: number, stone: Stone): boolean;
  /** What is added to a casting roll, under rules that have one in place of the spell check. */
  castingTerms(caster: Creature, crystal: Crystal): Term[] | null;
  /** What follows from paying, which left the caster this much short. A number is the casting roll's result. */
  channel(
    context: ActionContext,
    caster: Creature,
    stone: Stone,
    shortfall: number,
  ): Promise<number | undefined> | undefined;
  damageDice(caster: Creature, dice: Die[]): Die[];
}

export const SUMMONING_COST = 1;
const BORROWED_MANA = 2;
const BORROWED_SURCHARGE = 1;

export const isMage = (creature: Creature): boolean => (classOf(creature)?.manaPerLevel ?? 0) > 0;

const teachers = (creature: Creature, school?: School) =>
  itemsOf(creature, "feature").filter(({ schools }) => (school ? schools.includes(school) : schools.length > 0));

export const knowsSchool = (creature: Creature, school: School): boolean => teachers(creature, school).length > 0;

export const isCaster = (creature: Creature): boolean => teachers(creature).length > 0 || hasTalent(creature, "pact");

export const crystalMagic: MagicEconomy = {
  poolName: text("Pool.mana"),
  sleepRestores: true,
  allowsCopying: true,
  listedCost: ({ mana }) => mana,

  manaTerms(creature) {
    const { name = "", manaPerLevel = 0, manaAbility = "" } = classOf(creature) ?? {};
    const sidelines = manaPerLevel ? [] : teachers(creature).filter(({ borrowed }) => borrowed);
    return [
      term(name, manaPerLevel * creature.level),
      ...(manaAbility ? [abilityTerm(creature, manaAbility)] : []),
      ...sidelines.map((feature) => term(feature.name, BORROWED_MANA)),
      ...modifierTerms(creature, "mana"),
    ];
  },

  maxMana(creature) {
    return Math.max(0, sum(this.manaTerms(creature)));
  },

  slots: (item) => (item.type === "focus" ? item.slots : 0),

  socketObstacle: () => null,

  obstacle(caster, stone) {
    const about = { name: mention(caster), item: stone.name };
    if (stone.type === "crystal") {
      return knowsSchool(caster, stone.school)
        ? null
        : text("Refuse.WrongSchool", { ...about, school: text(`School.${stone.school}`) });
    }
    if (!isCaster(caster)) return text("Refuse.NotCaster", about);
    return holderOf(caster, stone, this) ? null : text("Refuse.NotSet", about);
  },

  cost(caster, stone) {
    if (stone.type === "nexus") return { mana: SUMMONING_COST, burns: false };
    if (!holderOf(caster, stone, this)) return { mana: 0, burns: true };
    const sources = teachers(caster, stone.school);
    const sideline = isMage(caster) && sources.length > 0 && sources.every(({ borrowed }) => borrowed);
    return { mana: stone.mana + (sideline ? BORROWED_SURCHARGE : 0), burns: false };
  },

  costLabel: (_stone, mana) => text("Card.Mana", { mana }),

  pay: payMana,

  canAfford: ({ mana }, amount) => mana.value + mana.temp >= amount,

  damageDice: (_caster, dice) => dice,
  castingTerms: () => null,
  channel: () => undefined,
};
