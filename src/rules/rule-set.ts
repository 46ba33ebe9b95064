import { oneMelee, type Battlefield } from "./combat/positions";
import type { Reaction } from "./combat/spending";
import type { Tick } from "./combat/turns";
import type { Creature, Party } from "./creatures/types";
import type { Term } from "./dice/terms";
import type { Action } from "./engine/action";
import type { ActionContext } from "./engine/context";
import type { Draft } from "./engine/draft";
import { aidsFor } from "./items/aids";
import type { Crystal, Weapon } from "./items/types";
import { crystalMagic, type MagicEconomy } from "./magic/economy";
import type { Claim } from "./party/claims";
import type { Ability } from "./vocabulary";

/** Something that has just happened, which a rule set may add to. */
export type GameEvent =
  | Tick
  | { moment: "surprise"; side: Creature["side"] }
  | { moment: "hitPointsRolled" | "levelGained" | "slept" | "stranded"; who: string }
  /** Their own attack has hit, their spell has landed, or they have taken Defend. */
  | { moment: "landed" | "defended"; who: string }
  | { moment: "spiritSpent"; who: string; amount: number }
  | { moment: "stoneSet"; who: string; item: string }
  | { moment: "timePassed"; span: "dungeonTurn" | "night" | "travelTurn" | "townTurn" }
  | { moment: "sessionStart" }
  | { moment: "victory"; claims: Claim[] };

/** Declared as a method, so that each change may ask for details of its own. */
interface Applier {
  apply(draft: Draft, detail: object): void;
}

/** The points at which the game can differ between tables. */
export interface Rules {
  /** What a caster adds to a spell of this school. */
  castingAbility(school: Crystal["school"]): Ability;
  /** The XP for each level, from the first. */
  levels: number[];
  magic: MagicEconomy;
  field: Battlefield;
  /** What a magic weapon's plus adds to its attacks and damage. */
  plusOf: (weapon: Weapon) => number;
  hasAdvantage: (attacker: Creature, weapon: Weapon, strike: number) => boolean;
  /** The once-a-round allowance that a reaction uses up. */
  reactionSlot: (reaction: Reaction) => string;
  /** Who acts when this creature's turn comes up. */
  actingIn: (draft: Draft, creature: Creature) => Creature[];
  canBeSurprised: (draft: Draft, side: Creature["side"]) => boolean;
  /** Whether a party that has fallen may yet get out of the fight, so that a page waits before it calls it lost. */
  hasLastResort: (draft: Draft) => boolean;

  /** The share of a night that the party's sleep takes. */
  restShare: (draft: Draft) => number;
  /** What a creature gains from the rule sets, as it is loaded. */
  perksFor: (creature: Creature, party: () => Party | undefined) => NonNullable<Creature["perks"]>;
  /** Modifiers that the roller may tick on a check, save or skill. */
  tickBoxes: (
    draft: Draft,
    creature: Creature,
    kind: "check" | "save" | "skill",
    subject: string,
  ) => (Term & { id: string })[];
  /** What a fight takes off the acting creature's check or skill roll. */
  distraction: (context: ActionContext, kind: "check" | "skill") => Promise<Term[]>;
  /** Whether a casting goes ahead, once its action is spent and before it is paid for. */
  mayCast: (context: ActionContext, caster: Creature, crystal: Crystal) => Promise<boolean> | boolean;
  /** Told of damage before it is taken. True spares someone who drops from the death save. */
  onWound: (creature: Creature, amount: number) => boolean;
  /** Told of damage that an action has dealt. */
  onHurt: (draft: Draft, creature: Creature) => void;
  /** Undefined for someone who has none, and so can't use a technique that costs it. */
  spiritOf: (creature: Creature) => number | undefined;
  onHeal: (creature: Creature, gained: number) => void;
  onEvent: (context: ActionContext, event: GameEvent) => Promise<void> | void;
  /** A rule set's own actions and changes, by name. */
  actions: Record<string, Action>;
  changes: Record<string, Applier["apply"]>;
}

/** An optional rule set: it takes the rules so far, and returns them with its own parts in place. */
export type RuleSet = (base: Rules) => Rules;

export const CORE_RULES: Rules = {
  castingAbility: () => "int",
  levels: [0, 2000, 4000],
  magic: crystalMagic,
  field: oneMelee,
  plusOf: (weapon) => weapon.plus,
  hasAdvantage: () => false,
  reactionSlot: (reaction) => reaction,
  actingIn: (_draft, creature) => [creature],
  canBeSurprised: () => true,
  hasLastResort: () => false,
  restShare: () => 1,
  perksFor: () => [],
  tickBoxes: aidsFor,
  distraction: () => Promise.resolve([]),
  mayCast: () => true,
  onWound: () => false,
  onHurt: () => undefined,
  spiritOf: () => undefined,
  onHeal: () => undefined,
  onEvent: () => undefined,
  actions: {},
  changes: {},
};

type Additions = Partial<Omit<Rules, "magic">> & { magic?: Partial<MagicEconomy> };

/** Puts a rule set's parts over the rules so far. Its actions, changes, events, perks and tick boxes add to those already there. */
export const extend = (
  base: Rules,
  { magic, onEvent, actions, changes, perksFor, tickBoxes, ...replaced }: Additions,
): Rules => ({
  ...base,
  ...replaced,
  magic: { ...base.magic, ...magic },
  perksFor: (...asked) => [...base.perksFor(...asked), ...(perksFor?.(...asked) ?? [])],
  tickBoxes: (...asked) => [...base.tickBoxes(...asked), ...(tickBoxes?.(...asked) ?? [])],
  actions: { ...base.actions, ...actions },
  changes: { ...base.changes, ...changes },
  onEvent: onEvent
    ? async (context, event) => {
        await base.onEvent(context, event);
        await onEvent(context, event);
      }
    : base.onEvent,
});

/** A snapshot with what the rule sets add to it. */
export function withPerks<T extends Creature>(rules: Rules, creature: T, party: () => Party | undefined): T {
  const perks = rules.perksFor(creature, party);
  return perks.length ? { ...creature, perks } : creature;
}
