import { D20 } from "../checks/checks";
import { alliesOf } from "../combat/sides";
import { mayReact, react } from "../combat/spending";
import { canReact } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import { stamp } from "../engine/offers";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { itemsOf } from "../items/inventory";
import type { Crystal, Spell } from "../items/types";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { ELEMENTS, isOneOf } from "../vocabulary";
import { canCast, costOf } from "./payment";
import { spellCheckTerms } from "./spell-numbers";

export const isAbsorbable = ({ target, damageType }: Spell): boolean =>
  target === "foe" && isOneOf(ELEMENTS, damageType);

/** The absorbing crystals that a creature could cast right now, those that won't burn first. */
const readyCrystals = (table: Table, creature: Creature): Crystal[] =>
  itemsOf(creature, "crystal")
    .filter(
      (crystal) =>
        crystal.spell.absorb &&
        canCast(table.rules, creature, crystal) &&
        canReact(creature) &&
        mayReact(table, creature, "interrupt"),
    )
    .sort((a, b) => Number(costOf(table.rules, creature, a).burns) - Number(costOf(table.rules, creature, b).burns));

async function contest(play: Play, caster: Creature, crystal: Crystal, against: number): Promise<boolean> {
  const terms = spellCheckTerms(play.rules, caster, crystal);
  react(play, caster, "interrupt");
  play.cause({ kind: "payForStone", who: caster.id, item: crystal.id, ...costOf(play.rules, caster, crystal) });
  const rolled = await play.roll(caster, { kind: "spell", label: crystal.name, dice: D20, terms });
  rolled.success = rolled.total >= against;
  play.note(caster, text(rolled.success ? "Row.Absorbs" : "Row.FailsToAbsorb"), {
    tone: rolled.success ? "heal" : "plain",
  });
  if (rolled.success) play.cause({ kind: "gainTemporaryMana", who: caster.id, amount: 1 });
  return rolled.success;
}

/** The first ally with an armed crystal tries it. Undefined if nobody has one. */
export async function absorbedByArmed(play: Play, target: Creature, against: number): Promise<boolean | undefined> {
  for (const ally of alliesOf(play.table, target)) {
    const crystal = ally.fight.armed
      ? readyCrystals(play.table, ally).find(({ id }) => id === ally.fight.armed)
      : undefined;
    if (crystal) return contest(play, ally, crystal, against);
  }
  return undefined;
}

export function offerAbsorb(table: Table, target: Creature, against: number, lost: number): void {
  const since = [stamp(table, target, "lastAct", false)];
  const offers = alliesOf(table, target).flatMap((ally) =>
    readyCrystals(table, ally)
      .slice(0, 1)
      .map((crystal) => ({
        group: `absorb:${target.id}`,
        label: text("Offer.Absorb", { item: crystal.name, name: mention(ally) }),
        request: { action: "absorb", actor: ally.id, item: crystal.id, to: target.id, against, lost, since } as const,
      })),
  );
  table.offer(...offers);
}

/** Plays an absorbing crystal on the card that it answers, giving back what that card took. */
export async function absorb(
  play: Play,
  order: { item: string; to: string; against: number; lost: number },
): Promise<void> {
  const caster = play.creature;
  const crystal =
    readyCrystals(play.table, caster).find(({ id }) => id === order.item) ??
    refuse("Refuse.CannotReact", { name: mention(caster) });
  play.headline(crystal.name, crystal.img);
  if (await contest(play, caster, crystal, order.against))
    play.cause({ kind: "heal", who: order.to, amount: order.lost, revives: true });
}

/** Arms an absorbing crystal, or stands it down. It is paid for when it fires. */
export function arm(play: Play, crystal: Crystal): void {
  const { creature, table } = play;
  const armed = creature.fight.armed === crystal.id ? "" : crystal.id;
  const obstacle = armed && creature.type !== "monster" ? play.rules.magic.obstacle(creature, crystal) : null;
  if (obstacle) table.require(false, obstacle.key, obstacle.data);
  play.pay({ kind: "order", who: creature.id, orders: { armed } });
  play.note(creature, text(armed ? "Row.Arms" : "Row.Disarms", { item: crystal.name }));
}
