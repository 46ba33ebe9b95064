import { marked } from "marked";
import { manifest } from "../paths.js";
import { Pictures } from "./pictures.js";
import { idOf, readSources, uuidOf } from "./sources.js";

/** Everything in packs/, and the links between its entries. */
export class Library {
  sources = readSources();
  pictures = new Pictures();

  /** @param {string} slug */
  source(slug) {
    const source = this.sources.get(slug);
    if (!source) throw new Error(`No pack file is named ${slug}.yaml.`);
    return source;
  }

  /**
   * Turns each value that is an at sign and a slug into that entry's UUID, and one with an arrow into a link to it
   * or, after a hash sign, to one of its pages.
   * @template T
   * @param {T} data
   * @returns {T}
   */
  linked(data) {
    return JSON.parse(JSON.stringify(data), (_key, value) => {
      const [, sign, slug, page] = (typeof value === "string" && /^(@|-> )([\w-]+)(?:#(.+))?$/.exec(value)) || [];
      if (!slug) return value;
      const source = this.source(slug);
      if (page) {
        if (!source.entry.pages?.some(({ name }) => name === page))
          throw new Error(`${slug} has no page named ${page}.`);
        return { uuid: `JournalEntry.${idOf(slug)}.JournalEntryPage.${idOf(`${slug}/${page}`)}`, name: page };
      }
      // A scene can only be activated in the world, where its chapter's import keeps its id.
      const uuid = source.kind === "Scene" ? `Scene.${idOf(slug)}` : uuidOf(source);
      return sign === "@" ? uuid : { uuid, name: source.entry.name };
    });
  }

  /** Markdown, with links to other entries. */
  html(markdown = "") {
    const linked = markdown.replace(/@\[(world:)?([\w-]+)\](?:\{(.*?)\})?/g, (_match, inWorld, slug, label) => {
      const source = this.source(slug);
      // The adventure's import keeps ids, so its copies can be linked before they exist.
      return `@UUID[${inWorld ? `${source.kind}.${idOf(slug)}` : uuidOf(source)}]{${label ?? source.entry.name}}`;
    });
    const withButtons = linked.replace(/\[\[\/[^\]]*\]\]/g, (button) =>
      button.replace(/(?<![+-])@([\w-]+)/g, (name) => this.linked(name)).replace(/\s+/g, " "),
    );
    return marked.parse(withButtons, { async: false }).trim();
  }
}

/** Foundry chooses its migrations by this stamp, and refuses one newer than itself. @param {string} [compendiumSource] */
export const stamp = (compendiumSource) => ({
  _stats: {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
    lastModifiedBy: null,
    compendiumSource: compendiumSource ?? null,
  },
});
