// The party's monster book: a page for each kind that it has met.
import type { DamagePart } from "../combat/damage";
import { kindName } from "../combat/letters";
import type { Monster } from "../creatures/types";
import type { Draft } from "../engine/draft";
import type { Defended } from "../engine/events";
import { sameValue } from "../schema/values";
import { text } from "../text";
import type { DefenseType } from "../vocabulary";

type Defenses = Monster["defenses"];

export interface Page extends Defenses {
  kind: string;
  /** As the party saw it. */
  name: string;
  img: string;
  /** Its rough hit points, once it has been studied. */
  health: number;
}

/** Tokens of one actor are one kind. */
export const kindOfMonster = ({ id, form }: Monster): string => (form || id).split(".").at(-1) ?? "";

export const pageFor = (book: readonly Page[], monster: Monster): Page | undefined =>
  book.find(({ kind }) => kind === kindOfMonster(monster));

function write(draft: Draft, monster: Monster, learned: (page: Page) => Partial<Page>): void {
  const party = draft.silent || monster.hidden ? undefined : draft.find(draft.world.partyId);
  if (party?.type !== "party") return;
  const known = pageFor(party.book, monster);
  const blank = { kind: kindOfMonster(monster), name: kindName(monster), img: monster.img, health: 0 };
  const before = known ?? { ...blank, weak: [], resist: [], immune: [], conditions: [] };
  const page = { ...before, ...learned(before) };
  if (!sameValue(page, known))
    party.book = known ? party.book.with(party.book.indexOf(known), page) : [...party.book, page];
}

export function meet(draft: Draft, monster: Monster): void {
  write(draft, monster, () => ({}));
}

const meets = (type: DefenseType, part: DamagePart): boolean =>
  type === part.type ||
  (type === "nonMagical" && !part.magical) ||
  (part.type === "physical" && part.edges?.some((edge) => edge === type) === true);

/** Notes the defenses that a blow in a fight has shown. */
export function noteDefenses(draft: Draft, monster: Monster, parts: DamagePart[], defended: Set<Defended>): void {
  if (draft.silent || !draft.combat?.round) return;
  const shown = (list: Defended, page: Page): DefenseType[] => {
    const counted = defended.has(list);
    return [
      ...new Set([
        ...page[list],
        ...monster.defenses[list].filter((type) => counted && parts.some((part) => meets(type, part))),
      ]),
    ];
  };
  write(draft, monster, (page) => ({
    weak: shown("weak", page),
    resist: shown("resist", page),
    immune: shown("immune", page),
  }));
}

/** To the nearest 5, or exactly if that would be none. */
const roughly = (hp: number): number => Math.round(hp / 5) * 5 || Math.max(1, hp);

export function learn(draft: Draft, { who }: { who: string }): void {
  const monster = draft.creature(who);
  if (monster.type !== "monster") return;
  const health = roughly(monster.hp.max);
  write(draft, monster, () => ({ ...monster.defenses, health }));
  draft.report(monster, text("Book.Health", { hp: health }), { tone: "gold" });
  for (const list of ["weak", "resist", "immune"] as const)
    for (const type of monster.defenses[list])
      draft.report(monster, text(`Book.${list}`, { types: text(`Damage.${type}`) }), { isAside: true });
  for (const condition of monster.defenses.conditions)
    draft.report(monster, text("Row.Immune", { condition: text(`Condition.${condition}`) }));
}
