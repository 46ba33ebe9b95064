import { arrayOf, type Abilities } from "../creation/blueprint";
import { enterClass, xpFor } from "../creatures/advancement";
import { classOf, requireOpen, type ClassGrant } from "../creatures/classes";
import { has } from "../creatures/conditions";
import { mayTakeAsExtra } from "../creatures/features";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import type { Feature, Item } from "../items/types";
import { keepingSpentMana } from "../magic/mana";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { retainerAt, retainerLimit, retainersOf, startingLoyalty } from "./employment";

/** The promoted one takes over the other retainers, as if newly hired. Those over the limit pass to the GM. */
export function becomeCharacter(table: Table, { who, abilities }: { who: string; abilities: Abilities }): void {
  const person = retainerAt(table, who);
  const fellows = person.employer
    ? retainersOf(table, { id: person.employer }).filter((other) => other !== person && !has(other, "dead"))
    : [];
  keepingSpentMana(table, person, () => (person.abilities = abilities));
  Object.assign(person, {
    type: "character",
    employer: "",
    loyalty: null,
    upkeep: 0,
    xp: xpFor(table.rules, person.level) ?? 0,
  });
  person.hp = { value: person.hp.value && person.hp.value + abilities.con, max: person.hp.max + abilities.con };
  table.report(person, text("Row.Promoted"), { tone: "gold" });
  fellows.forEach((fellow, index) => {
    Object.assign(fellow, {
      employer: person.id,
      loyalty: index < retainerLimit(person) ? startingLoyalty(person) : null,
    });
    table.report(fellow, text(fellow.loyalty === null ? "Row.HiredForGM" : "Row.Hired", { name: mention(person) }));
  });
}

export interface Promotion {
  abilities: Abilities;
  /** For a retainer of level 0. */
  grant?: ClassGrant;
  feature: Feature;
  kit: Item[];
}

export async function promote(play: Play, { abilities, grant, feature, kit }: Promotion): Promise<void> {
  const { table } = play;
  const retainer = retainerAt(table, play.actor.id);
  const employer = table.find(retainer.employer);
  if (employer?.type === "character")
    table.require(has(employer, "dead"), "Refuse.EmployerLives", { name: mention(employer) });
  table.require(!has(retainer, "dead"), "Refuse.Unable", {
    name: mention(retainer),
    condition: text("Condition.dead"),
  });
  table.require(arrayOf(abilities) !== undefined, "Creator.Needs.abilities");
  play.headline(text("Action.Promote"));
  if (!classOf(retainer)) {
    if (!grant) refuse("Creator.Needs.class");
    requireOpen(table, retainer, grant.class);
    await enterClass(play, retainer, grant);
  }
  play.pay({ kind: "becomeCharacter", who: retainer.id, abilities });
  table.require(mayTakeAsExtra(retainer, feature), "Creator.Needs.feature");
  play.pay({ kind: "receive", who: retainer.id, items: [{ ...feature, grantedBy: "" }, ...kit] });
}
