// Fields that several of the things that a GM prepares have in common.
import { DAMAGE_TYPES, INFLICTED } from "../vocabulary";
import {
  boolean,
  choice,
  decimal,
  formula,
  group,
  html,
  integer,
  link,
  list,
  optionalInteger,
  pageLink,
  picked,
  section,
  string,
} from "./fields";

export const MAX_ROLLS = 20;
export const MAX_DAYS = 60;

export const describedFields = { identifier: string("", { section: "advanced" }), description: html(), notes: html() };

/** With its items, this is what it pays, once. */
export const hoardFields = {
  ...section("treasure", {
    gold: decimal(0, { unit: "money", label: "hoardGold" }),
    coins: formula("", { label: "hoardCoins" }),
    rolls: list(group({ table: link("table", { label: "rollTable" }), times: integer(1, { min: 1, max: MAX_ROLLS }) })),
  }),
  paid: boolean(false, { section: "state" }),
};

export const settingFields = { backdrop: picked("backdrop"), music: picked("music") };

export const trapFields = {
  damage: formula("", { label: "trapDamage" }),
  damageType: choice(DAMAGE_TYPES, "Damage"),
  condition: choice(["", ...INFLICTED], "Condition", { label: "trapCondition" }),
  half: boolean(false, { label: "trapHalf" }),
};

const wanderers = { encounters: link("table"), odds: integer(1, { max: 6 }) };

/** What towns and other places have in common. */
export const siteFields = {
  ...section("surroundings", { ...settingFields, scene: link("scene"), ...wanderers }),
  roads: list(group({ to: link("place"), days: integer(1, { max: MAX_DAYS }), ...wanderers }), { section: "roads" }),
  page: pageLink("arrivalPage"),
  /** Where it is on the region map, in percent. */
  ...section("advanced", { x: optionalInteger({ max: 100 }), y: optionalInteger({ max: 100 }) }),
};
