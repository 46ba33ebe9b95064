import { expandObject, getProperty, mergeObject } from "../../shared/objects.js";

export async function loadLanguage({ id, languages }, lang) {
  const translations = {};
  for (const wanted of new Set(["en", lang])) {
    const path = languages.find((language) => language.lang === wanted)?.path;
    if (path) mergeObject(translations, expandObject(await (await fetch(`systems/${id}/${path}`)).json()));
  }
  const has = (key) => typeof getProperty(translations, key) === "string";
  const localize = (key) => {
    if (!has(key)) throw new Error(`Missing translation: ${key}`);
    return getProperty(translations, key);
  };
  const format = (key, data) =>
    localize(key).replace(/\{(\w+)\}/g, (_match, name) => {
      if (data[name] === undefined) throw new Error(`${key} was given no ${name}.`);
      return data[name];
    });
  return { lang, has, localize, format };
}

/** For labels that may be either a key or plain words. */
export const label = (text) => (game.i18n.has(text) ? game.i18n.localize(text) : text);
