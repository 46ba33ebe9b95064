import type { EntityAction } from "../vocabulary";

export const MIN_ENTITY_DICE = 6;
export const NEXUS_PRICE = 1000;

const DEFAULT_DIE: EntityAction[] = ["attack", "attack", "attack", "elemental", "elemental", "special"];
export const DEFAULT_FACES = DEFAULT_DIE.map((action) => ({ action }));
