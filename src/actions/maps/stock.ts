// Stock it: what to make and to write for a plan's empty rooms. Nothing is written here.
import { FURNITURE } from "../../../art/maps/index.js";
import { t } from "../../foundry/i18n";
import type { Character } from "../../rules/creatures/types";
import { stockFor, type Stock } from "../../rules/map-making/stocking";
import { squareKey, type MapPlan, type Square } from "../../rules/maps/plan";
import { catalogue } from "../library/catalogue";
import { linkTo } from "../library/imports";
import { heroesToMatch, matchmakerFor } from "./opposition";
import { lairHtml, trapHtml } from "./room-pages";

const KEY_KINDS = ["brass", "iron", "silver", "bone", "copper", "glass"];
const TRAP_DICE = [8, 6, 4];

export interface Stocking {
  plan: MapPlan;
  encounters: (Record<string, unknown> & { _id: string })[];
  /** What to add to each room's page, and to each chest's data by its square. */
  steps: Map<number, string>;
  hoards: Map<string, object>;
}

export interface Vacancies {
  emptyRooms: number[];
  emptyChests: Square[];
}

export const nothingStocked = (plan: MapPlan): Stocking => ({
  plan,
  encounters: [],
  steps: new Map(),
  hoards: new Map(),
});

export function keyNameFor(map: string, count = 1): string {
  const name = t(`Map.Key.${KEY_KINDS[(count - 1) % KEY_KINDS.length] ?? ""}`, { map });
  return count > KEY_KINDS.length ? t("Explore.Numbered", { name, number: Math.ceil(count / KEY_KINDS.length) }) : name;
}

/** One trap never fells a rested hero. */
const trapDieFor = (heroes: Character[]): number =>
  TRAP_DICE.find((faces) => heroes.every(({ hp }) => hp.max > faces)) ?? 2;

async function hoardsFor({ hoards }: Stock, heroes: Character[]): Promise<Stocking["hoards"]> {
  const level = Math.max(1, ...heroes.map((hero) => hero.level));
  const tables = await catalogue("RollTable");
  const filled = hoards.map(({ chest, worth, isLocked, isTrapped }): [string, object] => {
    const identifier = worth === "small" ? "small-hoard" : level < 3 ? "middling-hoard" : "great-hoard";
    const table = tables.find((listed) => listed.identifier === identifier);
    const system = {
      coins: `${level * (worth === "small" ? 2 : 8)}d6`,
      rolls: table ? [{ table: linkTo(table), times: worth === "small" ? 1 : 2 }] : [],
      locked: isLocked,
      ...(isTrapped && { trap: { damage: `1d${trapDieFor(heroes)}` } }),
    };
    return [squareKey(chest), system];
  });
  return new Map(filled);
}

/** `onProgress` is told what share of the fights has been matched. */
export async function stockingOf(
  name: string,
  bare: MapPlan,
  vacancies: Vacancies,
  seed: number,
  onProgress: (share: number) => void,
): Promise<Stocking> {
  const heroes = await heroesToMatch();
  const stock = stockFor(bare, {
    ...vacancies,
    seed,
    furnishings: FURNITURE,
    keyName: (count) => keyNameFor(name, count),
  });
  const matchmaker = await matchmakerFor(heroes, seed);
  const stocking = { ...nothingStocked(stock.plan), hoards: await hoardsFor(stock, heroes) };
  for (const room of stock.traps) stocking.steps.set(room, trapHtml(room, trapDieFor(heroes)));
  for (const [done, { room, isBoss }] of stock.lairs.entries()) {
    onProgress(done / stock.lairs.length);
    const band = await (isBoss ? matchmaker.boss() : matchmaker.ordinary());
    const [leader] = band;
    if (!leader) continue;
    const _id = foundry.utils.randomID();
    const foes = band.map(({ monster, count }) => ({ actor: linkTo(monster), count: String(count) }));
    const { name: monster, img } = leader.monster;
    stocking.encounters.push({
      _id,
      type: "encounter",
      name: t("Map.LairName", { monster }),
      img,
      system: { foes, music: isBoss ? "boss" : "" },
    });
    stocking.steps.set(room, lairHtml(`Actor.${_id}`, room, isBoss));
  }
  return stocking;
}
