// The drawings that the build has made, as `assets/art.json` lists them.
import { SYSTEM_ID, systemPath } from "../../foundry/system";
import { hasModuleSprite, withModuleSprites } from "./module-art";

/** A strip of frames. Sizes are those of one frame, in the art's own pixels. */
export interface Strip {
  width: number;
  height: number;
  frames: number;
}

export interface SpriteSheet extends Strip {
  /** How much of its first frame it fills. */
  body: { width: number; height: number };
  name?: string;
  /** For a creature: that of its monster or nexus. */
  identifier?: string;
  /** For a person: a class's identifier, "retainer" or "townsfolk". */
  group?: string;
}

export type TownDoor = "inn" | "shop" | "temple" | "gate";
export type DoorBox = [left: number, top: number, width: number, height: number];

export interface Art extends Record<"monsters" | "entities" | "people", Record<string, SpriteSheet>> {
  backdrops: Record<string, Strip & { indoors: boolean; doors?: Record<TownDoor, DoorBox> }>;
  /** By the id of the sprite that each goes with. */
  portraits: Partial<Record<string, Strip>>;
  effects: Record<string, Strip>;
}

export const artPath = (folder: "sprites" | "sheets" | "backdrops" | "effects" | "portraits", id: string): string =>
  id.includes("/") ? `modules/${id.replace("/", `/assets/${folder}/`)}.png` : systemPath(`assets/${folder}/${id}.png`);

// A picture is recoloured by the end of its path, such as "?hue=120", which the stylesheet turns into a filter.
const HUE = /[?&]hue=(\d+)$/;

export const HUES = Array.from({ length: 12 }, (_, step) => step * 30);

export const hueIn = (path: string): number => Number(HUE.exec(path)?.[1] ?? 0);

export function withHue(path: string, hue: number): string {
  const bare = path.replace(HUE, "");
  return hue ? `${bare}${bare.includes("?") ? "&" : "?"}hue=${hue}` : bare;
}

/** The id of one of our sprites, or of a module's. A hosting service may have put its own address before the path. */
export function spriteIdIn(path: string): string | undefined {
  const [, owner, name] = /([\w-]+)\/(?:[\d.]+\/)?assets\/sprites\/([\w-]+)\.png$/.exec(withHue(path, 0)) ?? [];
  if (!owner || !name) return undefined;
  return owner === SYSTEM_ID ? name : hasModuleSprite(owner, name) ? `${owner}/${name}` : undefined;
}

/** The id of the portrait that goes with a sprite, if one was drawn. */
export function portraitIdIn({ portraits }: Art, path: string): string | undefined {
  const id = spriteIdIn(path);
  return id && portraits[id] ? id : undefined;
}

let loading: Promise<Art> | undefined;

export function artLoaded(): Promise<Art> {
  loading ??= fetch(systemPath("assets/art.json"))
    .then(async (response) => withModuleSprites((await response.json()) as Art))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** The id of the sprite that was drawn for a monster or a nexus. */
export const creatureSprite = ({ monsters, entities }: Art, identifier: string): string | undefined =>
  Object.entries({ ...monsters, ...entities }).find(([, sheet]) => sheet.identifier === identifier)?.[0];

/** The ids of a class's looks, or of the retainers' or the townsfolk's. */
export const looksOf = ({ people }: Art, group: string): string[] =>
  Object.keys(people).filter((id) => people[id]?.group === group);

/** The picture of one of a group's looks, if it has any. Dice play no part, since it changes nothing in the game. */
export async function anyLook(group: string): Promise<string> {
  const looks = looksOf(await artLoaded(), group);
  const id = looks[Math.floor(Math.random() * looks.length)];
  return id ? artPath("sprites", id) : "";
}
