import { existsSync } from "node:fs";
import { parse } from "yaml";
import { fileIdOf } from "../art/file-id.js";
import { inProject, manifest, readText } from "../paths.js";

/**
 * @import { MapArea, MapSketch } from "../../art/maps/index.js"
 * @typedef {{ sketch: MapSketch, areas: { area: MapArea, box: Record<"x" | "y" | "width" | "height", number> }[] }} DrawnMap
 */

/** @param {string} path */
const inFoundry = (path) => `systems/${manifest.id}/assets/${path}`;

/** The pictures that the compendiums ask for. Each method returns a path in Foundry, and the build draws them afterwards. */
export class Pictures {
  /** Each icon's name and colour, by its path. @type {Map<string, string>} */
  icons = new Map(Object.entries(parse(readText("assets/icons.yaml"))).map(([name, look]) => [`ui/${name}.svg`, look]));
  /** By slug. @type {Map<string, DrawnMap>} */
  maps = new Map();

  /** @param {string} [look] */
  icon(look) {
    if (!look) return "";
    const path = `icons/${look.replace(" ", "-")}.svg`;
    this.icons.set(path, look);
    return inFoundry(path);
  }

  /** @param {string} slug @param {MapSketch} sketch @param {DrawnMap["areas"]} areas */
  map(slug, sketch, areas) {
    this.maps.set(slug, { sketch, areas });
    return {
      bare: inFoundry(`maps/${slug}-bare.png`),
      thumb: inFoundry(`maps/${slug}-thumb.png`),
      areas: areas.map((_, index) => inFoundry(`maps/${slug}-area-${index}.png`)),
    };
  }

  /** @param {string} look @param {string} name */
  thing(look, name) {
    return inFoundry(`things/${look}/${name}.png`);
  }

  /** The sprite that an entry names, or else the one that is named after it, if there is one. @param {string} slug @param {string} [named] */
  sprite(slug, named) {
    const folder = ["monsters", "entities"].find((name) => existsSync(inProject("art", name, `${named ?? slug}.js`)));
    const id = folder ? fileIdOf(folder, named ?? slug) : named;
    return id ? inFoundry(`sprites/${id}.png`) : "";
  }
}
