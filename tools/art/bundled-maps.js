// The maps in packs/, with their doors and chests, for the contact sheet.
import { paintThingsOn } from "../../art/maps/things/index.js";
import { Library } from "../packs/library.js";
import { sketchOf } from "../packs/maps.js";
import { drawBare } from "./files.js";

/** @param {(name: string) => boolean} isWanted @returns {import("./gallery.js").Drawing[]} */
export const mapDrawings = (isWanted) =>
  [...new Library().sources.values()]
    .filter(({ kind, slug }) => kind === "Scene" && isWanted(slug))
    .map(({ slug, entry }) => ({
      id: slug,
      frames: () => [paintThingsOn(drawBare(sketchOf(entry)), sketchOf(entry))],
    }));
