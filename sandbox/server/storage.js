import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sceneForV14 } from "../shared/scenes.js";
import { applyOperation, emptyWorld } from "../shared/world.js";

export const USERS = [
  { _id: "Gamemaster000000", name: "Gamemaster", role: 4 },
  { _id: "Player1000000000", name: "Player1", role: 1 },
  { _id: "Player2000000000", name: "Player2", role: 1 },
];

/** A line that a crash cut short has no end, and is left out. */
const operationsIn = (file) =>
  existsSync(file)
    ? readFileSync(file, "utf8")
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line))
    : [];

/**
 * A world kept in a folder. `seed` fills a new one. A write is added to a log, so that it costs no more in a large
 * world, and the log is folded into world.json as the world opens and closes.
 */
export function openWorld(folder, seed, generation) {
  const file = join(folder, "world.json");
  const isNew = !existsSync(file);
  const world = { ...emptyWorld(), ...(!isNew && JSON.parse(readFileSync(file, "utf8"))) };
  if (isNew) {
    for (const user of USERS) world.User[user._id] = { ...user };
    seed?.(world);
  }
  const log = join(folder, "writes.jsonl");
  const save = () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${file}.new`, JSON.stringify(world));
    renameSync(`${file}.new`, file);
    rmSync(log, { force: true });
  };
  for (const operation of operationsIn(log)) applyOperation(world, operation);
  // Only a scene that v14 has never had is without levels.
  for (const scene of generation >= 14 ? Object.values(world.Scene) : [])
    world.Scene[scene._id] = scene.levels ? sceneForV14(scene) : sceneForV14(scene, true);
  save();
  return { world, save, changed: (operation) => appendFileSync(log, `${JSON.stringify(operation)}\n`) };
}
