import { cool } from "../combat/turns";
import { requireAmount } from "../creatures/adjust";
import { has } from "../creatures/conditions";
import { sleep } from "../creatures/rest";
import type { Character } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { itemsOf } from "../items/inventory";
import { restPools } from "../magic/idle-pools";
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

export const livingMembers = (table: Table): Character[] => peopleOn(table).filter((person) => !has(person, "dead"));

export function elapse(
  table: Table,
  { minutes, beforehand, resting, lightsTorch }: Delay & { resting: boolean; lightsTorch?: boolean },
): void {
  const party = partyOn(table);
  const turnsAt = (clock: number): number => Math.floor(clock / MINUTES.dungeonTurn);
  const burnt = turnsAt(party.clock + minutes) - turnsAt(party.clock);
  party.clock += minutes;
  party.resting = resting;
  party.torch = Math.max(0, (lightsTorch ? TORCH_TURNS : party.torch) - burnt);
  for (const keeper of [party, ...peopleOn(table)]) ageFood(table, keeper, minutes);
  for (const person of peopleOn(table)) {
    person.fight.longDead = has(person, "dead");
    if (beforehand) continue;
    cool(table, person);
    dismissEntityOf(table, person);
  }
}

interface Passage extends Partial<Delay> {
  place?: Place;
  lightsTorch?: boolean;
}

async function pass(play: Play, span: Span, { place, ...passage }: Passage = {}): Promise<void> {
  play.table.require(!play.table.combat, "Refuse.InCombat");
  if (place) play.pay({ kind: "moveParty", place });
  const resting = span === "night";
  const { minutes = MINUTES[span] * (resting ? play.rules.restShare(play.table) : 1) } = passage;
  play.pay({ kind: "elapse", ...passage, minutes, resting });
  for (const person of minutes < MINUTES.dungeonTurn ? [] : livingMembers(play.table)) {
    if (has(person, "unconscious") && person.hp.value === 0) play.pay({ kind: "heal", who: person.id, amount: 1 });
  }
  await play.rules.onEvent(play, { moment: "timePassed", span });
}

/** The time that some other action took, wherever the party is. */
export async function spendTime(play: Play, { minutes, beforehand }: Delay): Promise<void> {
  requireAmount(minutes);
  if (minutes === MINUTES.dungeonTurn && play.table.place === "exploring") await dungeonTurn(play, { beforehand });
  else {
    play.headline(text("Time.Passes", { time: spanOf(minutes) }), "time:dungeon");
    await pass(play, "dungeonTurn", { minutes, beforehand });
  }
}

export async function dungeonTurn(play: Play, { beforehand }: { beforehand?: boolean }): Promise<void> {
  const { table } = play;
  const party = partyOn(table);
  play.headline(text("Time.dungeonTurn"), "time:dungeon");
  const needsTorch = party.dark && party.torch === 0 && !livingMembers(table).some((person) => has(person, "lit"));
  const lights = needsTorch && useSupply(play, [party, ...peopleOn(table)], "torch");
  await pass(play, "dungeonTurn", { place: "exploring", lightsTorch: lights, beforehand });
  if (needsTorch)
    play.note(party, text(lights ? "Row.LightsTorch" : "Row.Darkness"), { tone: lights ? "gold" : "hurt" });
  if (party.torch) play.remark(text("Party.TorchLeft", { turns: party.torch }));
}

export function travelTurn(play: Play): Promise<void> {
  play.headline(text("Time.travelTurn"), "time:travel");
  return pass(play, "travelTurn", { place: "exploring" });
}

export async function camp(play: Play): Promise<void> {
  const { table } = play;
  play.headline(text("Action.Rest"), "time:sleep");
  await pass(play, "night");
  const sleepers = livingMembers(table);
  // Everyone eats their own before anyone borrows.
  const fedFirst = sleepers.toSorted((a, b) => Number(hasRation(b)) - Number(hasRation(a)));
  for (const person of fedFirst)
    await sleep(play, person, [
      person,
      partyOn(table),
      ...peopleOn(table).filter((other) => fedFirst.indexOf(other) < fedFirst.indexOf(person)),
    ]);
}

const hasRation = (person: Character): boolean => stockOf(person, "ration") > 0;

/** A week's rest restores everything, and frees everyone for a new task. */
export function recuperate(table: Table): void {
  for (const keeper of [partyOn(table), ...peopleOn(table)])
    for (const nexus of itemsOf(keeper, "nexus")) nexus.lost = 0;
  for (const person of livingMembers(table)) {
    person.hp.value = person.hp.max;
    person.mana.value = person.mana.max;
    person.busy = false;
    if (person.tally) person.tally = 0;
    restPools(table, { who: person.id, fully: true });
    for (const path of ["hp.value", "mana.value"]) table.clamp(person, path);
  }
  partyOn(table).week++;
  table.report(partyOn(table), text("Row.Recuperates"), { tone: "heal" });
}

export async function townTurn(play: Play): Promise<void> {
  const { table } = play;
  play.headline(text("Time.townTurn"), "type:town");
  play.final = true;
  await pass(play, "townTurn", { place: "town" });
  for (const { id } of livingMembers(table)) play.pay({ kind: "stopSustaining", who: id });
  play.pay({ kind: "recuperate" });
  for (const retainer of livingMembers(table).filter(({ type }) => type === "retainer"))
    await settleUpkeep(play, retainer);
  const { town } = partyOn(table);
  if (town) await restockTown(play, townAt(table, town), false);
}
