import { creaturesOn } from "../combat/sides";
import { isOut } from "../creatures/conditions";
import { removeEffects } from "../creatures/effects";
import { hasTalent } from "../creatures/modifiers";
import { MONSTER_HIT_DIE } from "../creatures/monsters";
import { freshFight, isCreature, type Creature, type Summon } from "../creatures/types";
import { die } from "../dice/formula";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { itemOn, itemsOf } from "../items/inventory";
import type { Item, Nexus } from "../items/types";
import { SUMMONING_COST } from "../magic/economy";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { diceLeft, entityOf } from "./entity";

const isNexus = (item: Item): item is Nexus => item.type === "nexus";

export function nexusOf(table: Table, entity: Summon): Nexus | undefined {
  const summoner = table.find(entity.summoner);
  return summoner && itemsOf(summoner, "nexus").find(({ id }) => id === entity.nexus);
}

const entitiesOf = (table: Table, summoner: Creature): Summon[] =>
  creaturesOn(table, table.world.entitiesOf(summoner.id)).filter((creature) => creature.type === "summon");

export const entityOut = (table: Table, summoner: Creature): Summon | undefined =>
  entitiesOf(table, summoner).find(({ dice }) => dice.length > 0);

function requireSummonable(table: Table, summoner: Creature, nexus: Nexus): void {
  const out = entityOut(table, summoner);
  if (out) refuse("Refuse.EntityOut", { name: mention(summoner), entity: mention(out) });
  if (!diceLeft(nexus)) refuse("Refuse.NoDice", { item: nexus.name });
}

export async function summon(play: Play, summoner: Creature, nexus: Nexus): Promise<void> {
  requireSummonable(play.table, summoner, nexus);
  const { faces } = await play.roll(summoner, {
    kind: "plain",
    label: text("Field.hitDice"),
    dice: [die(MONSTER_HIT_DIE, diceLeft(nexus))],
    terms: [],
  });
  play.pay({ kind: "arrive", who: summoner.id, item: nexus.id, dice: faces.toSorted((a, b) => b - a) });
}

/** Each nexus has one actor, made on its first summoning and used again after that. */
export function arrive(table: Table, change: { who: string; item: string; dice: number[] }): void {
  const summoner = table.creature(change.who);
  const nexus = itemOn(summoner, change.item, isNexus);
  requireSummonable(table, summoner, nexus);
  const entity =
    entitiesOf(table, summoner).find((known) => known.nexus === nexus.id) ??
    table.introduce(entityOf(nexus, table.newActorId(), summoner));
  entity.hidden = summoner.hidden;
  entity.dice = change.dice.slice(0, diceLeft(nexus));
  entity.fight = { ...freshFight(), combat: table.combat?.id ?? "" };
  table.report(entity, text("Row.Arrives"), { dice: entity.dice, tone: "mana" });
}

/** Called when its last die has gone, too. */
export function vanish(table: Table, entity: Summon): void {
  entity.dice = [];
  entity.fight.combat = "";
  removeEffects(table, entity, () => true);
  table.report(entity, text("Row.Departs"));
}

export function depart(table: Table, entity: Summon): void {
  if (entity.dice.length) vanish(table, entity);
}

export function dismissEntityOf(table: Table, summoner: Creature): void {
  for (const entity of entitiesOf(table, summoner)) depart(table, entity);
}

export function payUpkeep(table: Table, entity: Summon, round: number): void {
  if (!entity.dice.length) return;
  const summoner = table.find(entity.summoner);
  const nexus = nexusOf(table, entity);
  const { magic } = table.rules;
  if (summoner?.type === "monster" || (isCreature(summoner) && hasTalent(summoner, "pact") && round % 2 === 1)) return;
  if (!isCreature(summoner) || !nexus || isOut(summoner) || !magic.canAfford(summoner, SUMMONING_COST, nexus)) {
    depart(table, entity);
    return;
  }
  magic.pay(table, summoner, SUMMONING_COST, nexus);
  table.report(summoner, text("Row.Upkeep", { entity: mention(entity) }), { amount: SUMMONING_COST, tone: "mana" });
}

export function entityIn(play: Play): Summon {
  const { creature } = play;
  return creature.type === "summon" && creature.dice.length
    ? creature
    : refuse("Refuse.NotSummoned", { name: mention(creature) });
}

export function dismiss(play: Play): void {
  play.headline(text("Action.Dismiss"));
  play.pay({ kind: "leaveFight", who: entityIn(play).id });
}
