// The English that stat blocks are written in.
import { singular } from "../plurals";

export const stemsOf = (words: string | null): string[] => (words?.toLowerCase().match(/\p{L}+/gu) ?? []).map(singular);

/** The same word, as near as "sting" is to "stinger" or "bite" to "snakebite". */
export function isKin(one: string, other: string): boolean {
  const [short = "", long = ""] = [one, other].sort((a, b) => a.length - b.length);
  return short === long || (short.length > 3 && (long.startsWith(short) || long.endsWith(short)));
}

const among = (list: string) => {
  const known = new Set(list.split(/\s+/));
  return (name: string | null): boolean => stemsOf(name).some((stem) => known.has(stem));
};

export const isWeaponWord = among(`weapon sword longsword shortsword greatsword axe handaxe battleaxe greataxe mace club
  greatclub spear dagger knife hammer warhammer maul flail staff lance scimitar trident polearm halberd pike whip scythe bow
  shortbow longbow crossbow arrow sling dart javelin rock boulder`);

export const isBlowWord =
  among(`claw bite talon beak horn butt gore tusk sting stinger tail hoof kick fist punch slam strike
  smash trample stomp wing tentacle pincer fang tooth jaw antler peck rake rend lash slap limb branch pseudopod charge bludgeon mandible`);

/** These seldom deal damage, so they never borrow another attack's. */
export const isTrickWord =
  among(`gaze glare stare spell magic charm slow shove push trip web net song shriek scream howl roar
  breath spray spit cloud fear possession special grab grapple hold swallow curse spore aura stench hypnosis power knock`);

export const isMissileWord =
  among(`bow shortbow longbow crossbow arrow bolt quarrel sling dart javelin rock boulder blowgun
  thrown hurled missile spit spray breath ray beam quill pistol musket rifle gaze`);

/** Splits outside brackets. Each piece comes with the separator before it. */
export function splitOutside(list: string, separator: RegExp): { joint: string; words: string }[] {
  const masked = list.replace(/\([^)]*\)/g, (aside) => "_".repeat(aside.length));
  const cuts = [...masked.matchAll(separator)];
  return [undefined, ...cuts].map((cut, index) => ({
    joint: cut?.[0].trim().toLowerCase() ?? "",
    words: list.slice(cut ? cut.index + cut[0].length : 0, cuts[index]?.index).trim(),
  }));
}

/** Drops what only points at the description. */
export const withoutPointers = (value: string): string =>
  value
    .replace(
      /(?:[,;] ?| and | or |^|(?<=[( ]))(?:see|as given|as described) (?:below|above|text|description|notes?)/gi,
      "",
    )
    .replace(/\( ?(special)? ?\)/gi, "")
    .replace(/[*†‡]/g, "")
    .trim();
