import { itemsOf } from "../items/summary";
import type { CharacterClass } from "../items/types";
import type { Creature } from "./types";

/** The numbers of someone with no class. */
export const CLASSLESS = { hitDie: 6, ac: 10, magicDefense: 10 };

export const classOf = (creature: Creature): CharacterClass | undefined => itemsOf(creature, "class")[0];
