import { refuse } from "../../rules/refusal";
import { text } from "../../rules/text";
import { ABILITIES, EDGES, isOneOf, RARITIES, SHAPES, SIZES, SKILLS, type Edge } from "../../rules/vocabulary";
import {
  CLASSES,
  EDGE_OF,
  QUALITIES,
  QUALITY_NAMES,
  SIZE_RULES,
  TYPES,
  WEAPON_CLASSES,
  type Quality,
} from "./qualities";

const CURABLE = [
  "bleeding",
  "poisoned",
  "blinded",
  "confused",
  "afraid",
  "asleep",
  "silenced",
  "slowed",
  "weakened",
  "charmed",
  "chilled",
] as const;

/** Each choice in a recipe and what it may be. The first is the default. */
export const CHOICES = {
  class: CLASSES,
  size: ["medium", ...SIZES.filter((size) => size !== "medium")],
  rarity: RARITIES,
  target: ["one", ...SHAPES],
  penetrates: EDGES,
  weather: ["heat", "cold"],
  cures: CURABLE,
  talent: [...SKILLS, "craft", ...ABILITIES.map((ability) => `${ability}Check` as const)],
} as const;

type Chosen = { -readonly [K in keyof typeof CHOICES]: (typeof CHOICES)[K][number] };

export interface Recipe extends Chosen {
  type: string;
  /** Null is the usual weight for its class and size. */
  weight: number | null;
  qualities: Partial<Record<Quality, number>>;
}

/** A recipe as a macro or the window gives it. */
export type Order = Partial<Record<keyof Chosen | "type", string>> & {
  weight?: number | null;
  qualities?: Record<string, number | boolean>;
};

const MAX_WEIGHT = 1_000_000;
const STRONG_WEAPON = 100;

export const rankOf = ({ qualities }: Pick<Recipe, "qualities">, quality: Quality): number => qualities[quality] ?? 0;

export const isWeaponClass = (recipe: Pick<Recipe, "class">): boolean => isOneOf(WEAPON_CLASSES, recipe.class);

export const edgesOf = (recipe: Pick<Recipe, "qualities">): Edge[] =>
  Object.entries(EDGE_OF).flatMap(([quality, edge]) => (rankOf(recipe, quality as Quality) ? [edge] : []));

/** "Weapon Damage", "weapon-damage" and "weaponDamage" are one name. */
const squashed = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");

const oneOf = <T extends string>(list: readonly T[], typed: string | undefined, usual = list[0]): T =>
  (typed ? list.find((name) => squashed(name) === squashed(typed)) : usual) ??
  refuse("Refuse.Unknown", { value: typed ?? "", choices: list.join(", ") });

function qualitiesOf({ qualities = {} }: Order, forgeClass: Recipe["class"]): Recipe["qualities"] {
  const ranks: Recipe["qualities"] = {};
  for (const [typed, given] of Object.entries(qualities)) {
    const name = oneOf(QUALITY_NAMES, typed);
    const rank = Number(given);
    const quality = text(`Forge.Quality.${name}`);
    if (!Number.isInteger(rank) || rank < 0 || rank > QUALITIES[name].ranks)
      refuse("Input.OutOfRange", { field: quality, min: 0, max: QUALITIES[name].ranks, value: String(given) });
    if (rank && !QUALITIES[name].classes.includes(forgeClass))
      refuse("Forge.WrongClass", { quality, class: text(`Forge.class.${forgeClass}`) });
    if (rank) ranks[name] = rank;
  }
  return ranks;
}

function requirePossible(recipe: Recipe): void {
  const has = (quality: Quality): boolean => rankOf(recipe, quality) > 0;
  const { weight } = recipe;
  if (weight !== null && !(weight >= 0 && weight <= MAX_WEIGHT))
    refuse("Input.OutOfRange", { field: text("Forge.Field.weight"), min: 0, max: MAX_WEIGHT, value: String(weight) });
  if (isWeaponClass(recipe) && !edgesOf(recipe).length) refuse("Forge.NoEdge");
  if (has("penetration") && !edgesOf(recipe).includes(recipe.penetrates))
    refuse("Forge.WrongEdge", { edge: text(`Damage.${recipe.penetrates}`) });
  const clash = (["thrown", "extend", "double", "cover"] as const).find(has);
  if (has("bomb") && clash) refuse("Forge.BombWith", { quality: text(`Forge.Quality.${clash}`) });
}

/** Fills in the defaults, and refuses what can't be built. */
export function recipeFrom(order: Order): Recipe {
  const forgeClass = oneOf(CLASSES, order.class);
  const qualities = qualitiesOf(order, forgeClass);
  const usual: Partial<Chosen> = { penetrates: edgesOf({ qualities })[0], target: qualities.bomb ? "group" : "one" };
  const chosen = Object.entries(CHOICES).map(([name, list]) => {
    const key = name as keyof Chosen;
    return [name, oneOf<string>(list, order[key], usual[key])];
  });
  const recipe = {
    ...(Object.fromEntries(chosen) as Chosen),
    type: oneOf(TYPES[forgeClass], order.type),
    weight: order.weight ?? null,
    qualities,
  };
  requirePossible(recipe);
  return recipe;
}

export interface Figures {
  cost: number;
  complexity: number;
  weight: number;
  hardness: number;
  /** It may be too strong. */
  strong: boolean;
}

export function figuresOf(recipe: Recipe): Figures {
  const weapon = isWeaponClass(recipe);
  const size = SIZE_RULES[recipe.size];
  const total = (of: "price" | "complexity"): number =>
    QUALITY_NAMES.reduce((sum, name) => sum + QUALITIES[name][of] * rankOf(recipe, name), 0);
  const cost = Math.max(1, total("price") * size.scale);
  const usualWeight = recipe.class === "siege" ? 10_000 : weapon ? 6 : Math.max(1, 2 * rankOf(recipe, "weighted"));
  const hardness = (weapon || recipe.class === "armour" ? 5 : 1) + 5 * rankOf(recipe, "durable");
  return {
    cost,
    complexity: total("complexity"),
    weight: recipe.weight ?? Math.round(usualWeight * size.weight * 10) / 10,
    hardness: Math.floor(hardness * size.scale),
    strong: weapon && cost >= STRONG_WEAPON,
  };
}

export type ForgeOrder = Order & { name?: string };
