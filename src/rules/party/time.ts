import { siteHere } from "../campaign/roads";
import { cool } from "../combat/turns";
import { requireAmount } from "../creatures/adjust";
import { has } from "../creatures/conditions";
import { eat, sleep, takeRest } from "../creatures/rest";
import type { Carrier, Character } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { itemsOf } from "../items/summary";
import { restoreDailyUses } from "../items/uses";
import { refuse } from "../refusal";
import { peopleOn, settleUpkeep } from "../retainers/employment";
import { dismissEntityOf } from "../summons/coming-and-going";
import { text } from "../text";
import { restockTown, townAt } from "../town/stock";
import type { Place } from "../vocabulary";
import { MINUTES, spanOf, type Delay } from "./clock";
import { partyOn } from "./place";
import { ageFood, stockOf, useSupply } from "./supplies";
import { requireMember } from "./treasure";

type Span = Exclude<keyof typeof MINUTES, "day">;
export const TORCH_TURNS = 6;
/** A night in the field has a check for wanderers in each watch. */
const WATCHES = 3;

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
  party.story.merchant = "";
  party.torch = Math.max(0, (lightsTorch ? TORCH_TURNS : party.torch) - burnt);
  for (const carrier of [party, ...peopleOn(draft)]) {
    ageFood(draft, carrier, minutes);
    if (minutes >= MINUTES.day || (resting && carrier === party)) restoreDailyUses(carrier);
  }
  for (const person of peopleOn(draft)) {
    person.fight.longDead = has(person, "dead");
    if (!person.fight.longDead) person.fight.weeksDead = 0;
    if (beforehand) continue;
    cool(draft, person);
    dismissEntityOf(draft, person);
  }
}

interface Passage extends Partial<Delay> {
  place?: Place;
  lightsTorch?: boolean;
}

export function noteTurn(draft: Draft, { span }: { span: Span }): void {
  partyOn(draft).lastTurn = span;
}

async function pass(context: ActionContext, span: Span, { place, ...passage }: Passage = {}): Promise<void> {
  context.draft.require(!context.draft.combat, "Refuse.InCombat");
  if (place) context.now({ kind: "moveParty", place });
  const resting = span === "night";
  const { minutes = MINUTES[span] * (resting ? context.rules.restShare(context.draft) : 1) } = passage;
  context.now({ kind: "elapse", ...passage, minutes, resting });
  if (place === "exploring") context.now({ kind: "noteTurn", span });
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

function isInTheDark(draft: Draft): boolean {
  const party = partyOn(draft);
  const here = siteHere(draft);
  const isDark = party.dark && !party.journey.to && !(here?.type === "place" && here.kind === "wilds");
  return isDark && party.torch === 0 && !livingMembers(draft).some((person) => has(person, "lit"));
}

const spendTorch = (context: ActionContext): boolean =>
  useSupply(context, [partyOn(context.draft), ...peopleOn(context.draft)], "torch");

/** Walking takes no time, but without a light the players would see nothing of the map. */
export function lightTheWay(context: ActionContext): void {
  const party = partyOn(context.draft);
  if (!isInTheDark(context.draft) || !spendTorch(context)) return;
  context.now({ kind: "holdTorch", who: party.torchbearer });
  context.record(party, { event: "happened", label: text("Explore.LightsTorch") });
}

export async function dungeonTurn(context: ActionContext, { beforehand }: { beforehand?: boolean }): Promise<void> {
  const { draft } = context;
  const party = partyOn(draft);
  context.headline(text("Time.dungeonTurn"), "time:dungeon");
  const needsTorch = isInTheDark(draft);
  const lights = needsTorch && spendTorch(context);
  await pass(context, "dungeonTurn", { place: "exploring", lightsTorch: lights, beforehand });
  if (needsTorch)
    context.note(party, text(lights ? "Row.LightsTorch" : "Row.Darkness"), { tone: lights ? "gold" : "hurt" });
  context.encounterChecks = 1;
  if (party.torch) context.remark(text("Party.TorchLeft", { turns: party.torch }));
}

export function holdTorch(draft: Draft, { who }: { who: string }): void {
  Object.assign(partyOn(draft), { torch: TORCH_TURNS, torchbearer: who });
}

export function lightTorch(context: ActionContext): void {
  const { draft, creature } = context;
  requireMember(context);
  context.headline(text("Party.LightTorch"), "condition:lit");
  if (!useSupply(context, [creature, partyOn(draft), ...peopleOn(draft)], "torch")) refuse("Refuse.NoTorch");
  context.now({ kind: "holdTorch", who: creature.id });
  context.note(creature, text("Row.LightsTorch"), { tone: "gold" });
}

export function travelTurn(context: ActionContext): Promise<void> {
  context.headline(text("Time.travelTurn"), "time:travel");
  context.encounterChecks = 1;
  return pass(context, "travelTurn", { place: "exploring" });
}

/** Everyone eats their own rations before anyone borrows. */
function diners(draft: Draft): { person: Character; larders: Carrier[] }[] {
  const fedFirst = livingMembers(draft).sort((a, b) => Number(hasRation(b)) - Number(hasRation(a)));
  return fedFirst.map((person, place) => ({
    person,
    larders: [person, partyOn(draft), ...peopleOn(draft).filter((other) => fedFirst.indexOf(other) < place)],
  }));
}

/** They eat before the time passes, so that nothing spoils that they could have eaten. Returns those who were fed. */
const feedAll = (context: ActionContext): Character[] =>
  diners(context.draft).flatMap(({ person, larders }) => (eat(context, larders) ? person : []));

/** The party's night. Those at an inn are fed. */
export async function sleepAll(context: ActionContext, atInn = false): Promise<void> {
  const sleepers = diners(context.draft).map(({ person }) => person);
  const fed = atInn ? sleepers : feedAll(context);
  await pass(context, "night");
  for (const person of sleepers) await sleep(context, person, fed.includes(person));
}

export function camp(context: ActionContext): Promise<void> {
  const { draft, rules } = context;
  context.headline(text("Action.Rest"), "time:sleep");
  if (draft.place === "exploring") context.encounterChecks = Math.floor(WATCHES * rules.restShare(draft));
  return sleepAll(context);
}

/** A day and its night. Resolves to those who went hungry. */
export async function dayOnTheRoad(context: ActionContext): Promise<Character[]> {
  const sleepers = diners(context.draft).map(({ person }) => person);
  const fed = feedAll(context);
  await pass(context, "travelTurn");
  for (const person of sleepers) await sleep(context, person, fed.includes(person), true);
  return sleepers.filter((person) => !fed.includes(person));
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
  for (const person of peopleOn(draft)) if (has(person, "dead")) person.fight.weeksDead++;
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
