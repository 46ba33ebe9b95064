import { isOut } from "../creatures/conditions";
import { reconcile } from "../creatures/health";
import { manaAfter, moveMaximum } from "../creatures/pools";
import { isCreature, isPerson, type Creature } from "../creatures/types";
import type { Dice } from "../dice/dice";
import { asRefused, type Refused } from "../refusal";
import { dismissEntityOf } from "../summons/coming-and-going";
import type { Label } from "../text";
import { apply, type Change } from "./changes";
import { ActionContext, type Step } from "./context";
import { Draft, type DraftOptions, type World } from "./draft";
import type { Row } from "./events";
import { runRule, type Request } from "./requests";

/** How someone on a card looked when it was played, so that the card outlives them. */
export interface Appearance {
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
  unaimed: ActionContext["unaimed"];
  prose?: Label[];
  shows?: string;
  met?: ActionContext["met"];
  takes?: ActionContext["takes"];
  encounterChecks?: number;
  /** Chance has decided something for the party, so only the GM may undo it. */
  fateful?: boolean;
  /** Its gold and goods are the party's finds. */
  isFind?: boolean;
  /** It can't be undone. */
  final: boolean;
}

export interface Resolved {
  outcome: Outcome;
  rows: Row[];
  draft: Draft;
}

/** The faces of those whom `shown` names. A rule looks at many more than it touches. */
export function appearancesIn(draft: Draft, shown: object): Appearance[] {
  const named = new Set(JSON.stringify(shown).split('"'));
  return [...draft.actors.values()]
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
  const draft = new Draft(world, { force, preview: true, die: (faces) => faces, newId: () => `preview${++ids}` });
  return resolveOn(draft, request, dice, token);
}

/** The writer's own way to run a rule: on the world as it is, so that its draft can be written as it stands. */
export async function resolveAndSettle(
  draft: Draft,
  request: Request,
  dice: Dice,
  token: string,
): Promise<Resolved | Refused> {
  const resolved = await resolveOn(draft, request, dice, token);
  if (!("refused" in resolved)) keepAllInRange(draft);
  return resolved;
}

async function resolveOn(draft: Draft, request: Request, dice: Dice, token: string): Promise<Resolved | Refused> {
  const context = new ActionContext(draft, dice, request.actor, token);
  try {
    draft.find(request.actor);
    await runRule(context, request);
  } catch (error) {
    return asRefused(error);
  }
  const { title, img, remarks, prose, shows, steps, unaimed, final, met, takes, encounterChecks } = context;
  const outcome: Outcome = { title, img, remarks, shows, steps, unaimed, final, met, takes };
  if (prose.length) outcome.prose = prose;
  if (encounterChecks) outcome.encounterChecks = encounterChecks;
  if (context.isFind) outcome.isFind = true;
  if (context.usedChance && context.isFateful) outcome.fateful = true;
  return { outcome, rows: draft.rows, draft };
}

/** Items and effects that came or went may have moved a maximum. */
function keepInRange(draft: Draft, creature: Creature): void {
  const before = isPerson(creature) && draft.world.load(creature.id);
  if (before && isCreature(before)) moveMaximum(creature.mana, manaAfter(draft.rules, before, creature));
  reconcile(draft, { who: creature.id });
  // Left to the writer's tidying, this would not be undone with its cause.
  if (isOut(creature)) dismissEntityOf(draft, creature);
}

function keepAllInRange(draft: Draft): void {
  for (const creature of [...draft.actors.values()].filter(isCreature)) keepInRange(draft, creature);
}

/** Applies a card's changes to fresh snapshots, which may refuse them. */
export function settle(world: World, changes: readonly Change[], options: DraftOptions): Draft | Refused {
  const draft = new Draft(world, options);
  try {
    for (const change of changes) apply(draft, change);
    keepAllInRange(draft);
  } catch (error) {
    return asRefused(error);
  }
  return draft;
}
