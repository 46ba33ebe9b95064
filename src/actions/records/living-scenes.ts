import { flagOf } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import type { MapPlan } from "../../rules/maps/plan";
import { valueAt } from "../../rules/schema/values";
import { partyActor, partySnapshot } from "./party";

export const planOn = (scene: Scene.Implementation | undefined): MapPlan | undefined =>
  scene && (flagOf(scene, "plan") as MapPlan | undefined);

/** The planned map that the party is on, while everyone sees it. */
export function sceneDelved(): Scene.Implementation | undefined {
  const { active } = game.scenes;
  return planOn(active) && active?.uuid === valueAt(partyActor()?.system, "delving") ? active : undefined;
}

/** A dungeon's scene stays active after the party has gone on to a town. */
export function isLeftBehind(scene: Scene.Implementation): boolean {
  const party = planOn(scene) && partySnapshot();
  if (!party) return false;
  const { delves, delving } = party;
  return delving !== scene.uuid && delves.some((delve) => delve.scene === scene.uuid);
}

/** The scenes in play that have tiles which follow something. */
export const livingScenes = (): Scene.Implementation[] =>
  [...new Set([game.scenes.active, game.scenes.viewed])].flatMap((scene) =>
    scene?.tiles.some(({ flags }) => SYSTEM_ID in flags) ? [scene] : [],
  );
