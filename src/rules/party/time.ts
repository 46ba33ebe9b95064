import { cool } from "../combat/turns";
import { has } from "../creatures/conditions";
import { sleep } from "../creatures/rest";
import type { Character } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { itemsOf } from "../items/inventory";
import { peopleOn, settleUpkeep } from "../retainers/employment";
import { dismissEntityOf } from "../summons/presence";
import { text } from "../text";
import { restockTown, townAt } from "../town/stock";
import type { Place } from "../vocabulary";
import { partyOn } from "./place";
import { ageFood, stockOf, useSupply } from "./supplies";

export const MINUTES = { dungeonTurn: 10, night: 8 * 60, travelTurn: 24 * 60, townTurn: 7 * 24 * 60 };
type Span = keyof typeof MINUTES;
const TORCH_TURNS = 6;

export const livingMembers = (table: Table): Character[] => peopleOn(table).filter((person) => !has(person, "dead"));

export function elapse(
  table: Table,
  { minutes, resting, lightsTorch }: { minutes: number; resting: boolean; lightsTorch?: boolean },
): void {
  const party = partyOn(table);
  party.clock += minutes;
  party.resting = resting;
  party.torch = Math.max(0, (lightsTorch ? TORCH_TURNS : party.torch) - Math.ceil(minutes / MINUTES.dungeonTurn));
  for (const keeper of [party, ...peopleOn(table)]) ageFood(table, keeper, minutes);
  for (const person of peopleOn(table)) {
    cool(table, person);
    dismissEntityOf(table, person);
    person.fight.longDead = has(person, "dead");
  }
}

async function pass(play: Play, span: Span, place?: Place, lightsTorch?: boolean): Promise<void> {
  play.table.require(!play.table.combat, "Refuse.InCombat");
  if (place) play.pay({ kind: "moveParty", place });
  const resting = span === "night";
  play.pay({
    kind: "elapse",
    minutes: MINUTES[span] * (resting ? play.rules.restShare(play.table) : 1),
    resting,
    lightsTorch,
  });
  for (const person of livingMembers(play.table)) {
    if (has(person, "unconscious") && person.hp.value === 0) play.pay({ kind: "heal", who: person.id, amount: 1 });
  }
  await play.rules.onEvent(play, { moment: "timePassed", span });
}

export async function dungeonTurn(play: Play): Promise<void> {
  const { table } = play;
  const party = partyOn(table);
  play.headline(text("Time.dungeonTurn"), "time:dungeon");
  const needsTorch = party.dark && party.torch === 0 && !livingMembers(table).some((person) => has(person, "lit"));
  const lights = needsTorch && useSupply(play, [party, ...peopleOn(table)], "torch");
  await pass(play, "dungeonTurn", "exploring", lights);
  if (needsTorch)
    play.note(party, text(lights ? "Row.LightsTorch" : "Row.Darkness"), { tone: lights ? "gold" : "hurt" });
  if (party.torch) play.remark(text("Party.TorchLeft", { turns: party.torch }));
}

export function travelTurn(play: Play): Promise<void> {
  play.headline(text("Time.travelTurn"), "time:travel");
  return pass(play, "travelTurn", "exploring");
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
    for (const path of ["hp.value", "mana.value"]) table.clamp(person, path);
  }
  table.report(partyOn(table), text("Row.Recuperates"), { tone: "heal" });
}

export async function townTurn(play: Play): Promise<void> {
  const { table } = play;
  play.headline(text("Time.townTurn"), "type:town");
  play.final = true;
  await pass(play, "townTurn", "town");
  for (const { id } of livingMembers(table)) play.pay({ kind: "stopSustaining", who: id });
  play.pay({ kind: "recuperate" });
  for (const retainer of livingMembers(table).filter(({ type }) => type === "retainer"))
    await settleUpkeep(play, retainer);
  const { town } = partyOn(table);
  if (town) await restockTown(play, townAt(table, town), false);
}
