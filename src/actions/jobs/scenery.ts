// Tiles show the state of what they stand for. They are worked out afresh, so an Undo puts them back too.
import { actorAt, flagOf } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { DOOR_STATES } from "../../rules/engine/board";
import type { Difference } from "../../rules/engine/differences";
import { LETS_PASS, STOPS, type Follows } from "../../rules/maps/scene-parts";
import { ifReadable } from "../../rules/refusal";
import { valueAt } from "../../rules/schema/values";
import { conditionHolds } from "../../rules/story/holding";
import { swapOn, workOn } from "../commit/event-plan";
import type { Job } from "../commit/host";
import { livingScenes } from "../records/living-scenes";
import { partyActor } from "../records/party";
import { storySetting } from "../story/storybook";
import { DOOR_KINDS } from "../world/board";

/** Undefined for a condition that is blank or can't be read, which changes nothing. */
type Holds = (condition: unknown) => boolean | undefined;

const STATE_IN_PATH = /-(closed|open|locked|off|on)(?=\.png$)/;

function stateShownBy(
  tile: TileDocument.Implementation,
  { wall, chest, lever }: Follows,
  holds: Holds,
): string | undefined {
  if (chest) return valueAt(actorAt(chest)?.system, "paid") ? "open" : "closed";
  if (lever) return holds(lever) ? "on" : "off";
  const door = tile.parent?.walls.get(wall ?? "");
  const state = door && DOOR_STATES[door.ds ?? 0];
  const showsLock = /\/door-\w+-\w+\.png$/.test(tile.texture.src ?? "");
  return state === "locked" && !showsLock ? "closed" : state;
}

function changesTo(tile: TileDocument.Implementation, holds: Holds): Difference[] {
  const follows = (valueAt(tile.flags, SYSTEM_ID) ?? {}) as Follows;
  const door = tile.parent?.walls.get(follows.wall ?? "");
  // A secret door gives nothing away until it is found, or stands open.
  const isSecret = door?.door === DOOR_KINDS.secret && DOOR_STATES[door.ds ?? 0] !== "open";
  const isShown = door ? !isSecret : holds(follows.when);
  const state = stateShownBy(tile, follows, holds);
  const src = state && tile.texture.src?.replace(STATE_IN_PATH, `-${state}`);
  return [
    ...(isShown === tile.hidden ? [swapOn(tile, "hidden", !isShown)] : []),
    ...(src && src !== tile.texture.src ? [swapOn(tile, "texture.src", src)] : []),
  ];
}

function changesToShore(wall: WallDocument.Implementation, holds: Holds): Difference[] {
  const bars = holds(flagOf(wall, "when"));
  const move = bars ? STOPS : LETS_PASS;
  return bars === undefined || wall.move === move ? [] : [swapOn(wall, "move", move)];
}

export const followStory: Job = () => {
  if (!partyActor()) return undefined;
  const verdicts = new Map<string, boolean | undefined>();
  const holds: Holds = (condition) => {
    if (typeof condition !== "string" || !condition.trim()) return undefined;
    if (!verdicts.has(condition))
      verdicts.set(
        condition,
        ifReadable(() => conditionHolds(storySetting(), condition)),
      );
    return verdicts.get(condition);
  };
  return workOn(
    livingScenes().flatMap(({ tiles, walls }) => [
      ...tiles.contents.flatMap((tile) => changesTo(tile, holds)),
      ...walls.contents.flatMap((wall) => changesToShore(wall, holds)),
    ]),
  );
};
