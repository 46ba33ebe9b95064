import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { refuse } from "../refusal";
import type { Modifier } from "../items/types";
import { text, type Label, type Text } from "../text";
import type { Condition, Stat } from "../vocabulary";
import { bareCondition, isDown } from "./conditions";
import { isCreature, type Creature, type Effect } from "./types";

export const nameOf = (effect: Omit<Effect, "id">): Label =>
  effect.title ?? (effect.name || text(`Condition.${effect.conditions[0] ?? ""}`));

export const sustainedBy = (creature: Creature): Effect | undefined =>
  creature.effects.find(({ sustains, casting }) => sustains && casting?.caster === creature.id);

/** The creatures that a caster's marker names and that still bear its spell. */
export const bearersOf = (table: Table, { sustains, casting }: Effect): Creature[] =>
  (sustains?.targets ?? [])
    .map((id) => table.find(id))
    .filter(isCreature)
    .filter(({ effects }) => effects.some((effect) => !effect.sustains && effect.casting?.id === casting?.id));

export function endSustained(table: Table, caster: Creature): void {
  const marker = sustainedBy(caster);
  if (!marker) return;
  for (const creature of [caster, ...bearersOf(table, marker)]) {
    creature.effects = creature.effects.filter(({ casting }) => casting?.id !== marker.casting?.id);
  }
  table.report(caster, text("Row.Ends", { effect: marker.name }));
}

/** Removes effects. A sustained spell that is left on nobody ends. */
export function removeEffects(table: Table, creature: Creature, goes: (effect: Effect) => boolean): Effect[] {
  const removed = creature.effects.filter((effect) => !effect.carried && goes(effect));
  if (!removed.length) return removed;
  if (removed.some(({ sustains }) => sustains)) endSustained(table, creature);
  creature.effects = creature.effects.filter((effect) => !removed.includes(effect));
  for (const { casting } of removed) {
    const caster = casting && table.find(casting.caster);
    if (!isCreature(caster)) continue;
    const marker = sustainedBy(caster);
    if (marker && marker.casting?.id === casting?.id && !bearersOf(table, marker).length) endSustained(table, caster);
  }
  return removed;
}

export const removeCondition = (table: Table, creature: Creature, condition: Condition): Effect[] =>
  removeEffects(table, creature, ({ conditions }) => conditions.includes(condition));

export function expire(table: Table, creature: Creature, goes: (effect: Effect) => boolean): void {
  for (const effect of removeEffects(table, creature, goes)) {
    if (!effect.casting) table.report(creature, text("Row.Ends", { effect: nameOf(effect) }));
  }
}

/** When an effect that lasts some rounds from now will end. */
export const lasting = (table: Table, rounds: number): Effect["until"] =>
  rounds ? (table.combat?.round ?? 0) + rounds : "fightEnd";

/** An effect that a rule makes up. Another with the same tag replaces it. */
export const ruleEffect = (
  tag: string,
  title: Text,
  modifiers: Partial<Record<Stat, number>>,
  until?: Effect["until"],
): Omit<Effect, "id"> => ({
  name: tag,
  img: "",
  tag,
  title,
  conditions: [],
  modifiers: modifiersOf(modifiers),
  until,
});

export const modifiersOf = (values: Partial<Record<Stat, number>>): Modifier[] =>
  Object.entries(values).map(([stat, value]) => ({ stat: stat as Stat, value, perLevel: 0 }));

export function afflict(table: Table, change: { who: string; effect: Omit<Effect, "id">; label?: Label }): void {
  const creature = table.creature(change.who);
  const { effect } = change;
  const { conditions } = effect;
  if (isDown(creature) && !effect.casting && !conditions.includes("dead")) return;
  // The same effect again is renewed, not stacked. Two casters' sustained spells stand side by side.
  const isSame = (other: Effect): boolean =>
    !other.carried &&
    !other.casting &&
    !effect.casting &&
    other.tag === effect.tag &&
    other.conditions.join() === conditions.join();
  creature.effects = creature.effects.filter(
    (other) => !isSame(other) || (effect.name !== "" && !effect.tag && other.name !== effect.name),
  );
  if (conditions.includes("prone")) removeCondition(table, creature, "flying");
  if (conditions.includes("flying") && creature.fight.position === "melee") creature.fight.position = "range";
  creature.effects.push({ ...effect, id: table.newId() });
  table.report(
    creature,
    change.label ?? (conditions.length === 1 ? text(`Condition.${conditions[0] ?? ""}`) : nameOf(effect)),
    { tone: "mana" },
  );
  if (conditions.includes("asleep")) endSustained(table, creature);
}

/** Starts keeping up a spell whose effects have just landed. With none, there is nothing to keep up. */
export function sustain(table: Table, { who, marker }: { who: string; marker: Omit<Effect, "id"> }): void {
  const caster = table.creature(who);
  const effect = { ...marker, id: table.newId() };
  if (!bearersOf(table, effect).length) return;
  endSustained(table, caster);
  caster.effects.push(effect);
  if (isDown(caster)) endSustained(table, caster);
}

export function stopSustaining(table: Table, { who }: { who: string }): void {
  endSustained(table, table.creature(who));
}

export function cure(table: Table, { who, conditions }: { who: string; conditions: Condition[] }): void {
  const creature = table.creature(who);
  for (const condition of conditions) {
    if (removeCondition(table, creature, condition).length)
      table.report(creature, text("Row.Ends", { effect: text(`Condition.${condition}`) }), { tone: "heal" });
  }
}

export function dropEffect(table: Table, { who, effect }: { who: string; effect: string }): void {
  expire(table, table.creature(who), ({ id }) => id === effect);
}

export function endEffect(play: Play, order: { effect: string }): void {
  const effect = play.creature.effects.find(({ id }) => id === order.effect) ?? refuse("Refuse.EffectGone");
  const fate = effect.conditions.find((condition) => condition === "dead" || condition === "unconscious");
  if (fate) play.table.require(false, "Refuse.ForTheGM", { condition: text(`Condition.${fate}`) });
  play.headline(text("Row.Ends", { effect: nameOf(effect) }), effect.img);
  play.pay({ kind: "dropEffect", who: play.creature.id, effect: effect.id });
}

export function inflict(play: Play, { condition }: { condition: Condition }): void {
  play.headline(text(`Condition.${condition}`), `condition:${condition}`);
  play.pay({ kind: "afflict", who: play.creature.id, effect: bareCondition(condition) });
}
