import { expandObject, getProperty, mergeObject } from "../../shared/objects.js";
import { complain } from "./strict.js";

const fetchJson = async (path) => (await fetch(path)).json();

/** Labels a schema's fields from `<prefix>.FIELDS.<path>`. */
function labelFields({ fields = {}, element }, texts) {
  if (element) labelFields(element, texts?.element);
  for (const [name, field] of Object.entries(fields)) {
    field.label = texts?.[name]?.label ?? field.label;
    field.hint = texts?.[name]?.hint ?? field.hint;
    labelFields(field, texts?.[name]);
  }
}

export class Localization {
  translations = {};
  #loaded = false;

  constructor(lang) {
    this.lang = lang;
  }

  static localizeDataModel({ LOCALIZATION_PREFIXES = [], schema }, { prefixes = LOCALIZATION_PREFIXES } = {}) {
    for (const prefix of prefixes) labelFields(schema, getProperty(game.i18n.translations, `${prefix}.FIELDS`));
  }

  async _load({ id, languages = [] }) {
    const paths = [...new Set(["en", this.lang])].flatMap((wanted) =>
      languages.filter(({ lang }) => lang === wanted).map(({ path }) => `systems/${id}/${path}`),
    );
    for (const texts of await Promise.all(["lang/en.json", ...paths].map(fetchJson)))
      mergeObject(this.translations, expandObject(texts));
    this.#loaded = true;
  }

  has = (key) => typeof getProperty(this.translations, key) === "string";

  /** Plain words pass through, as systems often localise a label twice. */
  localize = (key) => {
    if (this.has(key)) return getProperty(this.translations, key);
    if (/^[A-Z]\w*\.[\w.-]*$/.test(key))
      complain(`${this.#loaded ? "No translation" : "Too early to translate"}: ${key}`);
    return key;
  };

  format = (key, data = {}) =>
    this.localize(key).replace(/\{(\w+)\}/g, (_match, name) => {
      if (data[name] === undefined) complain(`${key} was given no ${name}.`);
      return data[name];
    });

  getListFormatter(options) {
    return new Intl.ListFormat(this.lang, options);
  }

  sortObjects(objects, key) {
    return objects.sort((a, b) => getProperty(a, key).localeCompare(getProperty(b, key), this.lang));
  }
}

/** For labels that may be either a key or plain words. */
export const label = (text) => (game.i18n.has(text) ? game.i18n.localize(text) : text);
