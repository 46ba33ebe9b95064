// Whether a spell overcomes someone who doesn't want it.
import { CHECK_TARGET, checkTerms, D20, passes, resistanceTerms, situational } from "../checks/checks";
import { hitsDouble } from "../combat/blow";
import type { DamagePart } from "../combat/damage";
import { modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import type { Rolled } from "../dice/dice";
import { sum } from "../dice/terms";
import type { Effect } from "../effects/kind";
import { threatsOf } from "../effects/traits";
import type { Use } from "../effects/use";
import type { Power } from "../items/types";
import { text } from "../text";
import { absorbedByArmed, isAbsorbable } from "./absorb";

/** One check is compared with each target's magic defense. A chain checks anew for each. */
export class Contest {
  #check: Rolled | undefined;
  /** Whom it has been settled for, so that nobody resists one casting twice. */
  readonly #hits = new Map<Creature, boolean>();

  constructor(
    private readonly use: Use,
    private readonly power: Power,
  ) {}

  get wasFought(): boolean {
    return this.#hits.size > 0;
  }

  get hasHit(): boolean {
    return [...this.#hits.values()].includes(true);
  }

  /** After a casting roll each target saves, in place of the spell check. A chain keeps its checks. */
  get #isSavedAgainst(): boolean {
    return this.use.options.degree !== undefined && !this.power.chain;
  }

  async check(): Promise<Rolled> {
    const { context, user, options } = this.use;
    const terms = situational(options.modifier);
    return (this.#check ??= this.#isSavedAgainst
      ? { total: CHECK_TARGET + (options.degree ?? 0) + sum(terms), faces: [] }
      : await context.roll(user, {
          kind: "spell",
          label: text("Roll.SpellCheck"),
          dice: D20,
          terms: [...this.use.spellCheck, ...terms],
        }));
  }

  async #overcomes(target: Creature, effects: Effect[], total: number): Promise<boolean> {
    const { context } = this.use;
    const help = [...modifierTerms(target, "magicDefense"), ...resistanceTerms(target, effects.flatMap(threatsOf))];
    if (this.#isSavedAgainst) return !(await passes(context, target, "wis", "save", help, total));
    if (target.magicDefense !== null) return total >= target.magicDefense + sum(help);
    const terms = [...checkTerms(target, "wis", "save"), ...help];
    return (
      total >= (await context.roll(target, { kind: "plain", label: text("Roll.MagicDefense"), dice: D20, terms })).total
    );
  }

  /** Lands effects on one target. True if it hit. */
  async strike(target: Creature, effects: Effect[]): Promise<boolean> {
    const { use, power } = this;
    const { context, user } = use;
    const settled = this.#hits.get(target);
    if (power.chain && this.wasFought && settled === undefined) this.#check = undefined;
    const check = await this.check();
    for (const effect of effects) await use.damageOf(effect);
    const hit = settled ?? (await this.#overcomes(target, effects, check.total));
    this.#hits.set(target, hit);
    check.success = hit || check.success === true;

    const deal = async (parts: DamagePart[]): Promise<void> => {
      if (!parts.length && !hit) context.record(target, { event: "missed" });
      if (!parts.length) return;
      const open = isAbsorbable(power, parts) && target.side !== user.side;
      const absorbed = open ? await absorbedByArmed(context, target, check.total) : false;
      const absorbable = absorbed === undefined ? check.total : undefined;
      if (!absorbed) use.hurt(target, parts, { doubled: hit && hitsDouble(user), absorbable });
    };
    await use.land(target, effects, { hit, hostile: true, deal });
    return hit;
  }
}
