import { parse } from "yaml";
import { EDITION } from "./texts.js";
import { FURNITURE } from "../../art/maps/furniture/index.js";
import { importTypeScript } from "../import-typescript.js";
import { inProject, readText } from "../paths.js";
import { actorOf } from "./actors-and-items.js";
import { cellsOf, figuresOn } from "./layout.js";
import { stamp } from "./library.js";
import { idOf } from "./sources.js";

/** @import { Library } from "./library.js" */
/** @import { Entry } from "./sources.js" */
/** @import { MapPlan, Square } from "../../src/rules/maps/plan" */

/** @type {typeof import("./map-rules.js")} */
const rules = await importTypeScript(inProject("tools/packs/map-rules.js"));
/** @type {Record<string, Entry>} */
const FIRST_EDITION = parse(readText("tools/packs/first-edition-maps.yaml"));

export const GRID = rules.SQUARE_SIZE;
const DOOR_NAME = JSON.parse(readText("lang/en.json")).JRPG.Map.DoorName;

/** Whoever stands on a map leaves floor under them, or a chest if they are disguised. @param {Entry} entry */
function planOf({ map = "", legend = {}, look = "cave", disguised, monsters, people }) {
  const cast = { ...monsters, ...people };
  const rows = map.replace(/[a-z]/g, (letter) => (letter === disguised ? "$" : letter in cast ? "." : letter));
  const meanings = Object.entries(legend).map(([letter, meaning]) => `${letter}: ${meaning}`);
  const plan = rules.withSafeSize(rules.planInLetters([rows, ...meanings].join("\n"), look, FURNITURE));
  rules.requirePlayable(plan);
  return plan;
}

/** @param {Library} library @param {string} journal @param {number} room */
function pageOfRoom(library, journal, room) {
  const page = library.source(journal).entry.pages?.find(({ name }) => name.startsWith(`${room}. `));
  if (!page) throw new Error(`Room ${room} has no page in ${journal}.`);
  return page;
}

/** The first chest that its room's page has a button for. @param {Library} library @param {Entry} entry @param {MapPlan} plan @param {Square} square */
function chestOn(library, entry, plan, square) {
  const room = rules.roomsOf(plan).numberAt(square);
  if (!room || cellsOf(entry).some(({ x, y, mark }) => mark === entry.disguised && x === square.x && y === square.y))
    return undefined;
  const opened = [
    ...pageOfRoom(library, entry.journal ?? "", room).text.matchAll(/\[\[\/(?:treasure|show) @([\w-]+)/g),
  ];
  const slug = opened.map(([, named]) => named).find((named) => library.source(named).entry.type === "chest");
  return slug && `Actor.${idOf(slug)}`;
}

/** @param {Library} library @param {string} slug @param {Entry} entry @param {MapPlan} plan */
const tokensOn = (library, slug, entry, plan) =>
  figuresOn(slug, entry).map(({ id, who, x, y }) => {
    const source = library.source(who).entry;
    return {
      ...actorOf(library, who, source).prototypeToken,
      _id: id,
      actorId: idOf(who),
      delta: { _id: idOf(`${slug}/${x}/${y}`), system: {}, items: [], effects: [] },
      hidden: source.type === "monster",
      ...rules.cornerOfSquare(plan, { x, y }),
    };
  });

/** @param {Entry} entry */
export const sketchOf = (entry) => rules.sketchOfPlan(planOf(entry));

/** @param {Library} library @param {string} name @param {MapPlan} plan */
function picturesOf(library, name, plan) {
  const areas = plan.areas.map((area) => ({ area: rules.areaAsDrawn(plan, area), box: rules.areaBox(plan, area) }));
  return library.pictures.map(name, rules.sketchOfPlan(plan), areas);
}

/** @param {Library} library @param {string} slug @param {Entry} entry */
export function sceneOf(library, slug, entry) {
  const { name, backdrop = "", journal = "", daylight = false, doors = {} } = entry;
  const plan = planOf(entry);
  const pictures = picturesOf(library, `${slug}-${EDITION}`, plan);
  // Saved worlds still show the first edition's pictures, under their own walls.
  if (slug in FIRST_EDITION) picturesOf(library, slug, planOf(FIRST_EDITION[slug]));
  const parts = rules.scenePartsOf(plan, {
    areaPictures: pictures.areas,
    thingPicture: (thing) => library.pictures.thing(plan.look, thing),
    pageOf(room) {
      const page = pageOfRoom(library, journal, room);
      return { journal: idOf(journal), page: idOf(`${journal}/${page.name}`), name: page.name };
    },
    chestAt: (square) => chestOn(library, entry, plan, square),
    doorName: (number) => doors[number] ?? DOOR_NAME.replace("{number}", number),
    pinIcon: library.pictures.icon("scroll-quill gold"),
    opensOnly: false,
  });
  const frame = rules.sceneFrameOf(plan, FURNITURE);
  return {
    name,
    ...frame,
    // Its name would otherwise be on every player's screen before they have heard of it.
    navigation: false,
    // v14 builds the scene's one level from this, since the scene is stamped as v13's.
    background: { src: pictures.bare },
    thumb: pictures.thumb,
    environment: { globalLight: { enabled: daylight } },
    tokens: tokensOn(library, slug, entry, plan),
    ...parts,
    // Saved worlds know a pin by its place in reading order.
    notes: parts.notes.map((note, index) => ({ ...note, _id: idOf(`${slug}/note/${index}`) })),
    flags: { "jrpg-basic": { ...frame.flags["jrpg-basic"], backdrop, journal: idOf(journal), edition: EDITION } },
    ...stamp(),
  };
}
