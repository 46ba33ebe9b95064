import { die } from "../dice/formula";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { keepingSpentMana } from "../magic/mana";
import { refuse } from "../refusal";
import { retainersOf } from "../retainers/employment";
import type { Rules } from "../rule-set";
import { mention, text } from "../text";
import { classOf, grantFrom, type ClassGrant } from "./classes";
import { has } from "./conditions";
import type { Character } from "./types";

/** The XP at which a level comes. Undefined past the last one. */
export const xpFor = (rules: Rules, level: number): number | undefined => rules.levels[level - 1];

export const mayLevelUp = (rules: Rules, { type, xp, level }: Character): boolean =>
  type === "character" && xp >= (xpFor(rules, level + 1) ?? Infinity);

export function gainLevel(table: Table, change: { who: string; level: number; hp: number }): void {
  const person = table.person(change.who);
  if (person.level + 1 !== change.level) refuse("Refuse.Duplicate");
  keepingSpentMana(table, person, () => person.level++);
  person.hp = { value: person.hp.value && person.hp.value + change.hp, max: person.hp.max + change.hp };
  table.report(person, text("Row.Level", { level: person.level }), { tone: "gold" });
}

export async function addLevel(play: Play, person: Character): Promise<void> {
  // With no hit points yet, every level's die is rolled when the class is taken.
  const { total } = person.hp.max
    ? await play.roll(person, { kind: "plain", label: text("Roll.HitPoints"), dice: [die(person.hitDie)], terms: [] })
    : { total: 0 };
  play.pay({ kind: "gainLevel", who: person.id, level: person.level + 1, hp: total });
  await play.rules.onEvent(play, { moment: "levelGained", who: person.id });
}

/** Someone of level 0 gains a class, and keeps the better of their hit points and a roll of its die. */
export async function enterClass(play: Play, person: Character, grant: ClassGrant): Promise<void> {
  play.pay({ kind: "setClass", who: person.id, ...grant });
  const { total } = await play.roll(person, {
    kind: "plain",
    label: text("Roll.HitPoints"),
    dice: [die(person.hitDie)],
    terms: [],
  });
  if (total > person.hp.max) play.pay({ kind: "setHitPoints", who: person.id, max: total });
  await play.rules.onEvent(play, { moment: "hitPointsRolled", who: person.id });
}

export async function advanceRetainer(play: Play, retainer: Character, employer: Character): Promise<void> {
  const grant = grantFrom(employer);
  if (has(retainer, "dead")) return;
  if (classOf(retainer)) await addLevel(play, retainer);
  else if (grant) await enterClass(play, retainer, grant);
}

/** Retainers who were one level behind keep pace. Those further behind catch up between game sessions. */
export async function levelUp(play: Play): Promise<void> {
  const { table, rules } = play;
  const person = table.person(play.actor.id);
  const needed = xpFor(rules, person.level + 1) ?? refuse("Refuse.TopLevel", { name: mention(person) });
  table.require(person.xp >= needed, "Refuse.NoXP", { name: mention(person), needed, xp: person.xp });
  play.headline(text("Action.LevelUp"), "level:up");
  await addLevel(play, person);
  for (const retainer of retainersOf(table, person))
    if (retainer.level === person.level - 2) await advanceRetainer(play, retainer, person);
}

export function gainXP(table: Table, { who, amount }: { who: string; amount: number }): void {
  const actor = table.actor(who);
  if (!("xp" in actor)) refuse("Refuse.NotCharacter");
  actor.xp = Math.max(0, actor.xp + amount);
  if (amount <= 0) return;
  table.report(actor, text("Field.xp"), { amount, tone: "gold" });
  if (actor.type === "character" && mayLevelUp(table.rules, actor))
    table.report(actor, text("Row.MayLevelUp"), { tone: "heal" });
}
