import { seenAs } from "../../actions/wording";
import { snapshotAt } from "../../actions/world";
import { t } from "../../foundry/i18n";
import { actorUuids, combatOf, userTargets } from "../../foundry/tokens";
import { isDown } from "../../rules/creatures/conditions";
import { isCreature, type Creature } from "../../rules/creatures/types";
import type { Usable } from "../../rules/items/use";
import { pick } from "../kit/prompts";

const creaturesAt = (uuids: string[]): Creature[] =>
  [...new Set(uuids)]
    .flatMap((uuid) => snapshotAt(uuid) ?? [])
    .filter(isCreature)
    .filter(({ hidden }) => game.user.isGM || !hidden);

export const companions = (): Creature[] =>
  creaturesAt(game.actors.filter((actor) => actor.hasPlayerOwner && actor.type !== "monster").map(({ uuid }) => uuid));

export const fightersAround = (uuid: string): Creature[] =>
  creaturesAt(combatOf(uuid)?.turns.flatMap(({ actor }) => actor?.uuid ?? []) ?? []);

const isHelpful = (item: Usable): boolean => item.type !== "weapon" && item.spell.target === "ally";

export async function pickCreature(title: string, creatures: Creature[]): Promise<string | null> {
  const choices = creatures.map((creature) => {
    const { name, img } = seenAs(creature.id);
    const health = creature.side === "party" ? `${creature.hp.value} / ${creature.hp.max}` : "";
    return { id: creature.id, label: name, img, note: isDown(creature) ? t("Prompt.Down") : health };
  });
  return (await pick(title, choices))?.id ?? null;
}

/** Whom the item could be meant for, likeliest first. */
export function candidatesFor(user: Creature, item: Usable): Creature[] {
  const helpful = isHelpful(item);
  const fighters = fightersAround(user.id);
  if (!fighters.length) return helpful ? creaturesAt([user.id, ...companions().map(({ id }) => id)]) : [];
  const rank = (other: Creature): number =>
    Number((other.side === user.side) !== helpful) * 2 + Number(!helpful && isDown(other));
  return fighters.filter((other) => helpful || other.id !== user.id).sort((a, b) => rank(a) - rank(b));
}

/** The user's targets, else their pick from a list. Null if they back out; empty if there is nobody to list. */
export async function chooseTargets(user: Creature, item: Usable): Promise<string[] | null> {
  if (item.type !== "weapon" && item.spell.target === "self") return [];
  const drink = item.type === "consumable" && isHelpful(item);
  // A potion is never wasted on the monster that is still targeted from the last attack.
  const targeted = creaturesAt(actorUuids(userTargets())).filter(({ side }) => !drink || side === user.side);
  if (targeted.length) return targeted.map(({ id }) => id);
  const candidates = drink && !combatOf(user.id) ? [] : candidatesFor(user, item);
  if (!candidates.length) return [];
  const chosen = await pickCreature(t("Prompt.Target", { item: item.name }), candidates);
  return chosen ? [chosen] : null;
}
