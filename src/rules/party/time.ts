import { cool } from "../combat/turns";
import { requireAmount } from "../creatures/adjust";
import { has } from "../creatures/conditions";
import { sleep, takeRest } from "../creatures/rest";
import type { Character } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { itemsOf } from "../items/inventory";
import { restoreDailyUses } from "../items/uses";
import { peopleOn, settleUpkeep } from "../retainers/employment";
import { dismissEntityOf } from "../summons/presence";
import { text } from "../text";
import { restockTown, townAt } from "../town/stock";
import type { Place } from "../vocabulary";
import { MINUTES, spanOf, type Delay } from "./clock";
import { partyOn } from "./place";
import { ageFood, stockOf, useSupply } from "./supplies";

type Span = Exclude<keyof typeof MINUTES, "day">;
const TORCH_TURNS = 6;

export const livingMembers = (draft: Draft): Character[] => peopleOn(draft).filter((person) => !has(person, "dead"));

export function elapse(
  draft: Draft,
  { minutes, beforehand, resting, lightsTorch }: Delay & { resting: boolean; lightsTorch?: boolean },
): void {
  const party = partyOn(draft);
  const turnsAt = (clock: number): number => Math.floor(clock / MINUTES.dungeonTurn);
  const burnt = turnsAt(party.clock + minutes) - turnsAt(party.clock);
  party.clock += minutes;
  party.resting = resting;
  party.torch = Math.max(0, (lightsTorch ? TORCH_TURNS : party.torch) - burnt);
  for (const carrier of [party, ...peopleOn(draft)]) {
    ageFood(draft, carrier, minutes);
    if (minutes >= MINUTES.day || (resting && carrier === party)) restoreDailyUses(carrier);
  }
  for (const person of peopleOn(draft)) {
    person.fight.longDead = has(person, "dead");
    if (beforehand) continue;
    cool(draft, person);
    dismissEntityOf(draft, person);
  }
}

interface Passage extends Partial<Delay> {
  place?: Place;
  lightsTorch?: boolean;
}

async function pass(context: ActionContext, span: Span, { place, ...passage }: Passage = {}): Promise<void> {
  context.draft.require(!context.draft.combat, "Refuse.InCombat");
  if (place) context.now({ kind: "moveParty", place });
  const resting = span === "night";
  const { minutes = MINUTES[span] * (resting ? context.rules.restShare(context.draft) : 1) } = passage;
  context.now({ kind: "elapse", ...passage, minutes, resting });
  for (const person of minutes < MINUTES.dungeonTurn ? [] : livingMembers(context.draft)) {
    if (has(person, "unconscious") && person.hp.value === 0) context.now({ kind: "heal", who: person.id, amount: 1 });
  }
  await context.rules.onEvent(context, { moment: "timePassed", span });
}

/** The time that some other action took, wherever the party is. */
export async function spendTime(context: ActionContext, { minutes, beforehand }: Delay): Promise<void> {
  requireAmount(minutes);
  if (minutes === MINUTES.dungeonTurn && context.draft.place === "exploring")
    await dungeonTurn(context, { beforehand });
  else {
    context.headline(text("Time.Passes", { time: spanOf(minutes) }), "time:dungeon");
    await pass(context, "dungeonTurn", { minutes, beforehand });
  }
}

export async function dungeonTurn(context: ActionContext, { beforehand }: { beforehand?: boolean }): Promise<void> {
  const { draft } = context;
  const party = partyOn(draft);
  context.headline(text("Time.dungeonTurn"), "time:dungeon");
  const needsTorch = party.dark && party.torch === 0 && !livingMembers(draft).some((person) => has(person, "lit"));
  const lights = needsTorch && useSupply(context, [party, ...peopleOn(draft)], "torch");
  await pass(context, "dungeonTurn", { place: "exploring", lightsTorch: lights, beforehand });
  if (needsTorch)
    context.note(party, text(lights ? "Row.LightsTorch" : "Row.Darkness"), { tone: lights ? "gold" : "hurt" });
  if (party.torch) context.remark(text("Party.TorchLeft", { turns: party.torch }));
}

export function travelTurn(context: ActionContext): Promise<void> {
  context.headline(text("Time.travelTurn"), "time:travel");
  return pass(context, "travelTurn", { place: "exploring" });
}

export async function camp(context: ActionContext): Promise<void> {
  const { draft } = context;
  context.headline(text("Action.Rest"), "time:sleep");
  await pass(context, "night");
  const sleepers = livingMembers(draft);
  // Everyone eats their own before anyone borrows.
  const fedFirst = sleepers.toSorted((a, b) => Number(hasRation(b)) - Number(hasRation(a)));
  for (const person of fedFirst)
    await sleep(context, person, [
      person,
      partyOn(draft),
      ...peopleOn(draft).filter((other) => fedFirst.indexOf(other) < fedFirst.indexOf(person)),
    ]);
}

const hasRation = (person: Character): boolean => stockOf(person, "ration") > 0;

/** A week's rest restores everything, and frees everyone for a new task. */
export function recuperate(draft: Draft): void {
  for (const carrier of [partyOn(draft), ...peopleOn(draft)])
    for (const nexus of itemsOf(carrier, "nexus")) nexus.lost = 0;
  for (const person of livingMembers(draft)) {
    person.hp.value = person.hp.max;
    person.mana.value = person.mana.max;
    takeRest(draft, person, "week");
    for (const path of ["hp.value", "mana.value"]) draft.clamp(person, path);
  }
  partyOn(draft).week++;
  draft.report(partyOn(draft), text("Row.Recuperates"), { tone: "heal" });
}

export async function townTurn(context: ActionContext): Promise<void> {
  const { draft } = context;
  context.headline(text("Time.townTurn"), "type:town");
  context.final = true;
  await pass(context, "townTurn", { place: "town" });
  for (const { id } of livingMembers(draft)) context.now({ kind: "stopSustaining", who: id });
  context.now({ kind: "recuperate" });
  for (const retainer of livingMembers(draft).filter(({ type }) => type === "retainer"))
    await settleUpkeep(context, retainer);
  const { town } = partyOn(draft);
  if (town) await restockTown(context, townAt(draft, town), false);
}
