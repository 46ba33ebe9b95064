import { WORLD_COLLECTIONS, WORLD_ID } from "../shared/world.js";
import { Localization } from "./core/i18n.js";
import { GameTime, Settings } from "./core/settings.js";
import { strict } from "./core/strict.js";
import { Collection } from "./data/collection.js";
import {
  Actors,
  Combats,
  CompendiumCollection,
  Items,
  Scenes,
  Users,
  WorldCollection,
} from "./documents/collections.js";
import { makeAudio } from "./ui/audio.js";
import { Keybindings } from "./ui/keyboard.js";
import { MODES } from "./ui/chat.js";

const BUILDS = { 13: 351, 14: 359 };
const COLLECTIONS = { Actor: Actors, Combat: Combats, Item: Items, Scene: Scenes, User: Users };

/** `game` as it is during `init`: the user, documents and translations are missing, as in Foundry. */
export function makeGame({ generation, userId, manifest, model, modules }, lang, socket) {
  const settings = new Settings();
  const { setting, values } = MODES[generation];
  settings.register("core", setting, { default: values[0] });
  if (generation >= 14)
    settings.register("core", MODES[13].setting, { default: MODES[13].values[0], deprecated: true });
  const version = `${generation}.${BUILDS[generation]}`;
  return strict("game", {
    ready: false,
    _documentsReady: false,
    paused: false,
    userId,
    version,
    release: { generation, build: BUILDS[generation], version },
    system: manifest,
    model,
    world: { id: WORLD_ID, title: "Sandbox" },
    modules: new Collection(modules.map((module) => [module.id, { ...module, active: true }])),
    i18n: new Localization(lang),
    settings,
    socket,
    audio: makeAudio(settings),
    time: new GameTime(settings),
    keybindings: new Keybindings(),
    clipboard: { copyPlainText: (text) => navigator.clipboard.writeText(text) },
    dice3d: undefined,
    get combat() {
      return game.combats.viewed;
    },
  });
}

export function labelModels() {
  for (const [documentName, types] of Object.entries(game.system.documentTypes)) {
    const { typeLabels, dataModels } = CONFIG[documentName] ?? { typeLabels: {}, dataModels: {} };
    for (const type of Object.keys(types)) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
  }
}

export function loadDocuments({ world, packs, online }) {
  const compendiums = [
    ...packs.map((pack) => new CompendiumCollection(pack, pack.module ?? game.system.id)),
    ...Object.values(world.packs ?? {}).map((pack) => new CompendiumCollection(pack, "world")),
  ];
  game.packs = new Collection(compendiums.map((pack) => [pack.collection, pack]));
  for (const [type, name] of Object.entries(WORLD_COLLECTIONS)) {
    game[name] = new (COLLECTIONS[type] ?? WorldCollection)();
    for (const data of Object.values(world[type])) game[name].set(data._id, new (getDocumentClass(type))(data));
  }
  game.users.online = online;
  game.user = game.users.get(game.userId);
  game._documentsReady = true;
  for (const name of Object.values(WORLD_COLLECTIONS)) game[name].forEach((document) => document._prepare());
}
