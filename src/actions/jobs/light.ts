// Torches and glowing things light the map.
import { flagOf } from "../../foundry/documents";
import { mapValues } from "../../rules/schema/fields";
import { valueAt } from "../../rules/schema/values";
import type { Job } from "../commit/host";
import { OUT } from "../records/claims";
import { partyActor } from "../records/party";
import { memberUuids } from "../world/snapshots";
import { recordFlag, swapOn, workOn } from "../commit/event-plan";

/** In squares. */
const GLOW = { bright: 4, dim: 8 };

/** Whoever lit the party's torch, or else the first on the scene who is on their feet. */
function torchbearerOn(scene: Scene.Implementation, members: string[]): TokenDocument.Implementation | undefined {
  const able = scene.tokens.filter(
    ({ actorLink, actor }) =>
      actorLink && members.includes(actor?.uuid ?? "") && !OUT.some((out) => actor?.statuses.has(out)),
  );
  return able.find(({ actor }) => actor?.uuid === valueAt(partyActor()?.system, "torchbearer")) ?? able[0];
}

/** A token's own light is kept in a flag, and comes back when ours goes out. */
export const lightTokens: Job = () => {
  const members = valueAt(partyActor()?.system, "torch") ? memberUuids() : [];
  return workOn(
    game.scenes.contents.flatMap((scene) => {
      const bearer = members.length ? torchbearerOn(scene, members) : undefined;
      const isInPlay = scene === game.scenes.active || scene === game.scenes.viewed;
      return scene.tokens.contents.flatMap((token) => {
        const former = flagOf(token, "unlit") as typeof GLOW | undefined;
        // Asking for an unlinked token's actor makes Foundry build it, and a world may hold thousands.
        if (!token.actorLink && !former && !isInPlay) return [];
        if ((token === bearer || token.actor?.statuses.has("lit") === true) === Boolean(former)) return [];
        const own = mapValues(GLOW, (_, key) => Number(valueAt(token._source, `light.${key}`) ?? 0));
        const light =
          former ?? mapValues(GLOW, (squares, key) => Math.max(own[key] ?? 0, squares * scene.grid.distance));
        return [
          recordFlag(token, "unlit", former ? null : own),
          ...Object.entries(light).map(([key, radius]) => swapOn(token, `light.${key}`, radius)),
        ];
      });
    }),
  );
};
