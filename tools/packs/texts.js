import { manifest, readText } from "../paths.js";
import { stamp } from "./library.js";
import { idOf, uuidOf } from "./sources.js";

/** @import { Library } from "./library.js" */
/** @import { Entry } from "./sources.js" */

/** The chapters were first written to be run by hand. From this edition they play. */
export const EDITION = 2;
/** By chapter: the marks that `markOfPage` gives its pages as earlier releases had them. @type {Record<string, number[]>} */
const FORMER_PAGES = JSON.parse(readText("tools/packs/former-pages.json"));

/** @param {string} slug @param {object} [flags] */
const named = (slug, flags) => ({ flags: { [manifest.id]: { identifier: slug, ...flags } }, ...stamp() });

/** All that a chapter needs in a world: what it lists, with all that a listed chapter needs, its own folder, whoever stands on its maps, and where its roads lead. @param {Library} library @param {string} slug @param {string[]} brings @returns {string[]} */
function partsOf(library, slug, brings) {
  const own = [...library.sources.values()].filter(({ folder }) => folder === slug).map((source) => source.slug);
  const needed = [...own, ...brings].flatMap((part) => {
    const { monsters, people, system, chapter, brings: more = [] } = library.source(part).entry;
    if (chapter) return [part, ...partsOf(library, part, more)];
    const roads = /** @type {{ to: string }[]} */ (system?.roads ?? []);
    return [part, ...Object.values({ ...monsters, ...people }), ...roads.map(({ to }) => to.replace("-> ", ""))];
  });
  return [...new Set(needed)];
}

/** @param {Library} library @param {string} slug @param {Entry} entry */
export const journalOf = (library, slug, { name, pages = [], chapter, brings = [] }) => ({
  name,
  ...named(
    slug,
    chapter
      ? {
          chapter,
          edition: EDITION,
          formerPages: FORMER_PAGES[slug],
          parts: partsOf(library, slug, brings).map((part) => uuidOf(library.source(part))),
        }
      : {},
  ),
  pages: pages.map((page, index) => ({
    _id: idOf(`${slug}/${page.name}`),
    name: page.name,
    type: "text",
    text: { format: 1, content: library.html(page.text) },
    sort: (index + 1) * 100000,
    ownership: { default: -1 },
    ...stamp(),
  })),
});

/** @param {Library} library @param {string} slug @param {Entry} entry */
export function tableOf(library, slug, { name, icon, description, results = [] }) {
  let high = 0;
  const rows = results.map((listed, index) => {
    const { result, weight } = typeof listed === "string" ? { result: listed, weight: 1 } : listed;
    const source = result.startsWith("@") ? library.source(result.slice(1)) : undefined;
    const content = source
      ? {
          type: "document",
          name: source.entry.name,
          img:
            (source.kind === "Actor" && library.pictures.sprite(source.slug)) ||
            library.pictures.icon(source.entry.icon),
          documentUuid: uuidOf(source),
        }
      : { type: "text", name: result, img: library.pictures.icon(icon) };
    high += weight;
    return {
      _id: idOf(`${slug}/${index}`),
      ...content,
      weight,
      range: [high - weight + 1, high],
      drawn: false,
      ...stamp(),
    };
  });
  // A table in a locked pack can't roll without its formula.
  return {
    name,
    img: library.pictures.icon(icon),
    description: library.html(description),
    formula: `1d${high}`,
    replacement: true,
    results: rows,
    ...named(slug),
  };
}
