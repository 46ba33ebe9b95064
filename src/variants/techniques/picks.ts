// Which techniques a hero may have.
import { classOf } from "../../rules/creatures/class-of";
import { lineOf } from "../../rules/creatures/classes";
import type { Character, Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { addCopy } from "../../rules/items/inventory";
import { itemsOf } from "../../rules/items/summary";
import type { Technique } from "../../rules/items/types";
import { refuse } from "../../rules/refusal";
import { isFinisher } from "../../rules/techniques/known";
import { mention, text } from "../../rules/text";

/** For each level that has any: the techniques to pick one of. */
export function techniquesByLevel(hero: Character, all: readonly Technique[]): Technique[][] {
  const own = teachable(hero, all).filter((technique) => !isFinisher(technique));
  const levels = [...new Set(own.map(({ level }) => level))].sort((a, b) => a - b);
  return levels.map((level) => own.filter((technique) => technique.level === level));
}

function teachable(hero: Character, all: readonly Technique[]): Technique[] {
  const own = hero.type === "character" && classOf(hero);
  return own ? all.filter((technique) => technique.class === lineOf(own) && technique.level <= hero.level) : [];
}

export const finisherFor = (hero: Character, all: readonly Technique[]): Technique | undefined =>
  teachable(hero, all).find(isFinisher);

export const picksOf = (hero: Creature): Technique[] => itemsOf(hero, "technique").filter(({ isPick }) => isPick);

/** A hero has one pick for each level, and one finisher. */
export const takesPlaceOf = (technique: Technique, other: Technique): boolean =>
  isFinisher(technique) ? isFinisher(other) : !isFinisher(other) && technique.level === other.level;

export const mayChangePicks = (draft: Draft): boolean => draft.place === "town" && !draft.combat;

export function learnTechnique(draft: Draft, { who, technique }: { who: string; technique: Technique }): void {
  const hero = draft.person(who);
  const about = { name: mention(hero), item: technique.name };
  const former = picksOf(hero).filter((pick) => takesPlaceOf(technique, pick));
  if (former.some(({ identifier }) => identifier === technique.identifier)) refuse("Refuse.HasFeature", about);
  draft.require(teachable(hero, [technique]).length > 0, "Spirit.NotTaught", about);
  draft.require(!former.length || mayChangePicks(draft), "Spirit.OnlyInTown");
  hero.items = hero.items.filter((item) => !former.some(({ id }) => id === item.id));
  addCopy(draft, hero, { ...technique, isPick: true, grantedBy: "" });
  draft.report(hero, text("Spirit.Learns", { item: technique.name }), { tone: "gold" });
}
