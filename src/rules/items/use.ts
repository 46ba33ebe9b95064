import { attack, wield, type Twist } from "../combat/attack";
import { isInHand } from "../combat/hands";
import { muddle } from "../combat/routines";
import { creaturesOn } from "../combat/sides";
import { react, takeAction } from "../combat/spending";
import { bears } from "../combat/weapon-traits";
import { isOut, requireAble } from "../creatures/conditions";
import { isCreature, type Creature } from "../creatures/types";
import { absorbs, requireSound } from "../effects/traits";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { arm } from "../magic/absorb";
import { cast } from "../magic/cast";
import { costOf } from "../magic/payment";
import { defaultTargets, requireTargets } from "../magic/targets";
import { refuse } from "../refusal";
import { callForPage } from "../story/memory";
import { summon } from "../summons/coming-and-going";
import { asPrimed, isTwinning, primingsFor, spendPrimings } from "../techniques/priming";
import { useTechnique } from "../techniques/using";
import { text } from "../text";
import type { Condition, DamageType } from "../vocabulary";
import { itemOn } from "./inventory";
import { holderOf } from "./sockets";
import { itemsOf } from "./summary";
import {
  isGoods,
  isScroll,
  isUsable,
  type Aimed,
  type Consumable,
  type Crystal,
  type Power,
  type Stone,
  type Weapon,
} from "./types";
import { isUsedUp, usesLeft } from "./uses";

export interface UseOptions {
  targets: string[];
  modifier?: number;
  damageModifier?: number;
  thrown?: boolean;
  improvised?: boolean;
  /** Overrides what the rules would work out. */
  surprise?: boolean;
  /** The free single strike of a cleave. */
  cleave?: boolean;
  /** A later attack of a routine, discarded if its target has dropped by then. */
  followUp?: boolean;
  /** Refuse, instead of burning the crystal, if it is no longer set. */
  keep?: boolean;
  /** For the spells that need them: the element to ward, the condition to end, the id of the weapon to enchant or of the spell to prime. */
  element?: DamageType;
  condition?: Condition;
  weapon?: string;
  spell?: string;
  /** Set by the rules: the attack is part of a technique, and has this many strikes. */
  technique?: { strikes: number };
  /** Set by the rules: how well the casting roll went. */
  degree?: number;
  /** Set by the rules: what a manoeuvre adds to a weapon's attack. */
  twist?: Twist;
}

export function payForCasting(
  context: ActionContext,
  caster: Creature,
  stone: Stone,
  keep = false,
): Promise<number | undefined> | undefined {
  const cost = costOf(context.rules, caster, stone);
  const shortfall = cost.mana - Math.min(caster.mana.value, caster.mana.max) - caster.mana.temp;
  if (cost.burns && keep) refuse("Refuse.NotSet", { item: stone.name });
  const holder = holderOf(caster, stone, context.rules.magic);
  if (holder) context.remark(holder.name);
  // Outside a fight, taking a weapon in hand costs nothing.
  if (holder?.type === "weapon" && !context.draft.combat && !isInHand(caster, holder))
    context.now({ kind: "hold", who: caster.id, item: holder.id });
  if (cost.burns) context.remark(text(isScroll(stone) ? "Card.ScrollRead" : "Card.Burned"));
  if (cost.mana) context.remark(context.rules.magic.costLabel(stone, cost.mana));
  context.now({ kind: "payForStone", who: caster.id, item: stone.id, ...cost });
  return context.rules.magic.channel(context, caster, stone, Math.max(0, shortfall));
}

export function begin(draft: Draft, { who, item, begun }: { who: string; item: string; begun: boolean }): void {
  const { fight } = draft.creature(who);
  fight.begun = [...fight.begun.filter((other) => other !== item), ...(begun ? [item] : [])];
}

/** In a fight, the first of a slow spell's two actions only begins it. */
function isBeginning(context: ActionContext, caster: Creature, { id, slow }: Power): boolean {
  if (!slow || !context.draft.combat) return false;
  const begun = !caster.fight.begun.includes(id);
  context.now({ kind: "begin", who: caster.id, item: id, begun });
  if (begun) context.note(caster, text("Row.Begins"));
  return begun;
}

async function useWeapon(
  context: ActionContext,
  attacker: Creature,
  weapon: Weapon,
  order: UseOptions,
): Promise<UseOptions> {
  wield(context, attacker, weapon, order);
  requireSound(weapon);
  if (order.cleave) {
    const [target] = creaturesOn(context.draft, order.targets);
    if (!target || isOut(target)) refuse("Refuse.CleaveTarget");
    context.remark(text("Talent.cleave"));
  }
  takeAction(context, attacker, order.cleave ? "" : "action");
  const options = { ...order, targets: await muddle(context, attacker, order.targets, weapon) };
  await attack(context, attacker, weapon, options);
  if (bears(weapon, "bomb")) context.now({ kind: "useUp", who: attacker.id, item: weapon.id });
  return options;
}

/** Resolves to null if no spell came of it. */
export async function usePower(
  context: ActionContext,
  caster: Creature,
  unprimed: Crystal | Consumable,
  order: UseOptions,
): Promise<UseOptions | null> {
  const { draft } = context;
  const primings = primingsFor(caster, unprimed);
  const power = asPrimed(caster, unprimed);
  const isWidened = power.target !== unprimed.target;
  const named = order.targets.length > 0 && power.target !== "self" && !isWidened;
  let targets = named ? order.targets : defaultTargets(draft, caster, power).map(({ id }) => id);
  requireSound(power);
  requireTargets(draft, caster, power, creaturesOn(draft, targets));
  draft.require(usesLeft(power, caster) > 0, `Refuse.NoUses.${power.uses.per}`, { item: power.name });
  if (power.interrupt) react(context, caster, "interrupt");
  else takeAction(context, caster, primings.some(isTwinning) ? "" : "action");
  // A burned crystal is gone from its owner, but not from this casting.
  const used = { ...power };
  if (isBeginning(context, caster, power)) return null;
  if (power.type === "crystal" && !(await context.rules.mayCast(context, caster, power))) return null;
  if (power.uses.max) context.now({ kind: "spendUse", who: caster.id, item: power.id });
  if (isUsedUp(power)) context.now({ kind: "takePortion", who: caster.id, item: power.id });
  const degree = power.type === "crystal" ? await payForCasting(context, caster, power, order.keep) : undefined;
  spendPrimings(context, caster, primings);
  if (degree !== undefined && degree < 1) return null;
  if (power.target === "foe") targets = await muddle(context, caster, targets);
  const options = { ...order, targets, degree };
  await cast(context, caster, used, options);
  return options;
}

export async function useItem(context: ActionContext, order: UseOptions & { item: string }): Promise<void> {
  const { creature, draft } = context;
  const technique = itemsOf(creature, "technique").find(({ id }) => id === order.item);
  if (technique) return useTechnique(context, technique, order);
  const item = itemOn(creature, order.item, isGoods);
  if (!isUsable(item)) refuse("Refuse.NotUsable", { item: item.name });
  if (item.quantity < 1) refuse("Refuse.NoneLeft", { item: item.name });
  draft.require(!item.broken, "Refuse.Ruined", { item: item.name });
  if (!order.targets.every((id) => isCreature(draft.actor(id)))) refuse("Refuse.NotCreature");
  context.headline(item.name, item.img);
  if (item.type === "crystal" && absorbs(item)) {
    arm(context, item);
    return;
  }
  const stoppers = {
    weapon: ["afraid"],
    consumable: [],
    crystal: ["afraid", "silenced"],
    nexus: ["afraid", "silenced"],
  } satisfies Record<string, Condition[]>;
  requireAble(draft, creature, stoppers[item.type]);
  if (item.type === "nexus") {
    takeAction(context, creature);
    await payForCasting(context, creature, item);
    await summon(context, creature, item);
    return;
  }
  const asked = { ...order, targets: [...new Set(order.targets)] };
  const options = await (item.type === "weapon"
    ? useWeapon(context, creature, item, asked)
    : usePower(context, creature, item, asked));
  if (item.type === "consumable") callForPage(context, item);
  if (options && !options.targets.length) context.unaimed = { item, options };
}

/** Lands a card that was played with no target. It is already paid for, and the item may be gone. */
export async function land(
  context: ActionContext,
  { item, options }: { item: Aimed; options: UseOptions },
): Promise<void> {
  const { creature, draft } = context;
  if (!options.targets.length) refuse("Refuse.PickTarget");
  context.headline(item.name, item.img);
  if (item.type !== "weapon") requireTargets(draft, creature, item, creaturesOn(draft, options.targets));
  else if (options.targets.length > 1) refuse("Refuse.OneTarget", { item: item.name });
  await (item.type === "weapon" ? attack(context, creature, item, options) : cast(context, creature, item, options));
}
