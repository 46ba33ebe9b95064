// What this user's tokens can see. It is worked out again only when a wall, a light or one of those tokens changes.
import { compute, computeViewport } from "visibility-polygon";
import { centreOf, isInside, pointAlong, stretchesOf } from "../core/geometry.js";
import { stops } from "../documents/scenery.js";

/** Walls are compared only with those in the same block of this many pixels. */
const BLOCK = 400;

/** The library can't look from a point on a wall, or in line with one, and a grid is full of those. */
const nudged = ([x, y]) => /** @type {[number, number]} */ ([x + 0.37, y + 0.21]);

function blocksOf([x1, y1, x2, y2]) {
  const span = (a, b) => {
    const [first, last] = [Math.min(a, b), Math.max(a, b)].map((length) => Math.floor(length / BLOCK));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  return span(x1, x2).flatMap((column) => span(y1, y2).map((row) => `${column} ${row}`));
}

/** The library needs walls cut where they meet. Its own cutter compares every pair, which is too slow. */
function cut(walls) {
  const placed = walls.flatMap(({ c }) => blocksOf(c).map((block) => ({ block, c })));
  const blocks = Map.groupBy(placed, ({ block }) => block);
  const neighbours = (line) => blocksOf(line).flatMap((block) => blocks.get(block)?.map(({ c }) => c) ?? []);
  return walls.map(({ c }) => stretchesOf(c, neighbours(c)).map((ends) => ends.map((along) => pointAlong(c, along))));
}

let pieces = { key: "", ofWalls: [] };
let barriers = { walls: null, sight: [], light: [], glows: new Map() };

/** A door that opens changes what blocks, but not where walls are cut. */
function barriersOf({ _source: { walls } }) {
  if (walls === barriers.walls) return barriers;
  const key = walls.map(({ c }) => c).join();
  if (key !== pieces.key) pieces = { key, ofWalls: cut(walls) };
  const stopping = (what) => pieces.ofWalls.filter((_, index) => stops(walls[index], what)).flat();
  return (barriers = { walls, sight: stopping("sight"), light: stopping("light"), glows: new Map() });
}

/** The selected tokens that can see. With none, a player looks through all of their own, and a GM sees everything. */
function eyesOn({ placeables, controlled }) {
  const sighted = (tokens) =>
    tokens
      .map(({ document }) => document)
      .filter((token) => token.sight.enabled && token.isOwner && (game.user.isGM || !token.hidden));
  const selected = sighted(controlled);
  return selected.length || game.user.isGM ? selected : sighted(placeables);
}

/** With their radii in pixels. A token sees as far as its `sight.range` without any light. */
function lampsOn(scene, eyes) {
  const { size, distance } = scene.grid;
  const lamp = (at, { bright = 0, dim = 0 }, barrier = "light") => {
    const [inner, radius] = [bright, Math.max(bright, dim)].map((units) => (units * size) / distance);
    return { at, inner, radius, barrier };
  };
  const shown = ({ hidden }) => !hidden;
  const bearers = canvas.tokens?.placeables.map(({ document }) => document) ?? [];
  return [
    ...scene.lights.filter(shown).map(({ x, y, config }) => lamp([x, y], config)),
    ...bearers.filter(shown).map((token) => lamp(centreOf(token), token.light)),
    ...eyes.map((token) => lamp(centreOf(token), { dim: token.sight.range ?? 0 }, "sight")),
  ].filter(({ radius }) => radius > 0);
}

function glowOf(lamp, walls) {
  const [key, { radius }, [x, y]] = [JSON.stringify(lamp), lamp, nudged(lamp.at)];
  if (!walls.glows.has(key))
    walls.glows.set(
      key,
      computeViewport([x, y], walls[lamp.barrier], [x - radius, y - radius], [x + radius, y + radius]),
    );
  return { ...lamp, polygon: walls.glows.get(key) };
}

/** Whether a lamp's square reaches the box around a view. */
const isNear = ({ at, radius }, view) =>
  [0, 1].every(
    (axis) =>
      view.some((corner) => corner[axis] > at[axis] - radius) &&
      view.some((corner) => corner[axis] < at[axis] + radius),
  );

class Sight {
  constructor(scene, walls, { origins, lamps, isDaylit }) {
    const { width, height } = scene.dimensions;
    // The library stops looking at the outermost wall, so two specks stretch that to the scene's corners.
    const corners = [
      [-9, -9],
      [width + 9, height + 9],
    ].map(([x, y]) => [
      [x, y],
      [x + 1, y],
    ]);
    this.views = origins.map((origin) => compute(nudged(origin), [...walls.sight, ...corners]));
    this.isDaylit = isDaylit;
    this.glows = lamps
      .filter((lamp) => this.views.some((view) => isNear(lamp, view)))
      .map((lamp) => glowOf(lamp, walls));
  }

  #sees(point) {
    const lights = ({ at, radius, polygon }) =>
      Math.hypot(point[0] - at[0], point[1] - at[1]) <= radius && isInside(point, polygon);
    return (this.isDaylit || this.glows.some(lights)) && this.views.some((view) => isInside(point, view));
  }

  /** Whether any of the corners of a square around the point is in sight. */
  reaches([x, y], margin) {
    return [-margin, margin].some((dx) => [-margin, margin].some((dy) => this.#sees([x + dx, y + dy])));
  }
}

/** @type {{ key?: string, walls?: object, sight?: Sight }} */
let latest = {};

/** Undefined where this user sees everything. */
export function currentSight() {
  const { scene, tokens } = canvas;
  if (!tokens || !scene?.tokenVision || !scene.walls.size) return undefined;
  const eyes = eyesOn(tokens);
  if (game.user.isGM && !eyes.length) return undefined;
  const walls = barriersOf(scene);
  const isDaylit = Boolean(scene.environment.globalLight?.enabled);
  const given = {
    origins: eyes.map((token) => centreOf(token)),
    lamps: isDaylit ? [] : lampsOn(scene, eyes),
    isDaylit,
  };
  const key = JSON.stringify(given);
  if (key !== latest.key || walls !== latest.walls) latest = { key, walls, sight: new Sight(scene, walls, given) };
  return latest.sight;
}
