import { has, hindrance, isOut, requireAble } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import { die } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import { itemsOf } from "../items/summary";
import type { Weapon } from "../items/types";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { attack } from "./attack";
import { obstacleTo } from "./engaging";
import { isUseless } from "./hands";
import { escape } from "./moving";
import { creaturesOn, foesOf, standing } from "./sides";
import { takeAction } from "./spending";

const isStowed = (creature: Creature, { id }: Weapon): boolean =>
  creature.type === "monster" && creature.stowed.includes(id);

export const routineOf = (creature: Creature, option: number): Weapon[] =>
  itemsOf(creature, "weapon").filter(
    (weapon) => weapon.routine === option && !isUseless(weapon) && !isStowed(creature, weapon),
  );

export const routinesOf = (creature: Creature): number[] =>
  [...new Set(itemsOf(creature, "weapon").map((weapon) => (isStowed(creature, weapon) ? 0 : weapon.routine)))]
    .filter(Boolean)
    .sort((a, b) => a - b);

export const canStrike = (
  context: Pick<ActionContext, "draft">,
  attacker: Creature,
  weapon: Weapon,
  target: Creature,
): boolean => !isOut(target) && !obstacleTo(context.draft, attacker, target, weapon);

export async function atRandom<T>(context: ActionContext, chooser: Creature, options: T[]): Promise<T | undefined> {
  if (options.length < 2) return options[0];
  const { total } = await context.roll(chooser, {
    kind: "plain",
    label: text("Roll.Target"),
    dice: [die(options.length)],
    terms: [],
    quiet: true,
  });
  return options[total - 1];
}

/** Someone confused picks a target at random from everyone else who could be one. */
export async function muddle(
  context: ActionContext,
  creature: Creature,
  targets: string[],
  weapon?: Weapon,
): Promise<string[]> {
  if (!has(creature, "confused") || !context.draft.combat) return targets;
  const others = standing(context.draft).filter(
    (other) => other !== creature && !obstacleTo(context.draft, creature, other, weapon ?? null),
  );
  const chosen = await atRandom(context, creature, others);
  if (chosen) context.note(creature, text("Condition.confused"));
  return chosen ? [chosen.id] : targets;
}

/** Every attack of a routine. When a target drops, the rest go to the next one named. */
export async function performRoutine(
  context: ActionContext,
  attacker: Creature,
  weapons: Weapon[],
  named: string[],
): Promise<void> {
  const targets = creaturesOn(context.draft, await muddle(context, attacker, named, weapons[0]));
  let struck = false;
  for (const weapon of weapons) {
    const target = targets.find((candidate) => canStrike(context, attacker, weapon, candidate));
    if (!target || isOut(attacker)) continue;
    await attack(context, attacker, weapon, { targets: [target.id], followUp: struck });
    struck = true;
  }
  // With nobody standing in reach, a plain attack finishes off the fallen or says what is in the way.
  const weapon = weapons[0];
  const target = targets[0];
  if (!struck && weapon && target) await attack(context, attacker, weapon, { targets: [target.id] });
}

export function nameRoutine(context: ActionContext, weapons: Weapon[]): void {
  context.headline(weapons.map(({ name }) => name).join(", "), weapons[0]?.img);
}

/** Tries something, and if nobody is in reach tries again after whatever move the battlefield allows. */
export async function closingIn(
  context: ActionContext,
  { id }: Creature,
  attempt: () => Promise<boolean>,
): Promise<boolean> {
  if (await attempt()) return true;
  const recorded = context.steps.length;
  await context.rules.onEvent(context, { moment: "stranded", who: id });
  return context.steps.length > recorded && attempt();
}

export async function routine(
  context: ActionContext,
  { targets, option = 1 }: { targets: string[]; option?: number },
): Promise<void> {
  const { creature } = context;
  const weapons = routineOf(creature, option);
  requireAble(context.draft, creature, ["afraid"]);
  if (!weapons.length) refuse("Refuse.NoRoutine", { name: mention(creature) });
  if (!targets.length) refuse("Refuse.PickTarget");
  nameRoutine(context, weapons);
  takeAction(context, creature);
  await performRoutine(context, creature, weapons, targets);
}

/** Attacks with the first routine that can reach anyone, at a random one of them. False if none can. */
export async function attackAtWill(
  context: ActionContext,
  attacker: Creature,
  candidates: Creature[],
): Promise<boolean> {
  for (const option of routinesOf(attacker)) {
    const weapons = routineOf(attacker, option);
    const reachable = candidates.filter((target) =>
      weapons.some((weapon) => canStrike(context, attacker, weapon, target)),
    );
    const target = await atRandom(context, attacker, reachable);
    if (!target) continue;
    if (context.actor === attacker) nameRoutine(context, weapons);
    takeAction(context, attacker);
    await performRoutine(context, attacker, weapons, [target.id]);
    return true;
  }
  return false;
}

/** Many monsters attack on one card: at the named targets, or else at any of their foes. */
export async function assault(
  context: ActionContext,
  { attackers, targets }: { attackers: string[]; targets: string[] },
): Promise<void> {
  const { draft } = context;
  if (!targets.length && !draft.combat) refuse("Refuse.PickTarget");
  context.headline(text("Action.Assault"), "assault:all");
  for (const attacker of creaturesOn(draft, attackers)) {
    if (isOut(attacker)) continue;
    const held = hindrance(attacker, draft.combat?.round ?? 0);
    const candidates = targets.length
      ? creaturesOn(draft, targets).filter((target) => target !== attacker)
      : foesOf(draft, attacker);
    if (held) context.note(attacker, text(`Condition.${held}`));
    else if (has(attacker, "afraid")) await escape(context, attacker);
    else if (!(await closingIn(context, attacker, () => attackAtWill(context, attacker, candidates))))
      context.note(attacker, text("Row.NoTarget"));
  }
}
