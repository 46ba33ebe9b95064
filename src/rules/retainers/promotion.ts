import { arrayOf, type Abilities } from "../creation/blueprint";
import { enterClass, xpFor } from "../creatures/advancement";
import { classOf } from "../creatures/class-of";
import { requireOpen, type ClassGrant } from "../creatures/classes";
import { has } from "../creatures/conditions";
import { mayTakeAsExtra } from "../creatures/features";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { Feature, ItemState } from "../items/types";
import { keepingSpentMana } from "../magic/mana";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { retainerAt, retainerLimit, retainersOf, startingLoyalty } from "./employment";

/** The promoted one takes over the other retainers, as if newly hired. Those over the limit pass to the GM. */
export function becomeCharacter(draft: Draft, { who, abilities }: { who: string; abilities: Abilities }): void {
  const person = retainerAt(draft, who);
  const fellows = person.employer
    ? retainersOf(draft, { id: person.employer }).filter((other) => other !== person && !has(other, "dead"))
    : [];
  keepingSpentMana(draft, person, () => (person.abilities = abilities));
  Object.assign(person, {
    type: "character",
    employer: "",
    loyalty: null,
    upkeep: 0,
    xp: xpFor(draft.rules, person.level) ?? 0,
  });
  person.hp = { value: person.hp.value && person.hp.value + abilities.con, max: person.hp.max + abilities.con };
  draft.report(person, text("Row.Promoted"), { tone: "gold" });
  fellows.forEach((fellow, index) => {
    Object.assign(fellow, {
      employer: person.id,
      loyalty: index < retainerLimit(person) ? startingLoyalty(person) : null,
    });
    draft.report(fellow, text(fellow.loyalty === null ? "Row.HiredForGM" : "Row.Hired", { name: mention(person) }));
  });
}

export interface Promotion {
  abilities: Abilities;
  /** For a retainer of level 0. */
  grant?: ClassGrant;
  feature: Feature;
  kit: ItemState[];
}

export async function promote(context: ActionContext, { abilities, grant, feature, kit }: Promotion): Promise<void> {
  const { draft } = context;
  const retainer = retainerAt(draft, context.actor.id);
  const employer = draft.find(retainer.employer);
  if (employer?.type === "character")
    draft.require(has(employer, "dead"), "Refuse.EmployerLives", { name: mention(employer) });
  draft.require(!has(retainer, "dead"), "Refuse.Unable", {
    name: mention(retainer),
    condition: text("Condition.dead"),
  });
  draft.require(arrayOf(abilities) !== undefined, "Creator.Needs.abilities");
  context.headline(text("Action.Promote"));
  if (!classOf(retainer)) {
    if (!grant) refuse("Creator.Needs.class");
    requireOpen(draft, retainer, grant.class);
    await enterClass(context, retainer, grant);
  }
  context.now({ kind: "becomeCharacter", who: retainer.id, abilities });
  draft.require(mayTakeAsExtra(retainer, feature), "Creator.Needs.feature");
  context.now({ kind: "receive", who: retainer.id, items: [{ ...feature, grantedBy: "" }, ...kit] });
}
