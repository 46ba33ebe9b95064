import { requireOpen, rollHitPoints, type ClassGrant } from "../creatures/classes";
import { addItems } from "../creatures/features";
import { isPerson, type Character } from "../creatures/types";
import { requireFormula } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { ItemState } from "../items/types";
import { refuse } from "../refusal";
import { copyData } from "../schema/fields";
import { text } from "../text";
import { MAX_ABILITY } from "../vocabulary";
import { blankPerson, STARTING_GOLD, withClass, type Abilities } from "./blueprint";

/** Brings a new person into the world, with copies of their items and full mana. */
export function beBorn(draft: Draft, { person }: { person: Character }): void {
  if (isPerson(draft.find(person.id))) refuse("Refuse.Duplicate");
  const born = draft.introduce(copyData({ ...person, items: [] }));
  addItems(draft, born, person.items);
  const max = draft.rules.magic.maxMana(born);
  born.mana = { value: max, max, temp: 0 };
}

/** The id is settled now, so that the later changes of the same card can name it. */
export async function bear(context: ActionContext, person: Character): Promise<Character> {
  const id = `Actor.${context.token}`;
  context.now({ kind: "beBorn", person: { ...person, id } });
  const born = context.draft.person(id);
  await rollHitPoints(context, born);
  return born;
}

export interface Design {
  name: string;
  img: string;
  grant: ClassGrant;
  level: number;
  abilities: Abilities;
  items: ItemState[];
  rollsGold: boolean;
  player: string;
  /** A ready-made hero rolls for nothing. */
  readyMade?: { hp: number; gold: number };
}

export async function joinParty(
  context: ActionContext,
  { name, img, grant, level, abilities, items, rollsGold, player, readyMade }: Design,
): Promise<void> {
  const xp =
    context.rules.levels[level - 1] ??
    refuse("Input.OutOfRange", { field: text("Field.level"), min: 1, max: context.rules.levels.length, value: level });
  for (const [ability, value] of Object.entries(abilities)) {
    if (!Number.isInteger(value) || Math.abs(value) > MAX_ABILITY) {
      const field = text(`Ability.${ability}`);
      refuse("Input.OutOfRange", { field, min: -MAX_ABILITY, max: MAX_ABILITY, value: String(value) });
    }
  }
  const bare = withClass(
    { ...blankPerson("character", name.trim() || refuse("Input.NoName"), img), level, xp, abilities, player },
    grant,
  );
  requireOpen(context.draft, bare, grant.class);
  context.headline(text("Card.Joins", { name: bare.name }), img);
  // Undoing it would delete a character who may have been played for months.
  context.final = true;
  const person = { ...bare, items: [...bare.items, ...items] };
  if (readyMade) {
    const { hp, gold } = readyMade;
    context.now({
      kind: "beBorn",
      person: { ...person, id: `Actor.${context.token}`, hp: { value: hp, max: hp }, gold },
    });
    return;
  }
  const born = await bear(context, person);
  if (!rollsGold) return;
  const { total } = await context.roll(born, {
    kind: "plain",
    label: text("Pool.gold"),
    dice: requireFormula(STARTING_GOLD, "").dice,
    terms: [],
  });
  context.now({ kind: "changeGold", who: born.id, by: total });
}
