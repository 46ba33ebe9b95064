import { stamp } from "./library.js";
import { castOf } from "./encounters.js";
import { idOf, slugOf, uuidOf } from "./sources.js";

/** @import { Library } from "./library.js" */
/** @import { Carried, Entry } from "./sources.js" */

const SORT_STEP = 100000;
const TOKEN_SIZES = new Map([
  ["large", 2],
  ["huge", 3],
  ["gargantuan", 4],
  ["colossal", 5],
]);

/** @param {Library} library @param {string} slug @param {Entry} entry */
export function itemOf(library, slug, { name, type, icon, sprite, description, system = {} }) {
  const entity = type === "nexus" && {
    entity: { ...Object(system.entity), sprite: library.pictures.sprite(slug, sprite) },
  };
  return {
    name,
    type,
    img: library.pictures.icon(icon),
    system: { identifier: slug, description: library.html(description), ...library.linked(system), ...entity },
    ...stamp(),
  };
}

/** A class brings its features, and anyone but a monster has fists. @param {Library} library @param {Entry} actor @returns {Carried[]} */
function carriedBy(library, actor) {
  const listed = (actor.items ?? []).map((item) => (typeof item === "string" ? { use: item } : item));
  const granted = listed.flatMap(({ use }) => {
    const features = /** @type {string[]} */ ((use && library.source(use).entry.system?.features) ?? []);
    return features.map((link) => ({ use: link.slice(1), system: { grantedBy: use } }));
  });
  return [...listed, ...granted, ...(["character", "retainer"].includes(actor.type) ? [{ use: "unarmed" }] : [])];
}

/** @param {Library} library @param {string} slug @param {Entry} actor */
function embeddedItems(library, slug, actor) {
  const carried = carriedBy(library, actor);
  /** @param {number} index */
  const idAt = (index) => idOf(`${slug}/${index}`);
  return carried.map(({ use, in: holder, ...own }, index) => {
    const source = use ? library.source(use) : undefined;
    const socket = holder ? { holder: idAt(carried.findIndex((other) => other.use === holder)) } : {};
    const entry = /** @type {Entry} */ ({
      ...source?.entry,
      ...own,
      system: { ...source?.entry.system, ...own.system, ...socket },
    });
    return {
      _id: idAt(index),
      ...itemOf(library, use ?? slugOf(entry.name), entry),
      sort: (index + 1) * SORT_STEP,
      ...stamp(source && uuidOf(source)),
    };
  });
}

/** @param {Library} library @param {string} slug @param {Entry} entry */
export function actorOf(library, slug, entry) {
  const base = itemOf(library, slug, entry);
  const monster = entry.type === "monster";
  const size = TOKEN_SIZES.get(String(entry.system?.size)) ?? 1;
  // Its icon is still built, since saved worlds show it.
  const sprite = library.pictures.sprite(slug, entry.sprite);
  const img = sprite || base.img;
  const items = embeddedItems(library, slug, entry);
  const steps = /** @type {{ item?: string }[] | undefined} */ (entry.system?.pattern);
  /** @param {string} identifier */
  const idOfItem = (identifier) => {
    const item = items.find(({ system }) => system.identifier === identifier);
    if (!item) throw new Error(`Its pattern names "${identifier}", which it doesn't carry.`);
    return item._id;
  };
  const pattern = steps?.map((step) => ({ ...step, item: step.item ? idOfItem(step.item) : "" }));
  return {
    ...base,
    img,
    system: {
      ...base.system,
      notes: library.html(entry.notes),
      ...(sprite && { sprite }),
      ...(entry.type === "encounter" && castOf(library, entry)),
      ...(pattern && { pattern }),
    },
    items,
    prototypeToken: {
      name: entry.name,
      texture: { src: img },
      width: size,
      height: size,
      actorLink: !monster,
      lockRotation: true,
      sight: { enabled: ["character", "retainer"].includes(entry.type) },
      // Hostile or friendly; the name on hover; a monster's bars for its owner only.
      disposition: monster ? -1 : 1,
      displayName: 30,
      displayBars: monster ? 40 : 50,
    },
  };
}
