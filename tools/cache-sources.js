const PAINTER = ["art/kit", "tools/art"];

/** Each thing that the build keeps, and the folders that it is made from. A test holds these to what their code imports. */
export const SOURCES = {
  monsters: [...PAINTER, "art/monsters"],
  entities: [...PAINTER, "art/entities", "art/monsters"],
  people: [...PAINTER, "art/people"],
  portraits: [...PAINTER, "art/portraits", "art/people", "art/monsters"],
  backdrops: [...PAINTER, "art/backdrops"],
  effects: [...PAINTER, "art/effects"],
  icons: [...PAINTER, "art/icons"],
  maps: [...PAINTER, "art/maps"],
  audio: ["art/kit", "art/audio", "tools/audio"],
  // Entries look for their sprites in art/, and maps take their walls from the rules and a word from lang/.
  packs: ["packs", "tools", "assets", "art", "src/rules", "src/prepared", "lang"],
};
