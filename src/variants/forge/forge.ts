import { modifiersOf } from "../../rules/creatures/lasting-effects";
import cure from "../../rules/effects/kinds/cure";
import heal from "../../rules/effects/kinds/heal";
import type { Goods } from "../../rules/items/types";
import type { Modifier } from "../../rules/schema/modifiers";
import type { VariantValues } from "../../rules/schema/stores";
import { isOneOf, SIZES, SKILLS, type Stat, type WeaponProperty, type WeaponTrait } from "../../rules/vocabulary";
import { weaponGuard } from "../armour-counts/fields";
import { craftData } from "../crafting/fields";
import { weaponReach } from "../formations/fields";
import { weaponData } from "../signature-weapons/fields";
import { toughness } from "../sundering/fields";
import { forged } from "./fields";
import { SIZE_RULES, type Quality } from "./qualities";
import { edgesOf, figuresOf, isWeaponClass, rankOf, recipeFrom, type Figures, type Order, type Recipe } from "./recipe";

const DICE = [4, 4, 4, 6, 8, 10, 12];
const COMMON_DIE = 6;
const FINE_WEAPON_PRICE = 50;
const FINE_QUALITIES: Quality[] = ["keen", "penetration", "double", "cavalry", "deflection", "cover"];
const KEEPS = 3;
const PRESERVED_DAYS = 7;
const MIRACLE = 5;
/** A load is an item of weight 6, and what is in a bag counts half. */
const SPACE_PER_LOAD = 12;

const where = <T extends string>(holds: Partial<Record<T, unknown>>): T[] =>
  Object.keys(holds).filter((name) => holds[name as T]) as T[];

const nonZero = (values: Partial<Record<Stat, number>>): Modifier[] => modifiersOf(values).filter(({ value }) => value);

const dieOf = (recipe: Recipe): number =>
  DICE[Math.min(DICE.length - 1, SIZE_RULES[recipe.size].power + rankOf(recipe, "weaponDamage"))] ?? COMMON_DIE;

function weaponOf(recipe: Recipe) {
  const rank = (quality: Quality): number => rankOf(recipe, quality);
  const carried = recipe.class === "melee" || recipe.class === "ranged";
  const sizesUp = carried ? SIZES.indexOf(recipe.size) - SIZES.indexOf("medium") : 0;
  const light = sizesUp < 0 || (rank("balanced") > 0 && sizesUp < 2);
  const heaviness = light ? 0 : Math.min(2, sizesUp);
  return {
    damage: `1d${dieOf(recipe)}`,
    attackBonus: 0 - heaviness - 2 * rank("double"),
    strikes: 1 + rank("double"),

    sweep: recipe.target === "one" ? "" : recipe.target,

    keen: rank("keen"),
    edges: edgesOf(recipe),
    penetrates: rank("penetration") ? recipe.penetrates : "",
    crew: rank("team"),
    properties: where<WeaponProperty>({
      ranged: recipe.class === "ranged" || rank("bomb") || (recipe.class === "siege" && recipe.type !== "ram"),
      natural: recipe.class === "natural",
      throwable: rank("thrown"),
      twoHanded: heaviness,
      longRange: rank("hurl"),
      boulder: recipe.class === "siege",
      quickdraw: rank("bomb"),
    }),
    traits: where<WeaponTrait>({
      finesse: light || !carried,
      gigantic: sizesUp > 1,
      bomb: rank("bomb"),
      cavalry: rank("cavalry"),
      hazard: rank("hazard"),
      cover: rank("cover"),
      gloves: recipe.type === "battleGloves",
      shield: recipe.type === "shield",
    }),
  };
}

/** The item's type, and the fields that only that type has. */
function bodyOf(recipe: Recipe): [Goods["type"], object] {
  const rank = (quality: Quality): number => rankOf(recipe, quality);
  if (isWeaponClass(recipe)) return ["weapon", weaponOf(recipe)];
  if (recipe.class === "armour") {
    const heft = recipe.type.startsWith("heavy") ? "heavy" : "light";
    const covers = recipe.type.endsWith("Head") ? "head" : "body";
    return ["armour", { defense: rank("deflection"), cumber: rank("cumber"), heft, covers }];
  }
  const food = recipe.class === "food";
  const larder = {
    supply: rank("yummy") ? "ration" : "",
    portions: Math.max(1, rank("yummy")),
    keeps: food ? KEEPS + PRESERVED_DAYS * rank("preserved") : 0,
  };
  if (!rank("miracle") && !rank("cure") && !rank("consumable"))
    return ["gear", { ...larder, toolFor: rank("rope") ? ["climb"] : [] }];
  const effects = [
    ...(rank("miracle") ? [heal.make({ formula: String(MIRACLE * rank("miracle")) })] : []),
    ...(rank("cure") ? [cure.make({ conditions: [recipe.cures] })] : []),
  ];
  return ["consumable", { ...larder, effects, reusable: !food && !rank("consumable") }];
}

/** What the other rule sets make of it. */
function variantsOf(recipe: Recipe, { hardness, complexity }: Figures): VariantValues | undefined {
  const item: { variants?: VariantValues } = {};
  forged.set(item, { recipe: JSON.stringify(recipe) });
  toughness.set(item, { hardness, durability: hardness });
  craftData.set(item, { complexity });
  if (!isWeaponClass(recipe)) return item.variants;
  weaponReach.set(item, { extend: rankOf(recipe, "extend") });
  weaponGuard.set(item, { defense: rankOf(recipe, "deflection") });
  weaponData.set(item, { family: recipe.type === "knife" ? "dagger" : recipe.type === "unique" ? "" : recipe.type });
  return item.variants;
}

/** What always counts, and what counts when the roller says that it applies. */
function bonusesOf(recipe: Recipe): Record<"modifiers" | "aids", Modifier[]> {
  const rank = (quality: Quality): number => rankOf(recipe, quality);
  const talent = nonZero({ [recipe.talent]: rank("talent") });
  const always = isOneOf([...SKILLS, "craft"], recipe.talent);
  const modifiers = nonZero({
    bludgeoningGuard: rank("padded"),
    piercingGuard: rank("curved"),
    slashingGuard: rank("plated"),
    climb: -rank("hinder"),
    stealth: -rank("hinder"),
    [`${recipe.weather}Save`]: rank("weather"),
    carry: Math.floor(rank("space") / SPACE_PER_LOAD),
  });
  const aids = nonZero({ strCheck: rank("hook"), dexCheck: rank("concealable") });
  return always ? { modifiers: [...modifiers, ...talent], aids } : { modifiers, aids: [...aids, ...talent] };
}

const isFine = (recipe: Recipe): boolean =>
  isWeaponClass(recipe) &&
  (dieOf(recipe) > COMMON_DIE || recipe.target !== "one" || FINE_QUALITIES.some((quality) => rankOf(recipe, quality)));

export interface Forged extends Figures {
  recipe: Recipe;
  type: Goods["type"];
  system: Record<string, unknown>;
}

export function forge(order: Order): Forged {
  const recipe = recipeFrom(order);
  const figures = figuresOf(recipe);
  const { cost, weight } = figures;
  const [type, body] = bodyOf(recipe);
  const fine = isFine(recipe);
  const system = {
    ...body,
    ...bonusesOf(recipe),
    price: fine ? Math.max(FINE_WEAPON_PRICE, cost) : cost,
    rarity: fine && recipe.rarity === "common" ? "uncommon" : recipe.rarity,
    encumbers: weight >= 1 && recipe.class !== "natural",
    variants: variantsOf(recipe, figures),
  };
  return { ...figures, recipe, type, system };
}
