// Following a link to something that may be in a compendium, in the world, or gone.
import { documentAt } from "../../foundry/documents";
import { freeSpot, spotsOf, type MapSpot } from "../../rules/campaign/spots";
import type { Encounter, Site } from "../../rules/creatures/types";

/** The world's copy of a compendium's actor, if it has one. That is where a chest is opened and a place is visited. */
export function worldCopyOf(uuid: string): string {
  if (!/^Compendium\..*\.Actor\.\w+$/.test(uuid)) return uuid;
  const isCopy = ({ type, _stats }: Actor.Implementation): boolean =>
    type !== "monster" && _stats.compendiumSource === uuid && !_stats.duplicateSource;
  return (game.actors.get(uuid.slice(-16)) ?? game.actors.find(isCopy))?.uuid ?? uuid;
}

export const roadsAtHome = (roads: Site["roads"]): Site["roads"] =>
  roads.map((road) => ({ ...road, to: { ...road.to, uuid: worldCopyOf(road.to.uuid) } }));

/** What a link leads to now, or undefined if that has been deleted. */
export function behind({
  uuid,
  name = "",
}: {
  uuid: string;
  name?: string;
}): { name: string; img?: string } | undefined {
  // Foundry can't look inside a compendium's journal without loading it.
  if (/^Compendium\..*\.JournalEntryPage\./.test(uuid)) return { name };
  const home = worldCopyOf(uuid);
  const found: unknown = home.startsWith("Compendium.") ? fromUuidSync(home, { strict: false }) : documentAt(home);
  return (found ?? undefined) as { name: string; img?: string } | undefined;
}

export const foesAtHome = (foes: Encounter["foes"]): Encounter["foes"] =>
  foes.map((foe) => ({ ...foe, actor: { ...foe.actor, uuid: worldCopyOf(foe.actor.uuid) } }));

/** Where each of the world's towns and places stands on the region map. */
export const regionSpots = (): Map<string, MapSpot> =>
  spotsOf(
    game.actors.contents.flatMap((actor) =>
      (actor.isOfType("town") && !actor.system.roams) || actor.isOfType("place")
        ? { id: actor.uuid, x: actor.system.x, y: actor.system.y }
        : [],
    ),
  );

/** Long enough for a new place to reach the server and come back. */
const RESERVED_MS = 5000;
const reserved = new Set<MapSpot>();

/** A free spot, which places that are made together don't share. */
export function reserveSpot(): MapSpot {
  const spot = freeSpot([...regionSpots().values(), ...reserved]);
  reserved.add(spot);
  setTimeout(() => reserved.delete(spot), RESERVED_MS);
  return spot;
}
