import { isCommitting } from "../foundry/documents";

/** Foundry activates a new scene when none is active, which would take everyone to one that we only meant to store. */
export function keepNewScenesInactive(): void {
  Hooks.on("preCreateScene", (scene, _data, options) => {
    if (isCommitting(options)) scene.updateSource({ active: false }, {});
  });
  Hooks.on("createScene", (scene, options, userId) => {
    if (scene.active && isCommitting(options) && userId === game.userId) void scene.update({ active: false });
  });
}
