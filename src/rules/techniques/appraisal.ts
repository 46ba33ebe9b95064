// How a fight looks to someone who is choosing a move. Everything is in hit points.
import { meanAttack, meanBlast, weaponsAtHand } from "../combat/estimates";
import { routineOf } from "../combat/routines";
import { alliesOf, foesOf } from "../combat/sides";
import { isDown, isOut } from "../creatures/conditions";
import { isBeast, type Creature } from "../creatures/types";
import { isOffensive } from "../effects/traits";
import type { Draft } from "../engine/draft";
import { itemsOf } from "../items/summary";
import type { Crystal } from "../items/types";
import { readySpells } from "../magic/payment";

/** Nobody plans further ahead. */
const MAX_ROUNDS_AHEAD = 4;
/** About what a foe's spells and tricks do in a round, for each of its hit dice. */
const TRICKS_PER_LEVEL = 0.5;
const BADLY_HURT = 1 / 3;

export const sumOf = <T>(things: readonly T[], worth: (thing: T) => number): number =>
  things.reduce((total, thing) => total + worth(thing), 0);

export const isBadlyHurt = ({ hp }: Creature): boolean => hp.value <= hp.max * BADLY_HURT;

export class Appraisal {
  readonly foes: Creature[];
  /** Those who are standing, the chooser included. */
  readonly allies: Creature[];
  readonly #mights = new Map<Creature, number>();

  constructor(
    readonly draft: Draft,
    readonly user: Creature,
  ) {
    this.foes = foesOf(draft, user);
    this.allies = alliesOf(draft, user).filter((ally) => !isOut(ally));
  }

  /** The spells that someone could cast now, without burning them. */
  spellsOf(caster: Creature): Crystal[] {
    return readySpells(this.draft.rules, caster);
  }

  /** What someone deals in a round. */
  might(creature: Creature): number {
    const { rules } = this.draft;
    const known = this.#mights.get(creature);
    if (known !== undefined) return known;
    const attacks = (isBeast(creature) ? routineOf(creature, 1) : weaponsAtHand(creature)).map((weapon) =>
      meanAttack(rules, creature, weapon),
    );
    const might = isBeast(creature)
      ? sumOf(attacks, Number) + (itemsOf(creature, "crystal").length && creature.level * TRICKS_PER_LEVEL)
      : Math.max(
          0,
          ...attacks,
          ...this.spellsOf(creature)
            .filter(isOffensive)
            .map((spell) => meanBlast(creature, spell)),
        );
    this.#mights.set(creature, might);
    return might;
  }

  #against(creature: Creature): Creature[] {
    return creature.side === this.user.side ? this.foes : this.allies;
  }

  /** What someone can expect to take in a round, if the other side spreads its attacks. */
  incoming(creature: Creature): number {
    const own = creature.side === this.user.side ? this.allies : this.foes;
    return sumOf(this.#against(creature), (other) => this.might(other)) / Math.max(1, own.length);
  }

  /** How much more than usual a hit point matters to someone. */
  frailty(creature: Creature): number {
    return isBadlyHurt(creature) ? 2.5 : 1;
  }

  /** For how many rounds something that lasts so many will matter: a foe may fall first, and the fight may end. */
  roundsOn(creature: Creature, rounds = 0): number {
    const left = creature.side === this.user.side ? sumOf(this.foes, ({ hp }) => hp.value) : creature.hp.value * 1.5;
    const dealt = Math.max(
      1,
      sumOf(this.allies, (ally) => this.might(ally)),
    );
    return Math.min(rounds ? rounds + 0.5 : MAX_ROUNDS_AHEAD, left / dealt, MAX_ROUNDS_AHEAD);
  }

  /** Damage counts only as far as it has hit points to take, and a fall saves a round of its attacks too. */
  harm(target: Creature, amount: number): number {
    return amount < target.hp.value ? amount : target.hp.value + this.might(target) / 2;
  }

  healing(target: Creature, amount: number): number {
    const getsUp = isDown(target) ? this.might(target) * 2 : 0;
    return Math.min(amount, target.hp.max - target.hp.value) * 0.8 * this.frailty(target) + getsUp;
  }
}
