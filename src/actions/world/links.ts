// Following a link to something that may be in a compendium, in the world, or gone.
import type { Site } from "../../rules/creatures/types";

/** The world's copy of a compendium's actor, if it has one. That is where a chest is opened and a place is visited. */
export function worldCopyOf(uuid: string): string {
  if (!/^Compendium\..*\.Actor\.\w+$/.test(uuid)) return uuid;
  const isCopy = ({ type, _stats }: Actor.Implementation): boolean =>
    type !== "monster" && _stats.compendiumSource === uuid && !_stats.duplicateSource;
  return (game.actors.get(uuid.slice(-16)) ?? game.actors.find(isCopy))?.uuid ?? uuid;
}

export const roadsAtHome = (roads: Site["roads"]): Site["roads"] =>
  roads.map((road) => ({ ...road, to: { ...road.to, uuid: worldCopyOf(road.to.uuid) } }));
