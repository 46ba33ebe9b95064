import { has, hindrance, isOut, requireAble } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import { die } from "../dice/formula";
import type { Play } from "../engine/play";
import { itemsOf } from "../items/inventory";
import type { Weapon } from "../items/types";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { attack } from "./attack";
import { isUseless } from "./hands";
import { escape, obstacleTo } from "./positions";
import { creaturesOn, foesOf, standing } from "./sides";
import { takeAction } from "./spending";

export const routineOf = (creature: Creature, option: number): Weapon[] =>
  itemsOf(creature, "weapon").filter((weapon) => weapon.routine === option && !isUseless(weapon));

export const routinesOf = (creature: Creature): number[] =>
  [...new Set(itemsOf(creature, "weapon").map(({ routine }) => routine))].filter(Boolean).sort((a, b) => a - b);

export const canStrike = (play: Pick<Play, "table">, attacker: Creature, weapon: Weapon, target: Creature): boolean =>
  !isOut(target) && !obstacleTo(play.table, attacker, target, weapon);

export async function atRandom<T>(play: Play, chooser: Creature, options: T[]): Promise<T | undefined> {
  if (options.length < 2) return options[0];
  const { total } = await play.roll(chooser, {
    kind: "plain",
    label: text("Roll.Target"),
    dice: [die(options.length)],
    terms: [],
    quiet: true,
  });
  return options[total - 1];
}

/** Someone confused picks a target at random from everyone else who could be one. */
export async function muddle(play: Play, creature: Creature, targets: string[], weapon?: Weapon): Promise<string[]> {
  if (!has(creature, "confused") || !play.table.combat) return targets;
  const others = standing(play.table).filter(
    (other) => other !== creature && !obstacleTo(play.table, creature, other, weapon ?? null),
  );
  const chosen = await atRandom(play, creature, others);
  if (chosen) play.note(creature, text("Condition.confused"));
  return chosen ? [chosen.id] : targets;
}

/** Every attack of a routine. When a target drops, the rest go to the next one named. */
export async function performRoutine(
  play: Play,
  attacker: Creature,
  weapons: Weapon[],
  named: string[],
): Promise<void> {
  const targets = creaturesOn(play.table, await muddle(play, attacker, named, weapons[0]));
  let struck = false;
  for (const weapon of weapons) {
    const target = targets.find((candidate) => canStrike(play, attacker, weapon, candidate));
    if (!target || isOut(attacker)) continue;
    await attack(play, attacker, weapon, { targets: [target.id], followUp: struck });
    struck = true;
  }
  // With nobody standing in reach, a plain attack finishes off the fallen or says what is in the way.
  const [weapon, target] = [weapons[0], targets[0]];
  if (!struck && weapon && target) await attack(play, attacker, weapon, { targets: [target.id] });
}

function nameRoutine(play: Play, weapons: Weapon[]): void {
  play.headline(weapons.map(({ name }) => name).join(", "), weapons[0]?.img);
}

/** Tries something, and if nobody is in reach tries again after whatever move the battlefield allows. */
export async function closingIn(play: Play, { id }: Creature, attempt: () => Promise<boolean>): Promise<boolean> {
  if (await attempt()) return true;
  const recorded = play.steps.length;
  await play.rules.onEvent(play, { moment: "stranded", who: id });
  return play.steps.length > recorded && attempt();
}

export async function routine(
  play: Play,
  { targets, option = 1 }: { targets: string[]; option?: number },
): Promise<void> {
  const { creature } = play;
  const weapons = routineOf(creature, option);
  requireAble(play.table, creature, ["afraid"]);
  if (!weapons.length) refuse("Refuse.NoRoutine", { name: mention(creature) });
  if (!targets.length) refuse("Refuse.PickTarget");
  nameRoutine(play, weapons);
  takeAction(play, creature);
  await performRoutine(play, creature, weapons, targets);
}

/** Attacks with the first routine that can reach anyone, at a random one of them. False if none can. */
export async function attackAtWill(play: Play, attacker: Creature, candidates: Creature[]): Promise<boolean> {
  for (const option of routinesOf(attacker)) {
    const weapons = routineOf(attacker, option);
    const reachable = candidates.filter((target) =>
      weapons.some((weapon) => canStrike(play, attacker, weapon, target)),
    );
    const target = await atRandom(play, attacker, reachable);
    if (!target) continue;
    if (play.actor === attacker) nameRoutine(play, weapons);
    takeAction(play, attacker);
    await performRoutine(play, attacker, weapons, [target.id]);
    return true;
  }
  return false;
}

/** Many monsters attack on one card: at the named targets, or else at any of their foes. */
export async function assault(
  play: Play,
  { attackers, targets }: { attackers: string[]; targets: string[] },
): Promise<void> {
  const { table } = play;
  if (!targets.length && !table.combat) refuse("Refuse.PickTarget");
  play.headline(text("Action.Assault"), "assault:all");
  for (const attacker of creaturesOn(table, attackers)) {
    if (isOut(attacker)) continue;
    const held = hindrance(attacker, table.combat?.round ?? 0);
    const candidates = targets.length
      ? creaturesOn(table, targets).filter((target) => target !== attacker)
      : foesOf(table, attacker);
    if (held) play.note(attacker, text(`Condition.${held}`));
    else if (has(attacker, "afraid")) await escape(play, attacker);
    else if (!(await closingIn(play, attacker, () => attackAtWill(play, attacker, candidates))))
      play.note(attacker, text("Row.NoTarget"));
  }
}
