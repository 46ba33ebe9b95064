import { deepClone, randomID } from "../sandbox/shared/objects.js";

const GRID = 100;
const PLAYERS = { Player1: ["maro", "bram", "wren"], Player2: ["sela", "corin", "lian"] };
const MONSTERS = ["slime", "slime", "slime", "cave-bat", "slag-golem"];

/** Fills a new sandbox world with the ready characters and some monsters on a scene. */
export const demoWorld = (system) => (world) => {
  const bundled = system.packs.flatMap(({ documents }) => documents);
  const imported = (identifier) => {
    const data = deepClone(bundled.find((document) => document.system?.identifier === identifier));
    return (world.Actor[data._id] ??= { ...data, folder: null });
  };
  const token = (actor, column, row) => ({
    ...actor.prototypeToken,
    _id: randomID(),
    actorId: actor._id,
    x: column * GRID,
    y: row * GRID,
  });
  const tokens = MONSTERS.map((identifier, index) =>
    token(imported(identifier), 1 + Math.floor(index / 3) * 2, 1 + (index % 3) * 2),
  );
  Object.entries(PLAYERS).forEach(([name, heroes], column) => {
    const user = Object.values(world.User).find((candidate) => candidate.name === name);
    heroes.map(imported).forEach((hero, row) => {
      hero.ownership = { default: 2, [user._id]: 3 };
      user.character ??= hero._id;
      tokens.push(token(hero, 7 + column * 2, 1 + row * 2));
    });
  });
  const _id = randomID();
  world.Scene[_id] = { _id, name: "Crater's Edge", active: true, width: 12 * GRID, height: 8 * GRID, tokens };
};
