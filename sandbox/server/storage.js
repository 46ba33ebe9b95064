import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyWorld } from "../shared/world.js";

const SAVE_DELAY_MS = 300;

export const USERS = [
  { _id: "Gamemaster000000", name: "Gamemaster", role: 4 },
  { _id: "Player1000000000", name: "Player1", role: 1 },
  { _id: "Player2000000000", name: "Player2", role: 1 },
];

/** A world kept in a folder. `seed` fills a new one. */
export function openWorld(folder, seed) {
  const file = join(folder, "world.json");
  const isNew = !existsSync(file);
  const world = { ...emptyWorld(), ...(!isNew && JSON.parse(readFileSync(file, "utf8"))) };
  if (isNew) {
    for (const user of USERS) world.User[user._id] = { ...user };
    seed?.(world);
  }
  let timer;
  const save = () => {
    clearTimeout(timer);
    timer = undefined;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${file}.new`, JSON.stringify(world));
    renameSync(`${file}.new`, file);
  };
  return { world, save, changed: () => (timer ??= setTimeout(save, SAVE_DELAY_MS)) };
}
