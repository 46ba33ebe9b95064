import { centreOf } from "../core/geometry.js";
import { element, strict } from "../core/strict.js";
import { currentSight } from "./vision.js";

/** The board is drawn at this fraction of the scene's size. */
export const ZOOM = 0.7;

export const px = (length) => `${length * ZOOM}px`;

const objects = new WeakMap();
const controlled = new Set();

/** A token as it stands on the viewed scene. */
class Token {
  constructor(document) {
    this.document = document;
    this.id = document.id;
  }

  get actor() {
    return this.document.actor;
  }

  get visible() {
    return this._isSeenIn(currentSight());
  }

  /** A player never loses sight of their own tokens, nor a GM of the selected ones. */
  _isSeenIn(sight) {
    const { document } = this;
    if (document.hidden && !game.user.isGM) return false;
    if (!sight || (game.user.isGM ? controlled.has(this) : document.isOwner)) return true;
    return sight.reaches(centreOf(document), (document.width * document.parent.grid.size) / 4);
  }

  get center() {
    const [x, y] = centreOf(this.document);
    return { x, y };
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) controlled.clear();
    controlled.add(this);
    ui.refresh("Token");
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    if (releaseOthers) game.user.targets.clear();
    game.user.targets[targeted ? "add" : "delete"](this);
    ui.refresh("Token");
  }
}

const objectOf = (document) => objects.get(document) ?? objects.set(document, new Token(document)).get(document);

const tokens = {
  get placeables() {
    return canvas.scene?.tokens.filter(({ level }) => level === canvas.level?.id).map(objectOf) ?? [];
  },
  get controlled() {
    return tokens.placeables.filter((token) => controlled.has(token));
  },
  get: (id) => tokens.placeables.find((token) => token.id === id),
  releaseAll: () => controlled.clear(),
};

function createScrollingText({ x, y }, text, { fill }) {
  const floating = element("span", { className: "floating", style: { left: px(x), top: px(y), color: fill } }, text);
  document.querySelector("#board")?.append(floating);
  floating.animate({ translate: "0 -40px", opacity: 0 }, 1500).onfinish = () => floating.remove();
}

/** Puts a point of the scene in the middle of the view. */
export function centreOn({ x, y }) {
  const frame = document.querySelector("#board");
  frame?.scrollTo((x ?? 0) * ZOOM - frame.clientWidth / 2, (y ?? 0) * ZOOM - frame.clientHeight / 2);
}

export const makeCanvas = (enabled) =>
  strict("canvas", {
    tokens: enabled ? strict("canvas.tokens", tokens) : undefined,
    interface: enabled ? { createScrollingText } : undefined,
    animatePan: async (point) => centreOn(point),
    get scene() {
      return (enabled && game.scenes.viewed) || null;
    },
    /** Only v14 has levels. */
    get level() {
      const scene = game.scenes.viewed;
      return enabled
        ? (scene?.levels?.get(game.scenes.viewedLevelId) ?? scene?.levels?.get(scene.initialLevel))
        : undefined;
    },
    get ready() {
      return this.scene !== null;
    },
  });
