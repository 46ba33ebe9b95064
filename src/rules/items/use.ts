import { attack, wield, type Twist } from "../combat/attack";
import { isInHand } from "../combat/hands";
import { markOf } from "../combat/marks";
import { bears } from "../combat/weapon-numbers";
import { muddle } from "../combat/routines";
import { creaturesOn } from "../combat/sides";
import { react, takeAction } from "../combat/spending";
import { isOut, requireAble } from "../creatures/conditions";
import { isCreature, type Creature } from "../creatures/types";
import type { Play } from "../engine/play";
import { arm } from "../magic/absorb";
import { cast, defaultTargets, requireTargets } from "../magic/cast";
import { costOf } from "../magic/payment";
import { requireSound, type Power } from "../magic/spell-numbers";
import { refuse } from "../refusal";
import { summon } from "../summons/presence";
import { text } from "../text";
import type { Condition, DamageType } from "../vocabulary";
import { itemOn } from "./inventory";
import { holderOf } from "./sockets";
import { isGoods, isScroll, isUsable, type Stone, type Weapon } from "./types";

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
  /** For the spells that need them: the element to ward, the condition to end, the id of the weapon to enchant. */
  element?: DamageType;
  condition?: Condition;
  weapon?: string;
  /** Set by the rules: how well the casting roll went. */
  degree?: number;
  /** Set by the rules: what a manoeuvre adds to a weapon's attack. */
  twist?: Twist;
}

export type Aimed = Weapon | Power;

function payForCasting(
  play: Play,
  caster: Creature,
  stone: Stone,
  keep = false,
): Promise<number | undefined> | undefined {
  const cost = costOf(play.rules, caster, stone);
  const shortfall = cost.mana - Math.min(caster.mana.value, caster.mana.max) - caster.mana.temp;
  if (cost.burns && keep) refuse("Refuse.NotSet", { item: stone.name });
  const holder = holderOf(caster, stone, play.rules.magic);
  if (holder) play.remark(holder.name);
  // Outside a fight, taking a weapon in hand costs nothing.
  if (holder?.type === "weapon" && !play.table.combat && !isInHand(caster, holder))
    play.pay({ kind: "hold", who: caster.id, item: holder.id });
  if (cost.burns) play.remark(text(isScroll(stone) ? "Card.ScrollRead" : "Card.Burned"));
  if (cost.mana) play.remark(play.rules.magic.costLabel(stone, cost.mana));
  play.pay({ kind: "payForStone", who: caster.id, item: stone.id, ...cost });
  return play.rules.magic.channel(play, caster, stone, Math.max(0, shortfall));
}

/** In a fight, the first of a slow spell's two actions only begins it. */
function isBeginning(play: Play, caster: Creature, { id, spell }: Power): boolean {
  if (!spell.slow || !play.table.combat) return false;
  const name = `begun:${id}`;
  const beginning = markOf(caster, name) === undefined;
  play.pay({ kind: "setMark", who: caster.id, name, value: beginning ? 1 : null });
  if (beginning) play.note(caster, text("Row.Begins"));
  return beginning;
}

async function useWeapon(play: Play, attacker: Creature, weapon: Weapon, order: UseOptions): Promise<UseOptions> {
  wield(play, attacker, weapon, order);
  if (order.cleave) {
    const [target] = creaturesOn(play.table, order.targets);
    if (!target || isOut(target)) refuse("Refuse.CleaveTarget");
    play.remark(text("Talent.cleave"));
  }
  takeAction(play, attacker, order.cleave ? "" : "action");
  const options = { ...order, targets: await muddle(play, attacker, order.targets, weapon) };
  await attack(play, attacker, weapon, options);
  if (bears(weapon, "bomb")) play.pay({ kind: "useUp", who: attacker.id, item: weapon.id });
  return options;
}

/** Resolves to null if no spell came of it.  */
export async function usePower(
  play: Play,
  caster: Creature,
  power: Power,
  order: UseOptions,
): Promise<UseOptions | null> {
  const { table } = play;
  const { spell } = power;
  const named = order.targets.length > 0 && spell.target !== "self";
  let targets = named ? order.targets : defaultTargets(table, caster, power).map(({ id }) => id);
  requireSound(power);
  requireTargets(table, caster, power, creaturesOn(table, targets));
  if (spell.oncePerFight) play.pay({ kind: "spend", who: caster.id, use: power.id, per: "fight", once: true });
  if (spell.interrupt) react(play, caster, "interrupt");
  else takeAction(play, caster);
  // A burned crystal is gone from its owner, but not from this casting.
  const used = { ...power };
  if (isBeginning(play, caster, power)) return null;
  if (power.type === "crystal" && !(await play.rules.mayCast(play, caster, power))) return null;
  if (power.type === "consumable" && !power.reusable) play.pay({ kind: "takePortion", who: caster.id, item: power.id });
  const degree = power.type === "crystal" ? await payForCasting(play, caster, power, order.keep) : undefined;
  if (degree !== undefined && degree < 1) return null;
  if (spell.target === "foe") targets = await muddle(play, caster, targets);
  const options = { ...order, targets, degree };
  await cast(play, caster, used, options);
  return options;
}

export async function useItem(play: Play, order: UseOptions & { item: string }): Promise<void> {
  const { creature, table } = play;
  const item = itemOn(creature, order.item, isGoods);
  if (!isUsable(item)) refuse("Refuse.NotUsable", { item: item.name });
  if (item.quantity < 1) refuse("Refuse.NoneLeft", { item: item.name });
  table.require(!item.broken, "Refuse.Ruined", { item: item.name });
  if (!order.targets.every((id) => isCreature(table.actor(id)))) refuse("Refuse.NotCreature");
  play.headline(item.name, item.img);
  if (item.type === "crystal" && item.spell.absorb) {
    arm(play, item);
    return;
  }
  const stoppers = {
    weapon: ["afraid"],
    consumable: [],
    crystal: ["afraid", "silenced"],
    nexus: ["afraid", "silenced"],
  } satisfies Record<string, Condition[]>;
  requireAble(table, creature, stoppers[item.type]);
  if (item.type === "nexus") {
    takeAction(play, creature);
    await payForCasting(play, creature, item);
    await summon(play, creature, item);
    return;
  }
  const asked = { ...order, targets: [...new Set(order.targets)] };
  const options = await (item.type === "weapon"
    ? useWeapon(play, creature, item, asked)
    : usePower(play, creature, item, asked));
  if (options && !options.targets.length) play.unaimed = { item, options };
}

/** Lands a card that was played with no target. It is already paid for, and the item may be gone. */
export async function land(play: Play, { item, options }: { item: Aimed; options: UseOptions }): Promise<void> {
  const { creature, table } = play;
  if (!options.targets.length) refuse("Refuse.PickTarget");
  play.headline(item.name, item.img);
  if (item.type !== "weapon") requireTargets(table, creature, item, creaturesOn(table, options.targets));
  else if (options.targets.length > 1) refuse("Refuse.OneTarget", { item: item.name });
  await (item.type === "weapon" ? attack(play, creature, item, options) : cast(play, creature, item, options));
}
