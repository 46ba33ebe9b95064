import { D20 } from "../checks/checks";
import type { DamagePart } from "../combat/damage";
import { alliesOf } from "../combat/sides";
import { mayReact, react } from "../combat/spending";
import { canReact } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import { kindOf, KINDS } from "../effects/registry";
import { absorbs } from "../effects/traits";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { stamp } from "../engine/offers";
import { itemsOf } from "../items/summary";
import type { Crystal, Power } from "../items/types";
import { usesLeft } from "../items/uses";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { canCast, costOf } from "./payment";
import { spellCheckTerms } from "./spell-numbers";

export const isAbsorbable = (spell: Power, parts: DamagePart[]): boolean =>
  [...KINDS.values()].some(({ counter }) => counter?.catches(spell, parts));

/** The absorbing crystals that a creature could cast right now, those that won't burn first. */
const readyCrystals = (draft: Draft, creature: Creature): Crystal[] =>
  itemsOf(creature, "crystal")
    .filter(
      (crystal) =>
        absorbs(crystal) &&
        usesLeft(crystal, creature) > 0 &&
        canCast(draft.rules, creature, crystal) &&
        canReact(creature) &&
        mayReact(draft, creature, "interrupt"),
    )
    .sort((a, b) => Number(costOf(draft.rules, creature, a).burns) - Number(costOf(draft.rules, creature, b).burns));

async function contest(context: ActionContext, caster: Creature, crystal: Crystal, against: number): Promise<boolean> {
  const terms = spellCheckTerms(context.rules, caster, crystal);
  react(context, caster, "interrupt");
  if (crystal.uses.max) context.onConfirm({ kind: "spendUse", who: caster.id, item: crystal.id });
  context.onConfirm({
    kind: "payForStone",
    who: caster.id,
    item: crystal.id,
    ...costOf(context.rules, caster, crystal),
  });
  const rolled = await context.roll(caster, { kind: "spell", label: crystal.name, dice: D20, terms });
  rolled.success = rolled.total >= against;
  if (!rolled.success) {
    context.note(caster, text("Row.FailsToAbsorb"));
    return false;
  }
  context.record(caster, { event: "blocked", how: "absorbed" });
  for (const effect of crystal.effects) kindOf(effect).counter?.reward(context, caster);
  return true;
}

/** The first ally with an armed crystal tries it. Undefined if nobody has one. */
export async function absorbedByArmed(
  context: ActionContext,
  target: Creature,
  against: number,
): Promise<boolean | undefined> {
  for (const ally of alliesOf(context.draft, target)) {
    const crystal = ally.fight.armed
      ? readyCrystals(context.draft, ally).find(({ id }) => id === ally.fight.armed)
      : undefined;
    if (crystal) return contest(context, ally, crystal, against);
  }
  return undefined;
}

export function offerAbsorb(draft: Draft, target: Creature, against: number, lost: number): void {
  const since = [stamp(draft, target, "lastAct", false)];
  const holders = alliesOf(draft, target).filter((ally) => itemsOf(ally, "crystal").some(absorbs));
  const offers = holders.flatMap((ally) =>
    readyCrystals(draft, ally)
      .slice(0, 1)
      .map((crystal) => ({
        group: `absorb:${target.id}`,
        label: text("Offer.Absorb", { item: crystal.name, name: mention(ally) }),
        request: { action: "absorb", actor: ally.id, item: crystal.id, to: target.id, against, lost, since } as const,
      })),
  );
  draft.offer(...offers);
}

export function readyCrystal(draft: Draft, { actor, item }: { actor: string; item: string }): Crystal {
  const caster = draft.creature(actor);
  return (
    readyCrystals(draft, caster).find(({ id }) => id === item) ??
    refuse("Refuse.CannotReact", { name: mention(caster) })
  );
}

/** Plays an absorbing crystal on the card that it answers, giving back what that card took. */
export async function absorb(
  context: ActionContext,
  order: { item: string; to: string; against: number; lost: number },
): Promise<void> {
  const caster = context.creature;
  const crystal = readyCrystal(context.draft, { actor: caster.id, item: order.item });
  context.headline(crystal.name, crystal.img);
  if (await contest(context, caster, crystal, order.against))
    context.onConfirm({ kind: "heal", who: order.to, amount: order.lost, revives: true });
}

/** Arms an absorbing crystal, or stands it down. It is paid for when it fires. */
export function arm(context: ActionContext, crystal: Crystal): void {
  const { creature, draft } = context;
  const armed = creature.fight.armed === crystal.id ? "" : crystal.id;
  const obstacle = armed && creature.type !== "monster" ? context.rules.magic.obstacle(creature, crystal) : null;
  if (obstacle) draft.require(false, obstacle.key, obstacle.data);
  context.now({ kind: "order", who: creature.id, orders: { armed } });
  context.note(creature, text(armed ? "Row.Arms" : "Row.Disarms", { item: crystal.name }));
}
