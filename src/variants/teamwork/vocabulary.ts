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

export const TACTICS = ["box", "wedge", "circle"] as const;
