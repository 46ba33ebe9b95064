import { MONSTER_HIT_DIE } from "../creatures/monsters";
import type { Summon } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { stamp, type Offer } from "../engine/offers";
import { text } from "../text";
import { entityIn, nexusOf, vanish } from "./coming-and-going";

/** The lowest die that would survive the hit, else the lowest of all. */
export function dieToHit(dice: readonly number[], amount: number): number {
  const survivors = dice.filter((value) => value > amount);
  return dice.lastIndexOf(Math.min(...(survivors.length ? survivors : dice)));
}

export interface Placement {
  before: number[];
  amount: number;
  index: number;
}

/** A die brought to 0 or less is removed, and the excess is lost. */
function placeHit(draft: Draft, entity: Summon, { before, amount, index }: Placement): void {
  const after = before.map((value, at) => (at === index ? value - amount : value)).filter((value) => value > 0);
  const nexus = nexusOf(draft, entity);
  if (nexus) nexus.lost += entity.dice.length - after.length;
  entity.dice = after;
  entity.fight.lastHit = draft.newId();
  if (!after.length) {
    vanish(draft, entity);
    return;
  }
  draft.record(entity, { event: "diceChanged", dice: after, isHealed: false });
  const since = [stamp(draft, entity, "lastAct", false), stamp(draft, entity, "lastHit", false)];
  const choices = before.map((value, at): Offer => ({
    group: `hit:${entity.id}`,
    label: String(value),
    die: at === index ? "chosen" : "open",
    request: { action: "moveHit", actor: entity.id, before, amount, index: at, since },
  }));
  if (before.length > 1) draft.offer(...choices);
}

export function hurtEntity(draft: Draft, entity: Summon, amount: number): void {
  placeHit(draft, entity, { before: entity.dice, amount, index: dieToHit(entity.dice, amount) });
}

export function replaceHit(draft: Draft, change: Placement & { who: string }): void {
  const entity = draft.creature(change.who);
  if (entity.type === "summon" && entity.dice.length) placeHit(draft, entity, change);
}

export function moveHit(context: ActionContext, { before, amount, index }: Placement): void {
  context.headline(text("Card.MovesHit", { amount }));
  context.now({ kind: "replaceHit", who: entityIn(context).id, before, amount, index });
}

/** Healing rerolls the lowest dice, and the new numbers stand. It never brings a die back. */
export function healEntity(draft: Draft, entity: Summon, count: number): void {
  if (draft.preview || !entity.dice.length) return;
  const lowest = [...entity.dice.keys()]
    .sort((a, b) => (entity.dice[a] ?? 0) - (entity.dice[b] ?? 0))
    .slice(0, Math.max(1, count));
  const dice = [...entity.dice];
  for (const index of lowest) dice[index] = draft.die(MONSTER_HIT_DIE);
  entity.dice = dice;
  entity.fight.lastHit = draft.newId();
  draft.record(entity, { event: "diceChanged", dice, isHealed: true });
}
