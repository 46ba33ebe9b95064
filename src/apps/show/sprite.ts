// What stands for a creature in battle.
import { artPath, creatureSprite, hueIn, looksOf, spriteIdIn, withHue, type Art } from "../../actions/library/art";
import { appearanceOf } from "../../actions/world/snapshots";
import { itemAt } from "../../foundry/documents";
import { iconPath } from "../../foundry/system";
import { valueAt } from "../../rules/schema/values";
import type { Size } from "../../rules/vocabulary";
import { isIcon, isMissing, naturalSize } from "./images";

/** The frames of a person's sheet, in order. */
export const POSES = [
  "ready",
  "breathe",
  "windUp",
  "attack",
  "cast",
  "hurt",
  "weak",
  "down",
  "victory",
  "stride",
  "pass",
] as const;
export type Pose = (typeof POSES)[number];

/** Sizes are in the stage's pixels. */
export interface SpriteView {
  /** Ours are strips of frames. Anything else is small and kept crisp, a cut-out, or a portrait in a frame. */
  kind: "person" | "creature" | "crisp" | "cutout" | "framed";
  src: string;
  width: number;
  height: number;
  frames: number;
  body: { width: number; height: number };
}

const HEIGHTS: Record<Size, number> = {
  tiny: 26,
  small: 34,
  medium: 42,
  large: 66,
  huge: 88,
  gargantuan: 108,
  colossal: 116,
};
/** An image no larger than this is taken for pixel art. */
const MAX_CRISP = 128;
const WIDEST = 1.5;

/** A monster goes by its token's picture if that was changed on the scene, or on a prototype that has another name too. */
export function hasDisguise(actor: Actor.Implementation): boolean {
  const { img } = appearanceOf(actor);
  const { name, texture } = actor.prototypeToken;
  return img !== actor.img && (img !== texture.src || !(name || actor.name).includes(actor.name));
}

const nexusBehind = (actor: Actor.Implementation) =>
  actor.isOfType("summon") ? itemAt(actor.system.nexus) : undefined;

export function sizeOf(actor: Actor.Implementation): Size {
  const size = valueAt(nexusBehind(actor)?.system, "entity.size") ?? valueAt(actor.system, "size");
  return size && !hasDisguise(actor) ? (size as Size) : "medium";
}

/** Someone who has only ever had an icon gets the sprite that goes with their identifier or class. */
function standIn(art: Art, actor: Actor.Implementation): string | undefined {
  const identifier = String(valueAt((nexusBehind(actor) ?? actor).system, "identifier"));
  if (actor.type === "monster" || actor.type === "summon") return creatureSprite(art, identifier);
  const own = looksOf(art, actor.items.find(({ type }) => type === "class")?.system.identifier ?? "");
  const looks = own.length ? own : looksOf(art, "retainer");
  // A ready-made hero is the first look of their class.
  return looks[identifier ? 0 : (actor.id ?? "").charCodeAt(0) % looks.length];
}

function sheetOf(art: Art, id: string | undefined, hue: number): SpriteView | undefined {
  const sheet = id && (art.people[id] ?? art.monsters[id] ?? art.entities[id]);
  return sheet
    ? { ...sheet, kind: sheet.group ? "person" : "creature", src: withHue(artPath("sheets", id), hue) }
    : undefined;
}

function ownImage(src: string, size: Size, isPortrait: boolean): SpriteView {
  const natural = naturalSize(src);
  const wanted = HEIGHTS[size];
  const view = (kind: SpriteView["kind"], width: number, height: number): SpriteView => ({
    kind,
    src,
    width,
    height,
    frames: 1,
    body: { width, height },
  });
  if (natural && Math.max(natural.width, natural.height) <= MAX_CRISP) {
    const times = wanted / Math.max(natural.height, natural.width / WIDEST);
    const whole = times >= 1 ? Math.round(times) : 1 / Math.round(1 / times);
    return view("crisp", natural.width * whole, natural.height * whole);
  }
  if (isPortrait) return view("framed", Math.round(wanted * 0.8), Math.round(wanted * 0.9));
  const shape = natural ? natural.width / natural.height : 1;
  return view("cutout", Math.round(wanted * Math.min(shape, WIDEST)), Math.round(wanted * Math.min(1, WIDEST / shape)));
}

export function spriteOf(art: Art, actor: Actor.Implementation): SpriteView {
  const { img } = appearanceOf(actor);
  const disguised = hasDisguise(actor);
  const own = [valueAt(actor.system, "sprite"), valueAt(nexusBehind(actor)?.system, "entity.sprite")].find(Boolean);
  const isThere = (path: unknown): path is string =>
    typeof path === "string" && (spriteIdIn(path) !== undefined || !isMissing(path));
  const src = [!disguised && own, img].find(isThere) ?? iconPath("unseen");
  const id = spriteIdIn(src) ?? (isIcon(src) && src !== own && !disguised ? standIn(art, actor) : undefined);
  return sheetOf(art, id, hueIn(src)) ?? ownImage(src, sizeOf(actor), src !== own);
}

/** For someone of whom only a picture is known. */
export function spriteOfImage(art: Art, img: string): SpriteView {
  const src = img && (spriteIdIn(img) !== undefined || !isMissing(img)) ? img : iconPath("type:npc");
  return sheetOf(art, spriteIdIn(src), hueIn(src)) ?? ownImage(src, "medium", true);
}

export const isPlaceholder = (path: string | null): boolean => !path || isIcon(path) || spriteIdIn(path) !== undefined;
