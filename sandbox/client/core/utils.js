// `foundry.utils`
import { getProperty, isPlain } from "../../shared/objects.js";
import { complain } from "./strict.js";

export * from "../../shared/objects.js";
export { Collection } from "../data/collection.js";

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export const escapeHTML = (text) => Handlebars.escapeExpression(text);

export const logCompatibilityWarning = complain;

export const objectsEqual = (a, b) =>
  a === b ||
  (getType(a) === getType(b) &&
    (isPlain(a) || Array.isArray(a)) &&
    Object.keys({ ...a, ...b }).every((key) => objectsEqual(a[key], b[key])));

export const invertObject = (object) => Object.fromEntries(Object.entries(object).map(([key, value]) => [value, key]));

export const isSubclass = (child, parent) => child === parent || child?.prototype instanceof parent;

export function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  return [Array, Set, Map, Promise, Error, HTMLElement].find((type) => value instanceof type)?.name ?? "Object";
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  return typeof value === "object" && (value.size ?? Object.keys(value).length) === 0;
}

export function deleteProperty(object, path) {
  const keys = path.split(".");
  const last = keys.pop();
  const holder = keys.length ? getProperty(object, keys.join(".")) : object;
  return Boolean(holder) && last in holder && delete holder[last];
}

export const isNewerVersion = (version, than) =>
  String(version).localeCompare(String(than), "en", { numeric: true }) > 0;

export function debounce(callback, delay) {
  let timer;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(callback, delay, ...args);
  };
}

/** The new `sort` of every sibling, with `source` moved beside `target`. */
export function performIntegerSort(source, options) {
  const { target, siblings = [], sortKey = "sort", sortBefore } = options;
  const order = siblings.toSorted((a, b) => a[sortKey] - b[sortKey]);
  const isBefore = sortBefore ?? source[sortKey] > target?.[sortKey];
  order.splice(target ? order.indexOf(target) + (isBefore ? 0 : 1) : order.length, 0, source);
  return order.map((each, index) => ({ target: each, update: { [sortKey]: (index + 1) * 100000 } }));
}
