import { rollChance } from "../checks/skill-rolls";
import { blankPerson, withClass } from "../creation/blueprint";
import { bear } from "../creation/create";
import { CLASSED_UPKEEP } from "../creatures/classes";
import { has } from "../creatures/conditions";
import { modifierTerms } from "../creatures/modifiers";
import { isPerson, type Character } from "../creatures/types";
import { term, type Term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { addGold } from "../gold";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { requireInTown, townAt } from "../town/stock";

export const BASE_UPKEEP = 1;
const MAX_LOYALTY = 6;
const MAX_EARNED_LOYALTY = 5;

export const peopleOn = (draft: Draft): Character[] => draft.world.members.map((id) => draft.find(id)).filter(isPerson);

export const retainersOf = (draft: Draft, { id }: { id: string }): Character[] =>
  peopleOn(draft).filter(({ type, employer }) => type === "retainer" && employer === id);

export const retainerLimit = ({ abilities }: Character): number => Math.max(0, 1 + abilities.cha);

export const startingLoyalty = ({ abilities }: Character): number =>
  Math.max(1, Math.min(MAX_LOYALTY, 1 + abilities.cha));

export const loyalRetainers = (draft: Draft, employer: Character): Character[] =>
  retainersOf(draft, employer).filter((retainer) => retainer.loyalty !== null && !has(retainer, "dead"));

export const loyaltyTerms = (retainer: Character): Term[] => [
  term(text("Field.loyalty"), retainer.loyalty ?? 0),
  ...modifierTerms(retainer, "morale"),
];

export function retainerAt(draft: Draft, id: string): Character {
  const person = draft.person(id);
  return person.type === "retainer" ? person : refuse("Refuse.NotRetainer", { name: mention(person) });
}

/** Hires past the limit are run by the GM, and have no loyalty. */
export function employ(draft: Draft, change: { who: string; employer: string }): void {
  const retainer = retainerAt(draft, change.who);
  const employer = draft.person(change.employer);
  if (employer.type !== "character") refuse("Refuse.NotCharacter");
  const present = draft.find(retainer.employer);
  if (present) refuse("Refuse.Employed", { name: mention(retainer), employer: mention(present) });
  draft.require(!has(retainer, "dead"), "Refuse.Unable", {
    name: mention(retainer),
    condition: text("Condition.dead"),
  });
  addGold(employer, -retainer.upkeep);
  addGold(retainer, retainer.upkeep);
  retainer.loyalty =
    loyalRetainers(draft, employer).length < retainerLimit(employer) ? startingLoyalty(employer) : null;
  retainer.employer = employer.id;
  const label = text(retainer.loyalty === null ? "Row.HiredForGM" : "Row.Hired", { name: mention(employer) });
  draft.record(retainer, { event: "traded", label, amount: retainer.upkeep });
}

export function hire(context: ActionContext, { to }: { to: string }): void {
  context.headline(text("Action.Hire"), context.draft.actor(to).img);
  context.now({ kind: "employ", who: to, employer: context.actor.id });
}

export function takeRecruit(draft: Draft, change: { town: string; recruit: string }): void {
  const town = townAt(draft, change.town);
  if (!town.recruits.some(({ id }) => id === change.recruit)) refuse("Refuse.RecruitGone");
  town.recruits = town.recruits.filter(({ id }) => id !== change.recruit);
}

/** Someone looking for work in a town becomes an actor only when hired. */
export async function recruit(context: ActionContext, order: { to: string; recruit: string }): Promise<void> {
  const { draft } = context;
  requireInTown(draft, townAt(draft, order.to));
  const {
    name,
    img,
    class: identifier,
  } = townAt(draft, order.to).recruits.find(({ id }) => id === order.recruit) ?? refuse("Refuse.RecruitGone");
  const grant = identifier
    ? (await draft.world.content.classes()).find((candidate) => candidate.class.identifier === identifier)
    : undefined;
  const fists = await draft.world.content.goods("unarmed");
  const person = withClass(
    { ...blankPerson("retainer", name, img), level: grant ? 1 : 0, upkeep: grant ? CLASSED_UPKEEP : BASE_UPKEEP },
    grant,
  );
  addGold({ ...context.actor }, -person.upkeep);
  context.headline(text("Action.Hire"), img || "type:retainer");
  context.now({ kind: "takeRecruit", town: order.to, recruit: order.recruit });
  const { id } = await bear(context, { ...person, items: [...person.items, ...(fists ? [fists] : [])] });
  context.now({ kind: "employ", who: id, employer: context.actor.id });
}

/** Leaving ends the employment and keeps the actor. */
export function leave(draft: Draft, { who }: { who: string }): void {
  const retainer = retainerAt(draft, who);
  Object.assign(retainer, { employer: "", loyalty: null });
  draft.report(retainer, text("Row.Leaves"), { tone: "hurt" });
}

export function release(context: ActionContext): void {
  context.headline(text("Action.Release"));
  context.now({ kind: "leave", who: context.actor.id });
}

export function shiftLoyalty(draft: Draft, { who, by }: { who: string; by: 1 | -1 }): void {
  const retainer = retainerAt(draft, who);
  if (retainer.loyalty === null || (by > 0 && retainer.loyalty >= MAX_EARNED_LOYALTY)) return;
  retainer.loyalty += by;
  draft.report(retainer, text("Field.loyalty"), { amount: retainer.loyalty, tone: by > 0 ? "heal" : "hurt" });
  if (retainer.loyalty <= 0) leave(draft, { who });
}

export function lowerLoyalty(context: ActionContext): void {
  context.headline(text("Field.loyalty"));
  context.now({ kind: "shiftLoyalty", who: context.actor.id, by: -1 });
}

export async function checkLoyalty(context: ActionContext): Promise<void> {
  const retainer = retainerAt(context.draft, context.actor.id);
  if (retainer.loyalty === null) refuse("Refuse.NoLoyalty", { name: mention(retainer) });
  context.headline(text("Field.loyalty"));
  const obeys = await rollChance(context, retainer, text("Field.loyalty"), loyaltyTerms(retainer));
  context.note(retainer, text(obeys ? "Row.Obeys" : "Row.Refuses"), { tone: obeys ? "heal" : "hurt" });
}

/** Unpaid, a retainer checks loyalty: on a failure they leave, and on a pass it drops. */
export async function settleUpkeep(context: ActionContext, retainer: Character): Promise<void> {
  const employer = context.draft.find(retainer.employer);
  const who = retainer.id;
  if (employer && employer.gold >= retainer.upkeep) {
    context.now({ kind: "payGold", who: employer.id, to: who, amount: retainer.upkeep });
    return;
  }
  context.note(retainer, text("Row.Unpaid", { gold: retainer.upkeep }), { tone: "hurt" });
  const stays =
    retainer.loyalty !== null && (await rollChance(context, retainer, text("Field.loyalty"), loyaltyTerms(retainer)));
  context.now(stays ? { kind: "shiftLoyalty", who, by: -1 } : { kind: "leave", who });
}
