import { sum } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { refuse } from "../refusal";
import type { Modifier } from "../schema/modifiers";
import { plainName, text, type Label, type Text } from "../text";
import type { Condition, Stat } from "../vocabulary";
import { bareCondition, isDown, isImmune } from "./conditions";
import { modifierTerms } from "./modifiers";
import { isCreature, type Creature, type LastingEffect } from "./types";

export const nameOf = (effect: Omit<LastingEffect, "id">): Label =>
  effect.title ?? (effect.name || text(`Condition.${effect.conditions[0] ?? ""}`));

/** A caster's markers for the spells that they keep up, oldest first. */
export const sustainedBy = (creature: Creature): LastingEffect[] =>
  creature.effects.filter(({ sustains, casting }) => sustains && casting?.caster === creature.id);

export const sustainLimit = (caster: Creature): number => 1 + Math.max(0, sum(modifierTerms(caster, "sustained")));

/** The oldest markers, which have to go before one more spell is kept up. */
const inTheWay = (caster: Creature): LastingEffect[] =>
  sustainedBy(caster)
    .toReversed()
    .slice(sustainLimit(caster) - 1);

/** The creatures that a caster's marker names and that still bear its spell. */
export const bearersOf = (draft: Draft, { sustains, casting }: LastingEffect): Creature[] =>
  (sustains?.targets ?? [])
    .map((id) => draft.find(id))
    .filter(isCreature)
    .filter(({ effects }) => effects.some((effect) => !effect.sustains && effect.casting?.id === casting?.id));

export function endSustained(draft: Draft, caster: Creature, markers = sustainedBy(caster)): void {
  for (const marker of markers) {
    for (const creature of [caster, ...bearersOf(draft, marker)])
      creature.effects = creature.effects.filter(({ casting }) => casting?.id !== marker.casting?.id);
    draft.report(caster, text("Row.Ends", { effect: marker.name }));
  }
}

/** Removes effects. A sustained spell that is left on nobody ends. */
export function removeEffects(
  draft: Draft,
  creature: Creature,
  goes: (effect: LastingEffect) => boolean,
): LastingEffect[] {
  const removed = creature.effects.filter((effect) => !effect.carried && goes(effect));
  if (!removed.length) return removed;
  endSustained(
    draft,
    creature,
    sustainedBy(creature).filter((marker) => removed.includes(marker)),
  );
  creature.effects = creature.effects.filter((effect) => !removed.includes(effect));
  for (const { casting } of removed) {
    const caster = casting && draft.find(casting.caster);
    if (!isCreature(caster)) continue;
    const isLeftOnNobody = (marker: LastingEffect): boolean =>
      marker.casting?.id === casting?.id && !bearersOf(draft, marker).length;
    endSustained(draft, caster, sustainedBy(caster).filter(isLeftOnNobody));
  }
  return removed;
}

export const removeCondition = (draft: Draft, creature: Creature, condition: Condition): LastingEffect[] =>
  removeEffects(draft, creature, ({ conditions }) => conditions.includes(condition));

export function expire(draft: Draft, creature: Creature, goes: (effect: LastingEffect) => boolean): void {
  for (const effect of removeEffects(draft, creature, goes)) {
    if (!effect.casting) draft.report(creature, text("Row.Ends", { effect: nameOf(effect) }));
  }
}

const HELPFUL: Condition[] = ["flying", "invisible", "lit", "sheltered"];

const isBane = ({ conditions, modifiers, eachRound, exposedBy }: Omit<LastingEffect, "id">): boolean =>
  exposedBy !== undefined ||
  conditions.some((condition) => !HELPFUL.includes(condition)) ||
  eachRound?.some(({ type }) => type) === true ||
  modifiers.reduce((total, { value, perLevel }) => total + value + perLevel, 0) < 0;

/** When an effect that lasts some rounds from now will end. */
export const lasting = (draft: Draft, rounds: number): LastingEffect["until"] =>
  rounds ? (draft.combat?.round ?? 0) + rounds : "fightEnd";

/** An effect that a rule makes up. Another with the same tag replaces it. */
export const ruleEffect = (
  tag: string,
  title: Text,
  modifiers: Partial<Record<Stat, number>>,
  until?: LastingEffect["until"],
): Omit<LastingEffect, "id"> => ({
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

const rallies = ({ eachRound }: Omit<LastingEffect, "id">): boolean => eachRound?.some(({ type }) => !type) === true;

/** Whether anything of it would be left without its conditions. Damage that counts as a condition goes with that. */
export const doesMore = (effect: Omit<LastingEffect, "id">): boolean =>
  effect.modifiers.length > 0 ||
  (effect.enchant ?? effect.ward ?? effect.barrier ?? effect.immunities ?? effect.coveredBy) !== undefined;

export function afflict(draft: Draft, change: { who: string; effect: Omit<LastingEffect, "id">; label?: Label }): void {
  const creature = draft.creature(change.who);
  if (
    isDown(creature) &&
    !change.effect.casting &&
    !change.effect.conditions.includes("dead") &&
    !rallies(change.effect)
  )
    return;
  const shrugged = change.effect.conditions.filter((condition) => isImmune(creature, condition));
  const conditions = change.effect.conditions.filter((condition) => !shrugged.includes(condition));
  const effect = { ...change.effect, conditions };
  for (const condition of shrugged)
    draft.report(creature, text("Row.Immune", { condition: text(`Condition.${condition}`) }));
  if (shrugged.length && !conditions.length && !doesMore(effect)) return;
  // The same effect again is renewed, not stacked. Two casters' sustained spells stand side by side.
  const isSame = (other: LastingEffect): boolean =>
    !other.carried &&
    !other.casting &&
    !effect.casting &&
    other.tag === effect.tag &&
    other.part === effect.part &&
    // A plain condition doesn't wash away the damage that came with an earlier one.
    !other.eachRound === !effect.eachRound &&
    other.conditions.join() === conditions.join();
  creature.effects = creature.effects.filter(
    (other) => !isSame(other) || (effect.name !== "" && !effect.tag && other.name !== effect.name),
  );
  if (conditions.includes("prone")) removeCondition(draft, creature, "flying");
  if (conditions.includes("flying") && creature.fight.position === "melee") creature.fight.position = "range";
  creature.effects.push({ ...effect, id: draft.newId() });
  const name = change.label ?? (conditions.length === 1 ? text(`Condition.${conditions[0] ?? ""}`) : nameOf(effect));
  draft.record(creature, { event: "afflicted", name, conditions, tag: effect.tag, isHarmful: isBane(effect) });
  if (conditions.includes("asleep")) endSustained(draft, creature);
}

/** Starts keeping up a spell whose effects have just landed. With none, there is nothing to keep up. */
export function sustain(draft: Draft, { who, marker }: { who: string; marker: Omit<LastingEffect, "id"> }): void {
  const caster = draft.creature(who);
  const effect = { ...marker, id: draft.newId() };
  if (!bearersOf(draft, effect).length) return;
  endSustained(draft, caster, inTheWay(caster));
  caster.effects.push(effect);
  if (isDown(caster)) endSustained(draft, caster);
}

/** With `toMakeRoom`, only as many end as one more spell needs. */
export function stopSustaining(draft: Draft, { who, toMakeRoom }: { who: string; toMakeRoom?: boolean }): void {
  const caster = draft.creature(who);
  endSustained(draft, caster, toMakeRoom ? inTheWay(caster) : undefined);
}

export function cure(draft: Draft, { who, conditions }: { who: string; conditions: Condition[] }): void {
  const creature = draft.creature(who);
  for (const condition of conditions) {
    if (removeCondition(draft, creature, condition).length)
      draft.record(creature, { event: "cured", name: text(`Condition.${condition}`) });
  }
}

/** Ends the conditions of the GM's own that have this name. */
export function dispel(draft: Draft, { who, name }: { who: string; name: string }): void {
  const creature = draft.creature(who);
  for (const effect of removeEffects(
    draft,
    creature,
    (other) => !other.sustains && plainName(other.name) === plainName(name),
  ))
    draft.record(creature, { event: "cured", name: effect.name });
}

export function dropEffect(draft: Draft, { who, effect }: { who: string; effect: string }): void {
  expire(draft, draft.creature(who), ({ id }) => id === effect);
}

export function endEffect(context: ActionContext, order: { effect: string }): void {
  const effect = context.creature.effects.find(({ id }) => id === order.effect) ?? refuse("Refuse.EffectGone");
  const fate = effect.conditions.find((condition) => condition === "dead" || condition === "unconscious");
  if (fate) context.draft.require(false, "Refuse.ForTheGM", { condition: text(`Condition.${fate}`) });
  context.headline(text("Row.Ends", { effect: nameOf(effect) }), effect.img);
  context.now({ kind: "dropEffect", who: context.creature.id, effect: effect.id });
}

export function inflict(context: ActionContext, { condition }: { condition: Condition }): void {
  context.headline(text(`Condition.${condition}`), `condition:${condition}`);
  context.now({ kind: "afflict", who: context.creature.id, effect: bareCondition(condition) });
}
