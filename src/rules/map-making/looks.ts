const BACKDROPS: Partial<Record<string, string>> = {
  dungeon: "ruins",
  tomb: "crypt",
  manor: "citadel",
  glass: "mirror",
  wood: "forest",
  meadow: "plains",
};
const DAYLIT = ["belfry", "wood", "meadow", "town", "manor"];

/** What fights on a map look like, and whether it can be seen without a torch. The other looks have a backdrop of their own name. */
export const settingOfLook = (look: string): { backdrop: string; isDaylit: boolean } => ({
  backdrop: BACKDROPS[look] ?? look,
  isDaylit: DAYLIT.includes(look),
});
