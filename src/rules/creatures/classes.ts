import { die } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { addCopy } from "../items/inventory";
import { isGrantable, type CharacterClass, type Grantable, type ItemState } from "../items/types";
import { keepingSpentMana } from "../magic/mana";
import { partyOn } from "../party/place";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { classOf } from "./class-of";
import { abilityTerm } from "./modifiers";
import type { Creature } from "./types";

export function titleOf(creature: Creature): string {
  const titles = classOf(creature)?.titles ?? [];
  return titles[Math.min(creature.level, titles.length) - 1] ?? "";
}

/** One hit die per level, plus CON once. */
export async function rollHitPoints(context: ActionContext, creature: Creature): Promise<void> {
  const { total } = await context.roll(creature, {
    kind: "plain",
    label: text("Roll.HitPoints"),
    dice: [die(creature.hitDie, Math.max(1, creature.level))],
    terms: [abilityTerm(creature, "con")],
  });
  context.onConfirm({ kind: "setHitPoints", who: creature.id, max: Math.max(1, total) });
  await context.rules.onEvent(context, { moment: "hitPointsRolled", who: creature.id });
}

export async function rerollHitPoints(context: ActionContext): Promise<void> {
  context.draft.require(!context.draft.combat, "Refuse.InCombat");
  context.headline(text("Roll.HitPoints"));
  await rollHitPoints(context, context.creature);
}

export interface ClassGrant {
  class: CharacterClass;
  features: Grantable[];
}

export const UPGRADE_LEVEL = 3;
export const CLASSED_UPKEEP = 5;

export const isUnlocked = (draft: Draft, { locked, identifier }: CharacterClass): boolean =>
  !locked || partyOn(draft).unlocked.includes(identifier);

export function requireOpen(draft: Draft, creature: Creature, wanted: CharacterClass): void {
  const own = classOf(creature)?.identifier;
  draft.require(isUnlocked(draft, wanted), "Refuse.Locked", { class: wanted.name });
  const qualifies = own === wanted.identifier || (own === wanted.upgradeOf && creature.level >= UPGRADE_LEVEL);
  draft.require(!wanted.upgradeOf || qualifies, "Refuse.Upgrade", {
    class: wanted.name,
    base: wanted.upgradeOf.replaceAll("-", " "),
    level: UPGRADE_LEVEL,
  });
}

export const isGranted = (item: ItemState): item is Grantable => isGrantable(item) && item.grantedBy !== "";

/** The class whose techniques it picks from: itself, or the one that it is an upgrade of. */
export const lineOf = ({ identifier, upgradeOf }: Pick<CharacterClass, "identifier" | "upgradeOf">): string =>
  upgradeOf || identifier;

/** What stays through a change to this class: all but the old class, what it brought, and picks from another's techniques. */
export const keptAs = (wanted: CharacterClass, items: readonly ItemState[]): ItemState[] =>
  items.filter((item) => {
    const isOthersPick = item.type === "technique" && item.isPick && item.class !== lineOf(wanted);
    return item.type !== "class" && !isGranted(item) && !isOthersPick;
  });

/** A creature's own class, as something that another can be given. */
export function grantFrom(creature: Creature): ClassGrant | undefined {
  const own = classOf(creature);
  return own && { class: own, features: creature.items.filter(isGranted) };
}

export function setLook(draft: Draft, { who, sprite }: { who: string; sprite: string }): void {
  draft.person(who).sprite = sprite;
}

export function hasTaken(creature: Creature, grant: ClassGrant): boolean {
  const own = grantFrom(creature);
  return own !== undefined && makesOf(own) === makesOf(grant);
}

function requireDifferent(creature: Creature, grant: ClassGrant): void {
  if (hasTaken(creature, grant)) refuse("Refuse.SameClass", { name: mention(creature), class: grant.class.name });
}

/** Someone may always take a newer form of the class that they have, locked or not. */
export function requireTakeable(draft: Draft, creature: Creature, grant: ClassGrant): void {
  requireDifferent(creature, grant);
  if (classOf(creature)?.identifier !== grant.class.identifier) requireOpen(draft, creature, grant.class);
}

/** `look` is a sprite to wear from now on. */
export async function takeClass(context: ActionContext, grant: ClassGrant & { look?: string }): Promise<void> {
  const { creature } = context;
  requireTakeable(context.draft, creature, grant);
  context.headline(grant.class.name, grant.class.img);
  context.onConfirm({ kind: "setClass", who: creature.id, class: grant.class, features: grant.features });
  if (grant.look) context.onConfirm({ kind: "setLook", who: creature.id, sprite: grant.look });
  if (creature.hp.max === 0) await rollHitPoints(context, creature);
}

/** Equal for two grants only if neither the class nor any of its features has been edited. */
const makesOf = (grant: ClassGrant): string =>
  [grant.class, ...grant.features]
    .map(({ make }) => make)
    .sort()
    .join();

/** Swaps the class and the features it brought. What was added by hand stays. */
export function setClass(draft: Draft, change: ClassGrant & { who: string }): void {
  const creature = draft.creature(change.who);
  const { identifier, name, hitDie } = change.class;
  requireDifferent(creature, change);
  keepingSpentMana(draft, creature, () => {
    creature.items = keptAs(change.class, creature.items);
    if (creature.type === "retainer" && creature.level === 0)
      Object.assign(creature, { level: 1, upkeep: CLASSED_UPKEEP });
    addCopy(draft, creature, change.class);
    for (const feature of change.features) addCopy(draft, creature, { ...feature, grantedBy: identifier });
  });
  creature.hitDie = hitDie;
  draft.report(creature, text("Row.TakesClass", { class: name }));
}
