// A monster's list of steps, one for each of its turns.
import { obstacleTo } from "../combat/engaging";
import { isUseless } from "../combat/hands";
import { inMelee } from "../combat/positions";
import { atRandom, canStrike, performRoutine } from "../combat/routines";
import { foesOf } from "../combat/sides";
import { takeAction } from "../combat/spending";
import { has } from "../creatures/conditions";
import type { Creature, Monster } from "../creatures/types";
import { absorbs, isOffensive, shapeOf } from "../effects/traits";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { isBroken, isUsable, type Power, type Weapon } from "../items/types";
import { useItem } from "../items/use";
import { usesLeft } from "../items/uses";
import { canCast } from "../magic/payment";
import { techniqueObstacle } from "../techniques/known";
import { text } from "../text";
import { callOnMinions } from "./minions";
import { endWindUp, windingUp } from "./wind-up";

export type PatternStep = Monster["pattern"][number];

/** A phase with no steps of its own keeps those of the one before. */
export function nextStep({ pattern, fight }: Monster): PatternStep | undefined {
  if (!pattern.length) return undefined;
  const phase = Math.max(...pattern.map((step) => (step.phase <= fight.phase + 1 ? step.phase : 0)));
  const steps = pattern.filter((step) => step.phase === phase);
  const loop = Math.max(
    0,
    steps.findIndex(({ repeats }) => repeats),
  );
  return steps[fight.step < steps.length ? fight.step : loop + ((fight.step - loop) % (steps.length - loop))];
}

export function takeStep(draft: Draft, { who, spoiledBy = "" }: { who: string; spoiledBy?: string }): void {
  const creature = draft.creature(who);
  endWindUp(draft, creature);
  Object.assign(creature.fight, { step: creature.fight.step + 1, spoiledBy });
}

/** Where there is nobody of the sort that it wants, anyone will do. */
function aimFor(
  context: ActionContext,
  monster: Monster,
  { target }: PatternStep,
  options: Creature[],
): Promise<Creature | undefined> {
  const least = Math.min(...options.map(({ hp }) => hp.value));
  const wanted = options.filter(
    {
      random: () => true,
      weakest: ({ hp }: Creature) => hp.value === least,
      lastAttacker: ({ id }: Creature) => id === monster.fight.lastAttacker,
      melee: inMelee,
    }[target],
  );
  return atRandom(context, monster, wanted.length ? wanted : options);
}

async function strikeWith(
  context: ActionContext,
  monster: Monster,
  step: PatternStep,
  weapon: Weapon,
): Promise<boolean> {
  const reachable = foesOf(context.draft, monster).filter((foe) => canStrike(context, monster, weapon, foe));
  const target = !isUseless(weapon) && (await aimFor(context, monster, step, reachable));
  if (!target) return false;
  context.headline(weapon.name, weapon.img);
  takeAction(context, monster);
  await performRoutine(context, monster, [weapon], [target.id]);
  return true;
}

/** Undefined if there is nobody to use it on. An area catches only its foes. */
async function victimsOf(
  context: ActionContext,
  monster: Monster,
  step: PatternStep,
  power: Power,
): Promise<Creature[] | undefined> {
  const { draft } = context;
  if (!isOffensive(power)) return power.target === "allies" ? [] : [monster];
  const inRange = foesOf(draft, monster).filter((foe) => !obstacleTo(draft, monster, foe, null));
  const aim = power.target === "foes" ? inRange[0] : await aimFor(context, monster, step, inRange);
  if (!aim || power.target !== "area") return aim && (power.target === "foes" ? inRange : [aim]);
  const caught = draft.rules.field.area(draft, monster, aim, shapeOf(power)).filter((one) => inRange.includes(one));
  if (caught.length) return caught;
  return step.target === "melee" ? undefined : inRange;
}

async function useStep(context: ActionContext, monster: Monster, step: PatternStep): Promise<boolean> {
  const item = monster.items.find(({ id }) => id === step.item);
  if (!item) context.note(monster, text("Row.StepGone"), { secret: true, isAside: true });
  if (!item || !isUsable(item) || item.type === "nexus" || isBroken(item)) return false;
  if (item.type === "technique" ? techniqueObstacle(context.draft, monster, item) : item.quantity < 1) return false;
  if (item.type === "weapon") return strikeWith(context, monster, step, item);
  const isBarred =
    item.type === "crystal" && (absorbs(item) || has(monster, "silenced") || !canCast(context.rules, monster, item));
  const victims = !isBarred && usesLeft(item, monster) > 0 && (await victimsOf(context, monster, step, item));
  if (victims) await useItem(context, { item: item.id, targets: victims.map(({ id }) => id) });
  return Boolean(victims);
}

/** The language key for a step that uses no item. */
export const idleMoveOf = ({ windUp, calls }: PatternStep): string =>
  windUp ? "Card.WindsUp" : calls.uuid ? "Card.CallsForHelp" : "Card.Waits";

/** False if it has no pattern, or if this step can't be done, and so leaves its turn to ordinary tactics. */
export async function followPattern(context: ActionContext, monster: Monster): Promise<boolean> {
  const step = nextStep(monster);
  if (!step) return false;
  const who = monster.id;
  const { spoiled } = monster.fight;
  const windsUp = step.windUp && !step.item && !spoiled;
  context.now({ kind: "takeStep", who, spoiledBy: windsUp ? step.spoiledBy : "" });
  const speak = (): void => {
    if (step.line) context.record(monster, { event: "said", line: step.line });
  };
  if (!spoiled) await callOnMinions(context, monster, step);
  if (step.item && !spoiled) {
    const isDone = await useStep(context, monster, step);
    if (isDone) speak();
    return isDone;
  }
  context.headline(text(spoiled ? "Card.Falters" : idleMoveOf(step)), windsUp ? "command:phase" : "time:round");
  takeAction(context, monster);
  if (!spoiled) speak();
  if (windsUp) context.now({ kind: "afflict", who, effect: windingUp() });
  return true;
}
