import { die } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { keepingSpentMana } from "../magic/mana";
import { refuse } from "../refusal";
import { retainersOf } from "../retainers/employment";
import type { Rules } from "../rule-set";
import { mention, text } from "../text";
import { classOf } from "./class-of";
import { grantFrom, type ClassGrant } from "./classes";
import { has } from "./conditions";
import type { Character } from "./types";

/** The XP at which a level comes. Undefined past the last one. */
export const xpFor = (rules: Rules, level: number): number | undefined => rules.levels[level - 1];

export const mayLevelUp = (rules: Rules, { type, xp, level }: Character): boolean =>
  type === "character" && xp >= (xpFor(rules, level + 1) ?? Infinity);

export function gainLevel(draft: Draft, change: { who: string; level: number; hp: number }): void {
  const person = draft.person(change.who);
  if (person.level + 1 !== change.level) refuse("Refuse.Duplicate");
  keepingSpentMana(draft, person, () => person.level++);
  person.hp = { value: person.hp.value && person.hp.value + change.hp, max: person.hp.max + change.hp };
  draft.record(person, { event: "levelled", level: person.level });
}

export async function addLevel(context: ActionContext, person: Character): Promise<void> {
  // With no hit points yet, every level's die is rolled when the class is taken.
  const { total } = person.hp.max
    ? await context.roll(person, {
        kind: "plain",
        label: text("Roll.HitPoints"),
        dice: [die(person.hitDie)],
        terms: [],
      })
    : { total: 0 };
  context.now({ kind: "gainLevel", who: person.id, level: person.level + 1, hp: total });
  await context.rules.onEvent(context, { moment: "levelGained", who: person.id });
}

/** Someone of level 0 gains a class, and keeps the better of their hit points and a roll of its die. */
export async function enterClass(context: ActionContext, person: Character, grant: ClassGrant): Promise<void> {
  context.now({ kind: "setClass", who: person.id, ...grant });
  const { total } = await context.roll(person, {
    kind: "plain",
    label: text("Roll.HitPoints"),
    dice: [die(person.hitDie)],
    terms: [],
  });
  if (total > person.hp.max) context.now({ kind: "setHitPoints", who: person.id, max: total });
  await context.rules.onEvent(context, { moment: "hitPointsRolled", who: person.id });
}

export async function advanceRetainer(context: ActionContext, retainer: Character, employer: Character): Promise<void> {
  const grant = grantFrom(employer);
  if (has(retainer, "dead")) return;
  if (classOf(retainer)) await addLevel(context, retainer);
  else if (grant) await enterClass(context, retainer, grant);
}

/** Retainers who were one level behind keep pace. Those further behind catch up between game sessions. */
export async function levelUp(context: ActionContext, { from }: { from?: number }): Promise<void> {
  const { draft, rules } = context;
  const person = draft.person(context.actor.id);
  if (from !== undefined && from !== person.level) refuse("Refuse.Duplicate");
  const needed = xpFor(rules, person.level + 1) ?? refuse("Refuse.TopLevel", { name: mention(person) });
  draft.require(person.xp >= needed, "Refuse.NoXP", { name: mention(person), needed, xp: person.xp });
  context.headline(text("Action.LevelUp"), "level:up");
  await addLevel(context, person);
  for (const retainer of retainersOf(draft, person))
    if (retainer.level === person.level - 2) await advanceRetainer(context, retainer, person);
}

export function gainXP(draft: Draft, { who, amount }: { who: string; amount: number }): void {
  const actor = draft.actor(who);
  if (!("xp" in actor)) refuse("Refuse.NotCharacter");
  actor.xp = Math.max(0, actor.xp + amount);
  if (amount <= 0) return;
  draft.record(actor, { event: "xpGained", amount });
  if (actor.type === "character" && mayLevelUp(draft.rules, actor))
    draft.report(actor, text("Row.MayLevelUp"), { tone: "heal" });
}
