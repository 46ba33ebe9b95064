import { existsSync } from "node:fs";
import { parse } from "yaml";
import { fileIdOf } from "../art/file-id.js";
import { inProject, manifest, readText } from "../paths.js";

/** @param {string} path */
const inFoundry = (path) => `systems/${manifest.id}/assets/${path}`;

/** The pictures that the compendiums ask for. Each method returns a path in Foundry, and the build draws them afterwards. */
export class Pictures {
  /** Each icon's name and colour, by its path. @type {Map<string, string>} */
  icons = new Map(Object.entries(parse(readText("assets/icons.yaml"))).map(([name, look]) => [`ui/${name}.svg`, look]));
  /** @type {Map<string, { lines: string[], look?: string }>} */
  maps = new Map();

  /** @param {string} [look] */
  icon(look) {
    if (!look) return "";
    const path = `icons/${look.replace(" ", "-")}.svg`;
    this.icons.set(path, look);
    return inFoundry(path);
  }

  /** @param {string} slug @param {string[]} lines @param {string} [look] */
  map(slug, lines, look) {
    this.maps.set(`maps/${slug}.svg`, { lines, look });
    return inFoundry(`maps/${slug}.svg`);
  }

  /** Each map is also drawn small. @param {string} slug */
  thumb(slug) {
    return inFoundry(`maps/${slug}-thumb.png`);
  }

  /** The sprite that an entry names, or else the one that is named after it, if there is one. @param {string} slug @param {string} [named] */
  sprite(slug, named) {
    const folder = ["monsters", "entities"].find((name) => existsSync(inProject("art", name, `${named ?? slug}.js`)));
    const id = folder ? fileIdOf(folder, named ?? slug) : named;
    return id ? inFoundry(`sprites/${id}.png`) : "";
  }
}
