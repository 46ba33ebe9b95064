import { deepClone, randomID } from "../sandbox/shared/objects.js";

const PLAYERS = { Player1: ["maro", "bram", "wren"], Player2: ["sela", "corin", "lian"] };
const [LIMITED, OBSERVER, OWNER] = [1, 2, 3];

/** Fills a new sandbox world with the first chapter, and the ready characters at the dungeon's entrance. */
export const demoWorld = (system) => (world) => {
  const pack = (name) => deepClone(system.packs.find(({ metadata }) => metadata.name === name).documents);
  const add = (type, data) => (world[type][data._id] = { ...data, folder: null });
  const journal = add(
    "JournalEntry",
    pack("adventure").find(({ flags }) => flags[system.manifest.id].chapter === 1),
  );
  const parts = journal.flags[system.manifest.id].parts.map((uuid) => {
    const [, , name, type, id] = uuid.split(".");
    const data = deepClone(
      system.packs.find(({ metadata }) => metadata.name === name).documents.find(({ _id }) => _id === id),
    );
    return add(type, { ...data, ...(data.type === "town" && { ownership: { default: LIMITED } }) });
  });
  const scene = Object.assign(
    parts.find(({ walls }) => walls),
    { active: true },
  );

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
