import { attack, wield } from "../combat/attack";
import { engage } from "../combat/engaging";
import { canStrike, muddle } from "../combat/routines";
import { takeAction } from "../combat/spending";
import { strikesOf } from "../combat/weapon-numbers";
import { isDown, requireAble } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import { term } from "../dice/terms";
import { affects, aimedEffects, isOffensive, requireSound } from "../effects/traits";
import { Use } from "../effects/use";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { itemsOf } from "../items/summary";
import type { Technique, Weapon } from "../items/types";
import type { UseOptions } from "../items/use";
import { defaultTargets, requireTargets } from "../magic/targets";
import { refuse } from "../refusal";
import { text } from "../text";
import type { Trigger } from "../vocabulary";
import { shortfallFor, techniqueObstacle, weaponFor } from "./known";
import cover from "../effects/kinds/cover";
import strike from "../effects/kinds/strike";
// A technique needs no spell check. If it attacks, its other effects need that attack to hit.

async function pay(context: ActionContext, { id: who }: Creature, technique: Technique): Promise<void> {
  if (technique.uses.max) context.now({ kind: "spendUse", who, item: technique.id });
  if (technique.spirit) await context.rules.onEvent(context, { moment: "spiritSpent", who, amount: technique.spirit });
}

/** One target takes the whole attack. Several take a strike each, or share out the attack's strikes. */
function strikesAt(place: number, targets: number, strikes: number, spreads: boolean): number {
  if (targets === 1) return strikes;
  return spreads ? Math.ceil((strikes - place) / targets) : 1;
}

/** The strikes that fall to each target, in order. */
export function strikesAmong(user: Creature, weapon: Weapon, technique: Technique, targets: number): number[] {
  const spreads = strike.in(technique).some((effect) => effect.spreads);
  return Array.from({ length: targets }, (_, place) => strikesAt(place, targets, strikesOf(user, weapon), spreads));
}

export const toHitOf = (technique: Technique): number => strike.in(technique)[0]?.toHit ?? 0;

async function deliver(use: Use, technique: Technique, targets: Creature[], weapon?: Weapon): Promise<void> {
  const { context, user, options } = use;
  const hostile = isOffensive(technique);
  const shares = weapon ? strikesAmong(user, weapon, technique, targets.length) : [];
  const reached = targets.filter((_, place) => shares[place] !== 0);
  const twist = { attackTerms: [term(technique.name, toHitOf(technique))] };
  for (const target of reached) context.record(target, { event: "flourished", flourish: technique.flourish });
  for (const [place, target] of reached.entries()) {
    // A counterattack may fell its user half-way through.
    if (isDown(user)) return;
    const aimed = { ...options, targets: [target.id], twist, technique: { strikes: shares[place] ?? 1 } };
    const wasDown = isDown(target);
    const hit = !weapon || (await attack(context, user, weapon, aimed));
    const effects = aimedEffects(technique).filter((effect) => affects(effect, target));
    await use.land(target, effects, { hit, hostile, wasDown });
  }
  if (hostile) engage(context, user);
  for (const { who, creature, effects } of isDown(user) ? [] : use.bystanders())
    await use.land(creature, effects, { hit: true, hostile: who === "foes" });
}

function targetsOf(draft: Draft, user: Creature, technique: Technique, named: string[], weapon?: Weapon): Creature[] {
  if (named.length && technique.target !== "self") return [...new Set(named)].map((id) => draft.creature(id));
  return defaultTargets(draft, user, technique).filter(
    (target) => !weapon || canStrike({ draft }, user, weapon, target),
  );
}

export async function useTechnique(context: ActionContext, technique: Technique, order: UseOptions): Promise<void> {
  const { creature: user, draft } = context;
  context.headline(technique.name, technique.img);
  requireSound(technique);
  requireAble(draft, user, isOffensive(technique) ? ["afraid"] : []);
  const obstacle = techniqueObstacle(draft, user, technique);
  if (obstacle) draft.require(false, obstacle.key, obstacle.data);
  const weapon = weaponFor(context.rules, user, technique);
  const named = technique.target === "foe" ? await muddle(context, user, order.targets, weapon) : order.targets;
  const targets = targetsOf(draft, user, technique, named, weapon);
  if (!targets.length) refuse("Refuse.PickTarget");
  requireTargets(draft, user, technique, targets);
  if (cover.in(technique).length && targets.every((target) => target === user)) refuse("Refuse.GuardSelf");
  if (weapon) wield(context, user, weapon, { targets: [] });
  takeAction(context, user, technique.free ? "" : "action");
  if (technique.spirit) context.remark(text("Spirit.Cost", { spirit: technique.spirit }));
  await pay(context, user, technique);
  await deliver(new Use(context, user, technique, order), technique, targets, weapon);
}

/** Plays the techniques that follow a hit from surprise or a counterattack, on whoever took that. */
export async function playTriggered(
  context: ActionContext,
  trigger: Trigger,
  user: Creature,
  struck: Creature,
): Promise<void> {
  for (const technique of itemsOf(user, "technique")) {
    if (technique.trigger !== trigger || shortfallFor(context.rules, user, technique)) continue;
    const use = new Use(context, user, technique, { targets: [struck.id] });
    const hostile = isOffensive(technique);
    const target = hostile ? struck : user;
    await pay(context, user, technique);
    context.record(target, { event: "flourished", flourish: technique.flourish });
    const effects = aimedEffects(technique).filter((effect) => affects(effect, target));
    await use.land(target, effects, { hit: true, hostile, wasDown: false });
    for (const other of use.bystanders())
      await use.land(other.creature, other.effects, { hit: true, hostile: other.who === "foes" });
  }
}
