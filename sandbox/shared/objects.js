export const isPlain = (value) =>
  value !== null && typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype;

/** Class instances are returned uncopied, as in Foundry. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  return isPlain(value)
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)]))
    : value;
}

export const getProperty = (object, path) => path.split(".").reduce((value, key) => value?.[key], object);

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.includes("__proto__")) throw new Error(`Bad path: ${path}`);
  const last = keys.pop();
  keys.reduce((inner, key) => (inner[key] ??= {}), object)[last] = value;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

/** Objects merge deeply into the first argument; lists are replaced whole. */
export function mergeObject(original, other) {
  for (const [key, value] of Object.entries(other)) {
    if (/^(-=|==|__proto__)/.test(key)) throw new Error(`The sandbox does not model the key "${key}".`);
    if (isPlain(value)) original[key] = mergeObject(isPlain(original[key]) ? original[key] : {}, value);
    else if (value !== undefined) original[key] = deepClone(value);
  }
  return original;
}

export function diffObject(before, after) {
  const diff = {};
  for (const [key, value] of Object.entries(after)) {
    if (JSON.stringify(value) === JSON.stringify(before[key])) continue;
    diff[key] = isPlain(value) && isPlain(before[key]) ? diffObject(before[key], value) : value;
  }
  return diff;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const randomID = (length = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join(
    "",
  );
