import { creaturesOn } from "../combat/sides";
import { isOut, requireAble } from "../creatures/conditions";
import { removeEffects } from "../creatures/lasting-effects";
import { hasTalent } from "../creatures/modifiers";
import { MONSTER_HIT_DIE } from "../creatures/monsters";
import { freshFight, isCreature, type Creature, type Summon } from "../creatures/types";
import { die } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { itemOn } from "../items/inventory";
import { itemsOf } from "../items/summary";
import type { ItemState, Nexus } from "../items/types";
import { SUMMONING_COST } from "../magic/economy";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { diceLeft, entityOf } from "./entity";

const isNexus = (item: ItemState): item is Nexus => item.type === "nexus";

export function nexusOf(draft: Draft, entity: Summon): Nexus | undefined {
  const summoner = draft.find(entity.summoner);
  return summoner && itemsOf(summoner, "nexus").find(({ id }) => id === entity.nexus);
}

const entitiesOf = (draft: Draft, summoner: Creature): Summon[] =>
  creaturesOn(draft, draft.world.entitiesOf(summoner.id)).filter((creature) => creature.type === "summon");

export const entityOut = (draft: Draft, summoner: Creature): Summon | undefined =>
  entitiesOf(draft, summoner).find(({ dice }) => dice.length > 0);

function requireSummonable(draft: Draft, summoner: Creature, nexus: Nexus): void {
  const out = entityOut(draft, summoner);
  if (out) refuse("Refuse.EntityOut", { name: mention(summoner), entity: mention(out) });
  if (!diceLeft(nexus)) refuse("Refuse.NoDice", { item: nexus.name });
}

export async function summon(context: ActionContext, summoner: Creature, nexus: Nexus): Promise<void> {
  requireSummonable(context.draft, summoner, nexus);
  const { faces } = await context.roll(summoner, {
    kind: "plain",
    label: text("Field.hitDice"),
    dice: [die(MONSTER_HIT_DIE, diceLeft(nexus))],
    terms: [],
  });
  context.now({ kind: "arrive", who: summoner.id, item: nexus.id, dice: faces.toSorted((a, b) => b - a) });
}

/** Each nexus has one actor, made on its first summoning and used again after that. */
export function arrive(draft: Draft, change: { who: string; item: string; dice: number[] }): void {
  const summoner = draft.creature(change.who);
  const nexus = itemOn(summoner, change.item, isNexus);
  requireSummonable(draft, summoner, nexus);
  const entity =
    entitiesOf(draft, summoner).find((known) => known.nexus === nexus.id) ??
    draft.introduce(entityOf(nexus, draft.newActorId(), summoner));
  entity.hidden = summoner.hidden;
  entity.dice = change.dice.slice(0, diceLeft(nexus));
  entity.fight = { ...freshFight(), combat: draft.combat?.id ?? "" };
  draft.record(entity, { event: "summoned", dice: entity.dice });
}

/** Called when its last die has gone, too. */
export function vanish(draft: Draft, entity: Summon): void {
  entity.dice = [];
  entity.fight.combat = "";
  removeEffects(draft, entity, () => true);
  draft.record(entity, { event: "departed" });
}

export function depart(draft: Draft, entity: Summon): void {
  if (entity.dice.length) vanish(draft, entity);
}

export function dismissEntityOf(draft: Draft, summoner: Creature): void {
  for (const entity of entitiesOf(draft, summoner)) depart(draft, entity);
}

export function payUpkeep(draft: Draft, entity: Summon, round: number): void {
  if (!entity.dice.length) return;
  const summoner = draft.find(entity.summoner);
  const nexus = nexusOf(draft, entity);
  const { magic } = draft.rules;
  if (summoner?.type === "monster" || (isCreature(summoner) && hasTalent(summoner, "pact") && round % 2 === 1)) return;
  if (!isCreature(summoner) || !nexus || isOut(summoner) || !magic.canAfford(summoner, SUMMONING_COST, nexus)) {
    depart(draft, entity);
    return;
  }
  magic.pay(draft, summoner, SUMMONING_COST, nexus);
  draft.report(summoner, text("Row.Upkeep", { entity: mention(entity) }), {
    amount: SUMMONING_COST,
    tone: "mana",
    isAside: true,
  });
}

export function requireActiveEntity(draft: Draft, { actor }: { actor: string }): void {
  requireAble(draft, entityIn({ creature: draft.creature(actor) }));
}

export function entityIn({ creature }: Pick<ActionContext, "creature">): Summon {
  return creature.type === "summon" && creature.dice.length
    ? creature
    : refuse("Refuse.NotSummoned", { name: mention(creature) });
}

export function dismiss(context: ActionContext): void {
  context.headline(text("Action.Dismiss"));
  context.now({ kind: "leaveFight", who: entityIn(context).id });
}
