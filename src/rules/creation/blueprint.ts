import { CLASSLESS } from "../creatures/class-of";
import type { ClassGrant } from "../creatures/classes";
import { mayTakeAsExtra } from "../creatures/features";
import type { Character } from "../creatures/types";
import type { Crystal, Feature, Goods, ItemState, Weapon } from "../items/types";
import { isCaster } from "../magic/economy";
import { blankState } from "../schema";
import { text, type Text } from "../text";
import { ABILITIES, type Ability, type School } from "../vocabulary";

export const ARRAYS = { focused: [3, 2, 1, 0, 0, 0], versatile: [2, 2, 2, 1, 0, 0], wellRounded: [2, 2, 1, 1, 1, 1] };
export type ArrayName = keyof typeof ARRAYS;
export const KIT_SIZE = 3;
export const STARTING_GOLD = "3d6";

export type Abilities = Record<Ability, number>;

/** The choices that make a new character. */
export interface Blueprint {
  name: string;
  img: string;
  grant?: ClassGrant;
  abilities: Abilities;
  feature?: Feature;
  weapon?: Weapon;
  crystals: Crystal[];
  kit: Goods[];
}

export const arrayOf = (abilities: Abilities): ArrayName | undefined =>
  (Object.keys(ARRAYS) as ArrayName[]).find(
    (name) =>
      ARRAYS[name].join() ===
      Object.values(abilities)
        .sort((a, b) => b - a)
        .join(),
  );

export const blankPerson = (type: Character["type"], name: string, img: string): Character => ({
  ...blankState(type),
  id: "",
  name,
  img,
  hidden: false,
  items: [],
  effects: [],
  side: "party",
  hitDie: CLASSLESS.hitDie,
  ac: CLASSLESS.ac,
  magicDefense: type === "retainer" ? CLASSLESS.magicDefense : null,
  mana: { value: 0, max: 0, temp: 0 },
  tags: [],
});

export const classItems = (grant: ClassGrant | undefined): ItemState[] =>
  grant ? [grant.class, ...grant.features.map((feature) => ({ ...feature, grantedBy: grant.class.identifier }))] : [];

export const withClass = (person: Character, grant: ClassGrant | undefined): Character => ({
  ...person,
  hitDie: grant?.class.hitDie ?? CLASSLESS.hitDie,
  ac: grant?.class.ac ?? CLASSLESS.ac,
  items: classItems(grant),
});

/** The character that the class and abilities alone would make. */
export const bareCharacter = ({ name, img, abilities, grant }: Blueprint): Character =>
  withClass({ ...blankPerson("character", name, img), abilities }, grant);

export const schoolsOf = ({ grant, feature }: Blueprint): School[] =>
  [...(grant?.features ?? []), ...(feature ? [feature] : [])].flatMap((item) =>
    item.type === "feature" ? item.schools : [],
  );

export const crystalAllowance = (blueprint: Blueprint): number =>
  isCaster(bareCharacter(blueprint))
    ? (blueprint.grant?.class.startingCrystals ?? 0)
    : Number(schoolsOf(blueprint).length > 0);

export const STEPS = ["class", "abilities", "feature", "weapon", "crystals", "kit", "look", "name"] as const;
export type CreationStep = (typeof STEPS)[number];

/** What is still missing or illegal at a step. */
export function faultAt(step: CreationStep, blueprint: Blueprint, choosesCrystals = true): Text | null {
  const { grant, abilities, feature, weapon, crystals, kit, name } = blueprint;
  const count = choosesCrystals ? crystalAllowance(blueprint) : 0;
  const isSound: Record<CreationStep, () => boolean> = {
    class: () => grant?.class.upgradeOf === "",
    abilities: () => arrayOf(abilities) !== undefined,
    feature: () => feature !== undefined && mayTakeAsExtra(bareCharacter(blueprint), feature),
    weapon: () => weapon?.rarity === "common",
    crystals: () =>
      crystals.length === count &&
      crystals.every(({ mana, school }) => mana === 1 && schoolsOf(blueprint).includes(school)),
    kit: () => kit.length === KIT_SIZE && kit.every(({ rarity }) => rarity === "common"),
    look: () => grant !== undefined,
    name: () => name.trim() !== "",
  };
  return isSound[step]() ? null : text(`Creator.Needs.${step}`, { count: step === "kit" ? KIT_SIZE : count });
}

export interface Options {
  classes: ClassGrant[];
  features: Feature[];
  weapons: Weapon[];
  crystals: Crystal[];
  kit: Goods[];
}

export const featuresFor = (options: Options, blueprint: Blueprint): Feature[] =>
  options.features.filter((feature) => mayTakeAsExtra(bareCharacter(blueprint), feature));

export const crystalsFor = (options: Options, blueprint: Blueprint): Crystal[] =>
  options.crystals.filter(({ school }) => schoolsOf(blueprint).includes(school));

export const assign = (array: readonly number[], order: readonly Ability[]): Abilities =>
  Object.fromEntries(ABILITIES.map((ability) => [ability, array[order.indexOf(ability)] ?? 0])) as Abilities;

/** Puts the scores where a class is likeliest to want them: first on the ability that its mana comes from. */
export function suitedTo(grant: ClassGrant | undefined, abilities: Abilities): Abilities {
  const magical = grant?.class.manaAbility;
  const scores = Object.values(abilities).sort((a, b) => b - a);
  return assign(
    scores,
    magical ? [...new Set<Ability>([magical, "con", "dex", ...ABILITIES.toReversed()])] : ABILITIES,
  );
}

/** A random legal character. A mage's best score goes where their mana comes from. */
export function randomBlueprint(
  options: Options,
  name: string,
  throwDie: (faces: number) => number,
  choosesCrystals = true,
): Blueprint {
  const some = <T>(list: readonly T[], count: number): T[] =>
    Array.from({ length: list.length && count }, () => list[throwDie(list.length) - 1] as T);
  const [grant] = some(options.classes, 1);
  const shuffled = ABILITIES.map((ability) => ({
    ability,
    rank: ability === grant?.class.manaAbility ? 0 : throwDie(1000),
  })).sort((a, b) => a.rank - b.rank);
  const abilities = assign(
    some(Object.values(ARRAYS), 1).flat(),
    shuffled.map(({ ability }) => ability),
  );
  const blueprint: Blueprint = {
    name,
    img: grant?.class.img ?? "",
    grant,
    abilities,
    weapon: some(options.weapons, 1)[0],
    crystals: [],
    kit: some(options.kit, KIT_SIZE),
  };
  blueprint.feature = some(featuresFor(options, blueprint), 1)[0];
  for (let left = choosesCrystals ? crystalAllowance(blueprint) : 0; left > 0; left--) {
    const all = crystalsFor(options, blueprint);
    const others = all.filter((crystal) => !blueprint.crystals.includes(crystal));
    blueprint.crystals.push(...some(others.length ? others : all, 1));
  }
  return blueprint;
}
