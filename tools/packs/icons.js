import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { manifest, readText } from "../paths.js";

/** @type {Record<string, string>} */
const COLOURS = {
  white: "#eef1ff",
  steel: "#b9c7dd",
  gold: "#ffd866",
  orange: "#ff9d5c",
  red: "#ff8578",
  pink: "#ffa8d9",
  violet: "#c9a2ff",
  blue: "#7cb8ff",
  ice: "#9fe8ff",
  teal: "#7fe8cf",
  green: "#86e383",
  sand: "#dcc79c",
  brown: "#d19a6a",
};

/** @type {Record<string, { body: string } | undefined>} */
const LIBRARY = JSON.parse(readText("node_modules/@iconify-json/game-icons/icons.json")).icons;

/** @param {string} look An icon's name and colour, such as "slime green". */
function svgOf(look) {
  const [name = "", colour = "white"] = look.split(" ");
  const body = LIBRARY[name]?.body;
  if (!body) throw new Error(`There is no icon named "${name}" in game-icons.`);
  if (!COLOURS[colour]) throw new Error(`"${colour}" is not one of ${Object.keys(COLOURS).join(", ")}.`);
  const paths = body.replaceAll("currentColor", COLOURS[colour]);
  // Foundry's canvas needs the explicit size.
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" width="512" height="512">${paths}</svg>`;
}

/** The icons that a build uses. */
export class Icons {
  /** @type {Map<string, string>} */
  #files = new Map();
  /** @type {Set<string>} */
  names = new Set();

  constructor() {
    for (const [name, look] of Object.entries(parse(readText("assets/icons.yaml")))) this.#add(`ui/${name}`, look);
  }

  /** @param {string} file @param {string} look */
  #add(file, look) {
    this.names.add(look.split(" ")[0]);
    return this.keep(file, svgOf(look));
  }

  /** Adds a picture to the build, and returns its path in Foundry. @param {string} file @param {string} svg */
  keep(file, svg) {
    this.#files.set(`assets/${file}.svg`, svg);
    return `systems/${manifest.id}/assets/${file}.svg`;
  }

  /** @param {string} look */
  use(look) {
    return this.#add(`icons/${look.replace(" ", "-")}`, look);
  }

  /** @param {string} folder */
  write(folder) {
    for (const kind of ["ui", "icons", "maps"]) mkdirSync(join(folder, "assets", kind), { recursive: true });
    for (const [file, svg] of this.#files) writeFileSync(join(folder, file), svg);
  }
}
