import { rollChance } from "../checks/skills";
import { blankPerson, withClass } from "../creation/blueprint";
import { bear } from "../creation/create";
import { CLASSED_UPKEEP } from "../creatures/classes";
import { has } from "../creatures/conditions";
import { modifierTerms } from "../creatures/modifiers";
import { isPerson, type Character } from "../creatures/types";
import { term, type Term } from "../dice/terms";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { addGold } from "../money";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { requireInTown, townAt } from "../town/stock";

export const BASE_UPKEEP = 1;
const MAX_LOYALTY = 6;
const MAX_EARNED_LOYALTY = 5;

export const peopleOn = (table: Table): Character[] => table.world.members.map((id) => table.find(id)).filter(isPerson);

export const retainersOf = (table: Table, { id }: { id: string }): Character[] =>
  peopleOn(table).filter(({ type, employer }) => type === "retainer" && employer === id);

export const retainerLimit = ({ abilities }: Character): number => Math.max(0, 1 + abilities.cha);

export const startingLoyalty = ({ abilities }: Character): number =>
  Math.max(1, Math.min(MAX_LOYALTY, 1 + abilities.cha));

export const loyalRetainers = (table: Table, employer: Character): Character[] =>
  retainersOf(table, employer).filter((retainer) => retainer.loyalty !== null && !has(retainer, "dead"));

export const loyaltyTerms = (retainer: Character): Term[] => [
  term(text("Field.loyalty"), retainer.loyalty ?? 0),
  ...modifierTerms(retainer, "morale"),
];

export function retainerAt(table: Table, id: string): Character {
  const person = table.person(id);
  return person.type === "retainer" ? person : refuse("Refuse.NotRetainer", { name: mention(person) });
}

/** Hires past the limit are run by the GM, and have no loyalty. */
export function employ(table: Table, change: { who: string; employer: string }): void {
  const retainer = retainerAt(table, change.who);
  const employer = table.person(change.employer);
  if (employer.type !== "character") refuse("Refuse.NotCharacter");
  const present = table.find(retainer.employer);
  if (present) refuse("Refuse.Employed", { name: mention(retainer), employer: mention(present) });
  table.require(!has(retainer, "dead"), "Refuse.Unable", {
    name: mention(retainer),
    condition: text("Condition.dead"),
  });
  addGold(employer, -retainer.upkeep);
  addGold(retainer, retainer.upkeep);
  retainer.loyalty =
    loyalRetainers(table, employer).length < retainerLimit(employer) ? startingLoyalty(employer) : null;
  retainer.employer = employer.id;
  table.report(
    retainer,
    text(retainer.loyalty === null ? "Row.HiredForGM" : "Row.Hired", { name: mention(employer) }),
    { amount: retainer.upkeep, tone: "gold" },
  );
}

export function hire(play: Play, { to }: { to: string }): void {
  play.headline(text("Action.Hire"), play.table.actor(to).img);
  play.pay({ kind: "employ", who: to, employer: play.actor.id });
}

export function takeRecruit(table: Table, change: { town: string; recruit: string }): void {
  const town = townAt(table, change.town);
  if (!town.recruits.some(({ id }) => id === change.recruit)) refuse("Refuse.RecruitGone");
  town.recruits = town.recruits.filter(({ id }) => id !== change.recruit);
}

/** Someone looking for work in a town becomes an actor only when hired. */
export async function recruit(play: Play, order: { to: string; recruit: string }): Promise<void> {
  const { table } = play;
  requireInTown(table, townAt(table, order.to));
  const {
    name,
    img,
    class: identifier,
  } = townAt(table, order.to).recruits.find(({ id }) => id === order.recruit) ?? refuse("Refuse.RecruitGone");
  const grant = identifier
    ? (await table.world.almanac.classes()).find((candidate) => candidate.class.identifier === identifier)
    : undefined;
  const fists = await table.world.almanac.goods("unarmed");
  const person = withClass(
    { ...blankPerson("retainer", name, img), level: grant ? 1 : 0, upkeep: grant ? CLASSED_UPKEEP : BASE_UPKEEP },
    grant,
  );
  addGold({ ...play.actor }, -person.upkeep);
  play.headline(text("Action.Hire"), img || "type:retainer");
  play.pay({ kind: "takeRecruit", town: order.to, recruit: order.recruit });
  const { id } = await bear(play, { ...person, items: [...person.items, ...(fists ? [fists] : [])] });
  play.pay({ kind: "employ", who: id, employer: play.actor.id });
}

/** Leaving ends the employment and keeps the actor. */
export function leave(table: Table, { who }: { who: string }): void {
  const retainer = retainerAt(table, who);
  Object.assign(retainer, { employer: "", loyalty: null });
  table.report(retainer, text("Row.Leaves"), { tone: "hurt" });
}

export function release(play: Play): void {
  play.headline(text("Action.Release"));
  play.pay({ kind: "leave", who: play.actor.id });
}

export function shiftLoyalty(table: Table, { who, by }: { who: string; by: 1 | -1 }): void {
  const retainer = retainerAt(table, who);
  if (retainer.loyalty === null || (by > 0 && retainer.loyalty >= MAX_EARNED_LOYALTY)) return;
  retainer.loyalty += by;
  table.report(retainer, text("Field.loyalty"), { amount: retainer.loyalty, tone: by > 0 ? "heal" : "hurt" });
  if (retainer.loyalty <= 0) leave(table, { who });
}

export function lowerLoyalty(play: Play): void {
  play.headline(text("Field.loyalty"));
  play.pay({ kind: "shiftLoyalty", who: play.actor.id, by: -1 });
}

export async function checkLoyalty(play: Play): Promise<void> {
  const retainer = retainerAt(play.table, play.actor.id);
  if (retainer.loyalty === null) refuse("Refuse.NoLoyalty", { name: mention(retainer) });
  play.headline(text("Field.loyalty"));
  const obeys = await rollChance(play, retainer, text("Field.loyalty"), loyaltyTerms(retainer));
  play.note(retainer, text(obeys ? "Row.Obeys" : "Row.Refuses"), { tone: obeys ? "heal" : "hurt" });
}

/** Unpaid, a retainer checks loyalty: on a failure they leave, and on a pass it drops. */
export async function settleUpkeep(play: Play, retainer: Character): Promise<void> {
  const employer = play.table.find(retainer.employer);
  const who = retainer.id;
  if (employer && employer.gold >= retainer.upkeep)
    play.pay({ kind: "payGold", who: employer.id, to: who, amount: retainer.upkeep });
  else if (
    retainer.loyalty !== null &&
    (await rollChance(play, retainer, text("Field.loyalty"), loyaltyTerms(retainer)))
  )
    play.pay({ kind: "shiftLoyalty", who, by: -1 });
  else play.pay({ kind: "leave", who });
}
