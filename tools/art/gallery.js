import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { IDLE_BEATS, PERSON, POSES } from "../../art/kit/kinds.js";
import { paint } from "../../art/kit/paint.js";
import { inProject } from "../paths.js";
import { fileIdOf } from "./file-id.js";

/** @import { Animation, Backdrop, Creature, Look } from "../../art/kit/kinds.js" */
/** @import { Picture } from "../../art/kit/picture.js" */
/** @import { Portrait } from "../../art/portraits/parts/bust.js" */
/** @typedef {{ id: string, frames: () => Picture[], notes?: object }} Drawing */

/**
 * The default export of each file in a folder of `art/`, under the file's name. Its subfolders hold shared parts.
 * @template T
 * @param {string} folder
 * @param {(name: string) => boolean} wanted
 * @returns {Promise<[string, T][]>}
 */
export function sourcesIn(folder, wanted = () => true) {
  const files = readdirSync(inProject("art", folder)).filter((file) => file.endsWith(".js"));
  return Promise.all(
    files
      .map((file) => basename(file, ".js"))
      .filter(wanted)
      .sort()
      .map(async (name) => [name, (await import(pathToFileURL(inProject("art", folder, `${name}.js`)).href)).default]),
  );
}

/** @param {string} id @param {Creature} creature @returns {Drawing[]} */
const idling = (id, { width, height, draw }) => [
  {
    id,
    frames: () => Array.from({ length: IDLE_BEATS }, (_, beat) => paint(width, height, draw(beat))),
    notes: { identifier: id },
  },
];

/** @param {string} group @param {number} index */
const lookIdOf = (group, index) => `${group}-${index + 1}`;

/** How each folder's exports become drawings. */
const FOLDERS = {
  monsters: idling,
  entities: idling,
  /** @param {string} group @param {Look[]} looks @returns {Drawing[]} */
  people: (group, looks) =>
    looks.map((draw, index) => ({
      id: lookIdOf(group, index),
      frames: () => POSES.map((pose) => paint(PERSON.width, PERSON.height, draw(pose))),
      notes: { group },
    })),
  /** A list follows a file of looks, and a single portrait is a monster's. @param {string} name @param {Portrait[] | Portrait} source @returns {Drawing[]} */
  portraits: (name, source) =>
    Array.isArray(source)
      ? source.map((frames, index) => ({ id: lookIdOf(name, index), frames }))
      : [{ id: fileIdOf("monsters", name), frames: source }],
  /** @param {string} id @param {Backdrop} backdrop @returns {Drawing[]} */
  backdrops: (id, { draw, ...notes }) => [{ id, frames: () => [draw()], notes }],
  /** @param {string} id @param {Animation} frames @returns {Drawing[]} */
  effects: (id, frames) => [{ id, frames }],
};

/** @typedef {keyof typeof FOLDERS} Folder */

/** @param {Folder} folder @param {(name: string) => boolean} [wanted] */
export async function drawingsIn(folder, wanted) {
  /** @type {[string, never][]} */
  const sources = await sourcesIn(folder, wanted);
  return sources.flatMap(([name, source]) => FOLDERS[folder](name, source));
}
