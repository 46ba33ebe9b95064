import { refuse } from "../../../src/rules/refusal";
import { actorDefaults, item, library, slugAt, slugsOf } from "./content.js";

const cache = new Map();
const cached = (slug) => cache.get(slug) ?? cache.set(slug, item(slug)).get(slug);

export const grant = (slug) => ({ class: item(slug), features: item(slug).features.map((uuid) => item(slugAt(uuid))) });

const resultsOf = (table) =>
  library.source(table).entry.results.flatMap((listed) => Array(listed.weight ?? 1).fill(listed.result ?? listed));

const open = slugsOf("class")
  .map(grant)
  .filter((option) => !option.class.locked);

/** The bundled tables and goods, drawn with the arena's own dice. */
export function contentWith(die) {
  const content = {
    async draw(table, name) {
      if (!library.sources.has(table)) return table ? refuse("Refuse.NoTable", { table: name }) : [];
      const result = resultsOf(table)[die(resultsOf(table).length) - 1];
      if (!result.startsWith("@")) return [{ name: result }];
      const { slug, kind, entry } = library.source(result.slice(1));
      if (kind === "RollTable") return content.draw(slug);
      const found =
        kind === "Item" ? { item: cached(slug) } : { monster: { id: slug, appearing: entry.system.appearing } };
      return [{ name: entry.name, ...found }];
    },
    goodsOn: async (table) => resultsOf(table).map((result) => cached(result.slice(1))),
    goods: async (slug) => cached(slug),
    classes: async () => open,
    className: async (slug) => library.sources.get(slug)?.entry.name,
    name: () => "Pim",
    form: async () => undefined,
    look: async (group) => `${group}.png`,
  };
  return content;
}

export const town = ({ items = [], ...system } = {}) => ({
  ...actorDefaults("town", system),
  type: "town",
  img: "",
  gold: 0,
  effects: [],
  items,
});

/** An encounter, chest, place or quest. */
export const prepared = (type, { items = [], hidden = false, ...system } = {}) => ({
  gold: 0,
  ...actorDefaults(type, system),
  type,
  img: "",
  hidden,
  effects: [],
  items,
});

export const linkTo = (uuid, name = uuid) => ({ uuid, name });
