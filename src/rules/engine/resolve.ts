import { reconcile } from "../creatures/health";
import { manaAfter, moveMaximum } from "../creatures/pools";
import { isCreature, isPerson, type Creature } from "../creatures/types";
import type { Dice } from "../dice/dice";
import { asRefused, type Refused } from "../refusal";
import type { Label } from "../text";
import { apply, type Change } from "./changes";
import { Play, type Step } from "./play";
import { runRule, type Request } from "./requests";
import { Table, type Row, type TableOptions, type World } from "./table";

/** How someone on a card looked when it was played, so that the card outlives them. */
export interface Face {
  id: string;
  name: string;
  img: string;
  hidden: boolean;
}

export interface Outcome {
  title: Label;
  img: string;
  remarks: Label[];
  steps: Step[];
  unaimed: Play["unaimed"];
  met?: Play["met"];
  takes?: Play["takes"];
  /** It can't be undone. */
  final: boolean;
}

export interface Resolved {
  outcome: Outcome;
  rows: Row[];
  table: Table;
}

/** The faces of those whom `shown` names. A rule looks at many more than it touches. */
export function facesIn(table: Table, shown: object): Face[] {
  const named = new Set(JSON.stringify(shown).split('"'));
  return [...table.actors.values()]
    .filter(({ id }) => named.has(id))
    .map(({ id, name, img, hidden }) => ({ id, name, img, hidden }));
}

/** Runs a rule on snapshots. Nothing is written. */
export async function resolve(
  world: World,
  request: Request,
  dice: Dice,
  token: string,
  force = false,
): Promise<Resolved | Refused> {
  let ids = 0;
  const table = new Table(world, { force, preview: true, die: (faces) => faces, newId: () => `preview${++ids}` });
  const play = new Play(table, dice, request.actor, token);
  try {
    table.find(request.actor);
    await runRule(play, request);
  } catch (error) {
    return asRefused(error);
  }
  const { title, img, remarks, steps, unaimed, final, met, takes } = play;
  return { outcome: { title, img, remarks, steps, unaimed, final, met, takes }, rows: table.rows, table };
}

/** Items and effects that came or went may have moved a maximum. */
function keepInRange(table: Table, creature: Creature): void {
  const before = isPerson(creature) && table.world.load(creature.id);
  if (before && isCreature(before)) moveMaximum(creature.mana, manaAfter(table.rules, before, creature));
  reconcile(table, { who: creature.id });
}

/** Applies a card's changes to fresh snapshots, which may refuse them. */
export function settle(world: World, changes: readonly Change[], options: TableOptions): Table | Refused {
  const table = new Table(world, options);
  try {
    for (const change of changes) apply(table, change);
    for (const creature of [...table.actors.values()].filter(isCreature)) keepInRange(table, creature);
  } catch (error) {
    return asRefused(error);
  }
  return table;
}
