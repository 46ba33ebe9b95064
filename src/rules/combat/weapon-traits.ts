import type { Weapon } from "../items/types";
import type { WeaponProperty, WeaponTrait } from "../vocabulary";

export const is = (weapon: Weapon, property: WeaponProperty): boolean => weapon.properties.includes(property);

export const bears = (weapon: Weapon, trait: WeaponTrait): boolean => weapon.traits.includes(trait);

export const isMissile = (weapon: Weapon, thrown = false): boolean => thrown || is(weapon, "ranged");
