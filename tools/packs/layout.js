// A map's text as cells, and who stands on them.
import { idOf } from "./sources.js";

/** @import { Entry } from "./sources.js" */
/** @typedef {{ x: number, y: number, mark: string }} Cell */

/** @param {Entry} entry */
export const linesOf = ({ map = "" }) => map.trimEnd().split("\n");

/** @param {Entry} entry @returns {Cell[]} */
export const cellsOf = (entry) => linesOf(entry).flatMap((line, y) => [...line].map((mark, x) => ({ x, y, mark })));

/** Saved worlds know a token by its place in this list, so monsters come before people. @param {string} slug @param {Entry} entry */
export const figuresOn = (slug, entry) =>
  [entry.monsters ?? {}, entry.people ?? {}]
    .flatMap((cast) => cellsOf(entry).flatMap((cell) => (cell.mark in cast ? { ...cell, who: cast[cell.mark] } : [])))
    .map((figure, index) => ({ ...figure, id: idOf(`${slug}/token/${index}`) }));
