// The GM's plan of a scene: its walls and regions, drawn over the board while a toggle is on.
import { element } from "../core/strict.js";
import { cornersOf, REGION_VISIBILITY } from "../documents/regions.js";
import { DOOR_STATES } from "../documents/scenery.js";
import { px, ZOOM } from "./canvas.js";
import { button, iconButton } from "./widgets.js";

/** By a wall's `door`. */
const WALL_COLOURS = ["#ffffbb", "#7777ff", "#d040ff"];

export let showsPlan = false;

export function planToggle() {
  const flip = ({ currentTarget }) => {
    currentTarget.ariaPressed = showsPlan = !showsPlan;
    ui.refresh("Token");
  };
  return iconButton("draw-polygon", "Walls and regions", flip, { ariaPressed: false });
}

function svg(tag, attributes, children = []) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const overlay = ({ dimensions: { width, height } }, paths) =>
  svg("svg", { class: "plan", viewBox: `0 0 ${width} ${height}` }, paths);

const opening = (shown, document) => Object.assign(shown, { ondblclick: () => document.sheet.render(true) });

function regionPath(region) {
  const d = region.shapes.map((shape) => `M${cornersOf(shape).join(" ")}Z`).join("");
  const fillRule = region.shapes.some(({ hole }) => hole) ? "evenodd" : "nonzero";
  const look = { d, fill: region.color, stroke: region.color, "fill-rule": fillRule };
  return opening(svg("path", { class: "region", "data-region-id": region.id, ...look }), region);
}

/** They lie under the tiles, so that either can be opened. */
export function regionLayer(scene) {
  const { ALWAYS, GAMEMASTER } = REGION_VISIBILITY;
  const isShown = ({ visibility, hidden }) =>
    game.user.isGM ? showsPlan || [ALWAYS, GAMEMASTER].includes(visibility) : visibility === ALWAYS && !hidden;
  const shown = scene.regions.filter(isShown);
  return shown.length > 0 && overlay(scene, shown.map(regionPath));
}

/** A region that a tile covers can still be opened by its name. */
function regionName(region) {
  const [left, top] = (region.shapes.flatMap(cornersOf)[0] ?? [0, 0]).map(px);
  return opening(button(region.name, null, { className: "region-name", style: { left, top } }), region);
}

function wallPath(wall) {
  const look = { stroke: WALL_COLOURS[wall.door], opacity: wall.door && wall.ds === DOOR_STATES.OPEN ? 0.4 : 1 };
  return opening(svg("path", { class: "wall", d: `M${wall.c}`, ...look }), wall);
}

const wallLayers = new WeakMap();

export function planLayers(scene) {
  if (!showsPlan) return [];
  const { walls } = scene._source;
  if (!wallLayers.has(walls)) wallLayers.set(walls, overlay(scene, scene.walls.map(wallPath)));
  return [wallLayers.get(walls), ...scene.regions.map(regionName)];
}

/** A drag across the plan makes a region of the squares that it spans. */
export function drawRegion(down) {
  const { scene } = canvas;
  if (!showsPlan || down.button || down.target.closest("button")) return;
  const { size } = scene.grid;
  const { left, top } = down.currentTarget.getBoundingClientRect();
  const span = (from, to) => {
    const [first, last] = [Math.min(from, to), Math.max(from, to)].map((length) => Math.floor(length / ZOOM / size));
    return [first * size, (last - first + 1) * size];
  };
  const shapeTo = ({ clientX, clientY }) => {
    const [[x, width], [y, height]] = [
      span(down.clientX - left, clientX - left),
      span(down.clientY - top, clientY - top),
    ];
    return Math.hypot(clientX - down.clientX, clientY - down.clientY) > 8 && { type: "rectangle", x, y, width, height };
  };
  const outline = element("div", { className: "drawn-region" });
  const follow = (move) => {
    const shape = shapeTo(move);
    if (!shape) return outline.remove();
    Object.assign(outline.style, {
      left: px(shape.x),
      top: px(shape.y),
      width: px(shape.width),
      height: px(shape.height),
    });
    document.querySelector("#board")?.append(outline);
  };
  const finish = (up) => {
    removeEventListener("pointermove", follow);
    outline.remove();
    const shape = shapeTo(up);
    if (shape) scene.createEmbeddedDocuments("Region", [{ name: "Region", shapes: [shape] }], { renderSheet: true });
  };
  addEventListener("pointermove", follow);
  addEventListener("pointerup", finish, { once: true });
}
