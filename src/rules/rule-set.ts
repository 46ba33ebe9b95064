import { crystalMagic, type MagicEconomy } from "./magic/economy";

/** The points at which the game can differ between tables. */
export interface Rules {
  whiteMagicUsesWis: boolean;
  magic: MagicEconomy;
}

export const CORE_RULES: Rules = { whiteMagicUsesWis: false, magic: crystalMagic };
