// A planned scene as the rules see it.
import { flagOf } from "../../foundry/documents";
import { runsItself } from "../../foundry/referee";
import { SYSTEM_ID } from "../../foundry/system";
import type { Dungeon, RoomPage } from "../../rules/delving/state";
import { chestTileId, roomRegionId } from "../../rules/maps/part-ids";
import { planOn } from "../records/living-scenes";

export interface PageBehaviour {
  page?: string | null;
  opensOnly?: boolean;
}

export function roomPageOf({ page, opensOnly = false }: PageBehaviour): RoomPage {
  const gmPrefers = game.settings.get(SYSTEM_ID, "opensRooms") && !runsItself();
  return { page: page ?? "", opensOnly: opensOnly || gmPrefers };
}

export const pageBehaviourOf = (scene: Scene.Implementation, room: number) =>
  scene.regions.get(roomRegionId(room))?.behaviors.find(({ type }) => type === "playPage");

export function dungeonOn(scene: Scene.Implementation | undefined): Dungeon | undefined {
  const plan = planOn(scene);
  if (!scene || !plan) return undefined;
  return {
    plan,
    pageOf(room) {
      const behaviour = pageBehaviourOf(scene, room);
      return behaviour?.active ? roomPageOf(behaviour.system) : undefined;
    },
    chestAt(square) {
      const tile = scene.tiles.get(chestTileId(square));
      return tile && (flagOf(tile, "chest") as string | undefined);
    },
  };
}
