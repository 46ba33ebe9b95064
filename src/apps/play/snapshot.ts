import { snapshotAt } from "../../actions/world/snapshots";
import type { Creature } from "../../rules/creatures/types";

/** A compendium's actor is not in the world, so it is read directly. */
export const creatureOf = (actor: Actor.Implementation): Creature =>
  (snapshotAt(actor.uuid) ?? actor.system.snapshot()) as Creature;
