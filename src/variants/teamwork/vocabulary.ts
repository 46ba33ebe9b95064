export const FEATS = [
  "weRule",
  "treasureHoard",
  "rumorResearch",
  "cheatDeath",
  "gloryOfBattle",
  "emergencyRetreat",
  "unionized",
  "circleWagons",
  "slumberParty",
  "fearsomeRoster",
] as const;
export type Feat = (typeof FEATS)[number];

export const ROLES = ["ace", "cannonball", "mediator", "medic", "scout", "striker", "wall"] as const;
export type Role = (typeof ROLES)[number];

export const SESSION_POINTS = 5;

export interface Team {
  xp: number;
  points: number;
  feats: Feat[];
  /** The last game session in which death was cheated. */
  cheatedIn: number | null;
  headquarters: string;
  /** What the headquarters' half price saved. */
  discount: number;
}

declare module "../../rules/creatures/types" {
  interface Party {
    team?: Team;
  }
  interface Character {
    role?: Role | "";
  }
}
