import type { Table } from "../engine/table";
import { mention, text } from "../text";
import type { Condition } from "../vocabulary";
import type { Creature } from "./types";

export const has = (creature: Creature, condition: Condition): boolean =>
  creature.effects.some((effect) => effect.conditions.includes(condition));

export const isDown = (creature: Creature): boolean => has(creature, "dead") || has(creature, "unconscious");

export function addCondition(table: Table, creature: Creature, condition: Condition): void {
  if (has(creature, condition)) return;
  creature.effects.push({ id: table.newId(), name: "", img: "", conditions: [condition], modifiers: [] });
}

export function removeCondition(creature: Creature, condition: Condition): void {
  creature.effects = creature.effects.filter((effect) => !effect.conditions.includes(condition));
}

export function requireAble(table: Table, creature: Creature): void {
  const condition = CONDITIONS_THAT_STOP.find((candidate) => has(creature, candidate));
  table.require(!condition, "Refuse.Unable", {
    name: mention(creature),
    condition: text(`Condition.${condition ?? ""}`),
  });
}

const CONDITIONS_THAT_STOP: Condition[] = ["dead", "unconscious"];
