import { deepClone, randomID } from "../sandbox/shared/objects.js";

const PLAYERS = { Player1: ["maro", "bram", "wren"], Player2: ["sela", "corin", "lian"] };
const [LIMITED, OBSERVER, OWNER] = [1, 2, 3];

/** Fills a new sandbox world with the starter adventure, and the ready characters at the dungeon's entrance. */
export const demoWorld = (system) => (world) => {
  const pack = (name) => deepClone(system.packs.find(({ metadata }) => metadata.name === name).documents);
  const add = (type, data) => (world[type][data._id] = { ...data, folder: null });
  for (const journal of pack("adventure")) add("JournalEntry", journal);
  for (const town of pack("towns")) add("Actor", { ...town, ownership: { default: LIMITED } });
  const scene = add("Scene", { ...pack("maps")[0], active: true });
  for (const monster of pack("bestiary"))
    if (scene.tokens.some(({ actorId }) => actorId === monster._id)) add("Actor", monster);

  const { x, y } = scene.flags[system.manifest.id].start;
  const { size } = scene.grid;
  const [left, top] = [scene.width, scene.height].map((length) => Math.ceil((length * scene.padding) / size) * size);
  Object.entries(PLAYERS).forEach(([name, identifiers], row) => {
    const user = Object.values(world.User).find((candidate) => candidate.name === name);
    identifiers.forEach((identifier, column) => {
      const hero = add("Actor", {
        ...pack("heroes").find((actor) => actor.system.identifier === identifier),
        ownership: { default: OBSERVER, [user._id]: OWNER },
      });
      user.character ??= hero._id;
      scene.tokens.push({
        ...hero.prototypeToken,
        _id: randomID(),
        actorId: hero._id,
        x: left + x + column * size,
        y: top + y + row * size,
      });
    });
  });
};
