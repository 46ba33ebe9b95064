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
  /** It can't be undone. */
  final: boolean;
}

export interface Resolved {
  outcome: Outcome;
  rows: Row[];
  table: Table;
}

export const facesOn = (table: Table): Face[] =>
  [...table.actors.values()].map(({ id, name, img, hidden }) => ({ id, name, img, hidden }));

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
  const { title, img, remarks, steps, unaimed, final, met } = play;
  return { outcome: { title, img, remarks, steps, unaimed, final, met }, rows: table.rows, table };
}

/** Applies a card's changes to fresh snapshots, which may refuse them. */
export function settle(world: World, changes: readonly Change[], options: TableOptions): Table | Refused {
  const table = new Table(world, options);
  try {
    for (const change of changes) apply(table, change);
  } catch (error) {
    return asRefused(error);
  }
  return table;
}
