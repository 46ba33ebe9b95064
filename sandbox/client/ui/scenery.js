// The board's tiles, doors and pins.
import { pointAlong } from "../core/geometry.js";
import { element } from "../core/strict.js";
import { DOOR_STATES, DOOR_TYPES } from "../documents/scenery.js";
import { isV14 } from "../documents/schema.js";
import { px } from "./canvas.js";
import { button, iconButton } from "./widgets.js";

const { CLOSED, OPEN, LOCKED } = DOOR_STATES;
const DOOR_LOOKS = {
  [CLOSED]: ["door-closed", "Closed door"],
  [OPEN]: ["door-open", "Open door"],
  [LOCKED]: ["lock", "Locked door"],
};

function tileElement(tile) {
  const { x, y, width, height, texture, rotation, alpha, hidden } = tile;
  const [across, down] = isV14() ? [texture.anchorX, texture.anchorY] : [0, 0];
  return element(texture.src ? "img" : "div", {
    className: "tile",
    src: texture.src,
    alt: "",
    draggable: false,
    dataset: { tileId: tile.id },
    style: {
      left: px(x - across * width),
      top: px(y - down * height),
      width: px(width),
      height: px(height),
      rotate: `${rotation}deg`,
      transformOrigin: isV14() ? `${across * 100}% ${down * 100}%` : "center",
      opacity: alpha * (hidden ? 0.4 : 1),
    },
    ondblclick: () => tile.sheet.render(true),
  });
}

const tileLayers = new WeakMap();

/** Kept from one redraw to the next, until a tile changes. */
export function tileLayer({ tiles, _source }) {
  if (!tileLayers.has(_source.tiles)) {
    const shown = tiles.filter(({ hidden }) => game.user.isGM || !hidden);
    shown.sort((a, b) => a.elevation - b.elevation || a.sort - b.sort);
    tileLayers.set(_source.tiles, element("div", {}, shown.map(tileElement)));
  }
  return tileLayers.get(_source.tiles);
}

/** To a player, a locked door looks closed. */
function doorControl(wall) {
  const { isGM } = game.user;
  const [x, y] = pointAlong(wall.c, 0.5);
  const [icon, words] = DOOR_LOOKS[wall.ds === LOCKED && !isGM ? CLOSED : wall.ds];
  const swing = () =>
    wall.ds === LOCKED
      ? ui.notifications.info("The door is locked.", { console: false })
      : wall.update({ ds: wall.ds === OPEN ? CLOSED : OPEN });
  const lock = (event) => {
    event.preventDefault();
    if (isGM && wall.ds !== OPEN) wall.update({ ds: wall.ds === LOCKED ? CLOSED : LOCKED });
  };
  return iconButton(icon, words, swing, {
    className: wall.door === DOOR_TYPES.SECRET ? "door secret" : "door",
    dataset: { wallId: wall.id },
    style: { left: px(x), top: px(y) },
    oncontextmenu: lock,
  });
}

export const doorControls = ({ walls }, sight) =>
  walls
    .filter(({ door }) => door === DOOR_TYPES.DOOR || (door && game.user.isGM))
    .filter(({ c }) => sight?.reaches(pointAlong(c, 0.5), 3) ?? true)
    .map(doorControl);

function pin(note) {
  const { entry, page, x, y, iconSize, texture } = note;
  const words = note.text || (page ?? entry)?.name || "Pin";
  const open = () =>
    (page ?? entry)?.testUserPermission(game.user, "OBSERVER") && entry.sheet.render({ force: true, pageId: page?.id });
  return button(element("img", { src: texture.src ?? "icons/svg/book.svg", alt: "" }), open, {
    className: "pin",
    title: words,
    ariaLabel: words,
    dataset: { noteId: note.id },
    style: { left: px(x), top: px(y), width: px(iconSize), height: px(iconSize) },
  });
}

export const pins = ({ notes }, sight) =>
  notes
    .filter((note) => note.visible && (note.global || (sight?.reaches([note.x, note.y], note.iconSize / 4) ?? true)))
    .map(pin);
