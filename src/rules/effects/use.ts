import { passes, resistanceTerms, situational } from "../checks/checks";
import { rollChance } from "../checks/skill-rolls";
import type { DamagePart } from "../combat/damage";
import { heldBy } from "../combat/hands";
import { isMonster } from "../combat/morale";
import { meleeWeaponOf } from "../combat/reactions";
import { isRobbed, rob } from "../combat/stealing";
import { isDown } from "../creatures/conditions";
import type { Hurt } from "../creatures/health";
import type { Creature } from "../creatures/types";
import type { Amount } from "../dice/scaling";
import { term, type Term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import { itemsOf } from "../items/summary";
import type { Aimed, Power, Weapon } from "../items/types";
import type { UseOptions } from "../items/use";
import { castFreely } from "../magic/cast";
import { effectAmount, spellCheckTerms, takesBonuses } from "../magic/spell-numbers";
import { everyAlly, everyFoe } from "../magic/targets";
import { text, type Label } from "../text";
import type { Ability } from "../vocabulary";
import type { Boost, Effect } from "./kind";
import { Leavings } from "./leavings";
import { recur, type Recurring } from "./recurring";
import { kindOf } from "./registry";
import { affects, harmOf, isSustained, threatsOf } from "./traits";

/** How an item's effects meet one creature. */
export interface Contact {
  /** False if the spell check failed. */
  hit: boolean;
  /** The creature doesn't want it, so nothing more is done to one that falls. */
  hostile: boolean;
  /** How it was before a blow that has only just landed, and that these effects come with. */
  wasDown?: boolean;
  /** Lands the damage, if a weapon or an Absorb has a say in that. */
  deal?: (parts: DamagePart[]) => Promise<void> | void;
}

const onlyHarms = (effect: Effect): boolean => !(kindOf(effect).apply ?? kindOf(effect).linger);

/** One use of an item's effects: a casting, a draught or a weapon's hit. */
export class Use {
  /** Who has had a lasting effect from it so far. */
  readonly bearers = new Set<string>();
  /** Whether any effect has got past its chance. */
  fired = false;
  readonly sustained: boolean;
  readonly #rolled = new Map<Effect, DamagePart>();

  constructor(
    readonly context: ActionContext,
    readonly user: Creature,
    readonly source: Aimed,
    readonly options: UseOptions,
  ) {
    this.sustained = isSustained(source);
  }

  amount(effect: Effect, formula: string, boost?: Boost): Amount {
    return effectAmount(this.context.rules, this.user, this.source, effect, formula, boost);
  }

  async roll(label: Label, amount: Amount): Promise<number> {
    return (await this.context.roll(this.user, { kind: "plain", label, ...amount })).total;
  }

  get spellCheck(): Term[] {
    return spellCheckTerms(this.context.rules, this.user, this.source);
  }

  /** The weapon that the caster chose, or else the one in the target's hand. */
  weaponOf(target: Creature): Weapon {
    const chosen = itemsOf(target, "weapon").find(({ id }) => id === this.options.weapon);
    return chosen ?? heldBy(target).at(-1) ?? meleeWeaponOf(target);
  }

  /** Casts another spell, at no cost, as part of this use. */
  cast(power: Power, aim: Creature): Promise<void> {
    return castFreely(this.context, this.user, power, aim);
  }

  /** Steals with no roll, if there is anything left to steal. */
  async rob(target: Creature): Promise<void> {
    if (isMonster(target) && !isRobbed(target)) await rob(this.context, this.user, target);
  }

  /** Plays several rounds of damage or healing at once. */
  async repeat(target: Creature, each: Recurring, count: number): Promise<void> {
    for (let round = 0; round < count && !isDown(target); round++)
      await recur(this.context, target, this.source.name, each);
  }

  /** Rolls an effect's damage, if it has any and that is not yet rolled. */
  async damageOf(effect: Effect): Promise<DamagePart | undefined> {
    const harm = harmOf(effect);
    const known = this.#rolled.get(effect);
    if (!harm || known) return known;
    const { context, user, source, options } = this;
    const { dice, terms } = this.amount(effect, harm.formula, "damage");
    const isSpell = source.type !== "weapon";
    if (isSpell && takesBonuses(source, effect)) {
      terms.push(...situational(options.damageModifier));
      if (options.degree) terms.push(term(text("Term.Degree"), options.degree));
    }
    const { total } = await context.roll(user, { kind: "damage", label: text(`Damage.${harm.type}`), dice, terms });
    const part = {
      amount: Math.max(Number(isSpell), total),
      type: harm.type,
      magical: true,
      ...(harm.drains && { drainedBy: user.id }),
    };
    this.#rolled.set(effect, part);
    return part;
  }

  async #happens({ chance, type }: Effect): Promise<boolean> {
    const happens =
      chance >= 6 ||
      (await rollChance(this.context, this.user, text(`Effect.${type}.name`), [term(this.source.name, chance)]));
    this.fired ||= happens;
    return happens;
  }

  /** Effects that name the same save share one roll. */
  async #resists(
    { save }: Effect,
    target: Creature,
    effects: Effect[],
    saves: Map<Ability, boolean>,
  ): Promise<boolean> {
    if (!save) return false;
    const threats = effects.filter((effect) => effect.save === save).flatMap(threatsOf);
    if (this.source.type === "weapon") threats.push(this.source.damageType);
    const saved =
      saves.get(save) ?? (await passes(this.context, target, save, "save", resistanceTerms(target, threats)));
    saves.set(save, saved);
    return saved;
  }

  hurt(target: Creature, parts: DamagePart[], more: Partial<Hurt> = {}): void {
    if (!parts.length) return;
    const how = parts.every(({ half }) => half) ? "half" : "hit";
    this.context.onConfirm({ kind: "hurt", who: target.id, from: this.user.id, how, parts, ...more });
  }

  /** Lands effects on one creature: all their damage as one blow, and then the rest in order. */
  async land(target: Creature, effects: Effect[], contact: Contact): Promise<void> {
    const { hit, hostile, deal, wasDown = isDown(target) } = contact;
    const saves = new Map<Ability, boolean>();
    const parts = [] as DamagePart[];
    for (const effect of effects) {
      const harm = harmOf(effect);
      if (!harm || !(hit || harm.half) || !(await this.#happens(effect))) continue;
      const part = await this.damageOf(effect);
      const saved = await this.#resists(effect, target, effects, saves);
      if (part && (!saved || (hit && harm.half))) parts.push(hit && !saved ? part : { ...part, half: true });
    }
    if (deal) await deal(parts);
    else if (wasDown || !isDown(target)) this.hurt(target, parts);

    if (!this.sustained && effects.every(onlyHarms)) return;
    const left = new Leavings(this, target);
    for (const effect of effects) {
      const kind = kindOf(effect);
      if (onlyHarms(effect) || !(hit || kind.evenOnMiss)) continue;
      if (hostile && (kind.evenIfFelled ? wasDown : isDown(target))) continue;
      if (!(await this.#happens(effect)) || (await this.#resists(effect, target, effects, saves))) continue;
      await kind.apply?.(effect, this, target);
      left.add(effect, kind.linger?.(effect, this, target));
    }
    if (hit && !(hostile && isDown(target))) left.leave();
  }

  /** Those besides its targets whom an item's effects touch, each with the effects that do. */
  bystanders(): { who: Effect["who"]; creature: Creature; effects: Effect[] }[] {
    const { context, user, source } = this;
    if (source.effects.every(({ who }) => who === "target")) return [];
    const sides = { foes: everyFoe(context.draft, user), allies: everyAlly(context.draft, user), user: [user] };
    return (["foes", "allies", "user"] as const).flatMap((who) =>
      sides[who].flatMap((creature) => {
        const effects = source.effects.filter((effect) => effect.who === who && affects(effect, creature));
        return effects.length ? { who, creature, effects } : [];
      }),
    );
  }
}
