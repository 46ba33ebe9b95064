import { byMight, weaponsAtHand } from "../combat/estimates";
import { meleeWeaponOf } from "../combat/reactions";
import type { Creature } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { itemsOf } from "../items/summary";
import type { Technique, Weapon } from "../items/types";
import { usesLeft } from "../items/uses";
import type { Rules } from "../rule-set";
import { mention, text, type Text } from "../text";
import { MAX_SPIRIT } from "../vocabulary";
import reprieve from "../effects/kinds/reprieve";
import strike from "../effects/kinds/strike";
// Which techniques and powers a creature has, and whether it can use them.

export const isFinisher = ({ spirit }: Pick<Technique, "spirit">): boolean => spirit === MAX_SPIRIT;

/** It plays by itself, and is never a command. */
export const isPassive = (technique: Technique): boolean =>
  technique.trigger !== "" || reprieve.in(technique).length > 0;

/** Without Spirit, those that cost it are kept, out of sight. */
export function techniquesOf(rules: Rules, creature: Creature): readonly Technique[] {
  const all = itemsOf(creature, "technique");
  return !all.length || rules.spiritOf(creature) !== undefined ? all : all.filter(({ spirit }) => !spirit);
}

/** Why its uses or its cost stop it, if they do. */
export function shortfallFor(rules: Rules, user: Creature, technique: Technique): Text | null {
  const about = { name: mention(user), item: technique.name };
  if (!usesLeft(technique, user)) return text(`Refuse.NoUses.${technique.uses.per}`, about);
  if (!technique.spirit) return null;
  const spirit = rules.spiritOf(user);
  if (spirit === undefined) return text("Refuse.Spiritless", about);
  return spirit < technique.spirit ? text("Refuse.NoSpirit", { ...about, needed: technique.spirit, spirit }) : null;
}

/** Why it can't be given as a command just now, if it can't. */
export function techniqueObstacle(draft: Draft, user: Creature, technique: Technique): Text | null {
  if (isPassive(technique)) return text("Refuse.Passive", { item: technique.name });
  return draft.combat ? shortfallFor(draft.rules, user, technique) : text("Refuse.NoCombat");
}

/** What a technique attacks with: the best of what is in hand, if it attacks at all. */
export const weaponFor = (rules: Rules, user: Creature, technique: Technique): Weapon | undefined =>
  strike.in(technique).length ? (byMight(rules, user, weaponsAtHand(user))[0] ?? meleeWeaponOf(user)) : undefined;
