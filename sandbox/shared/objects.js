export const isPlain = (value) =>
  value !== null && typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype;

/** Every write comes through here many times, and a loop takes a fraction of the time of `Object.fromEntries`. */
export function mapValues(object, change) {
  const mapped = { ...object };
  for (const key in mapped) mapped[key] = change(mapped[key], key);
  return mapped;
}

/** Class instances are returned uncopied, as in Foundry. */
export function deepClone(value) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone);
  return isPlain(value) ? mapValues(value, deepClone) : value;
}

export const getProperty = (object, path) =>
  object?.[path] ?? path?.split(".").reduce((value, key) => value?.[key], object);

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.includes("__proto__")) throw new Error(`Bad path: ${path}`);
  const last = keys.pop();
  keys.reduce((inner, key) => (inner[key] ??= {}), object)[last] = value;
}

export function expandObject(value) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object, prefix = "") {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isPlain(value) && Object.keys(value).length
      ? Object.entries(flattenObject(value, `${prefix}${key}.`))
      : [[prefix + key, value]],
  );
  return Object.fromEntries(entries);
}

/** Objects merge deeply into the first argument; lists are replaced whole. `-=key` deletes, and `==key` replaces. */
export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const operates = options.performDeletions ?? options.applyOperators;
  const merged = inplace ? original : deepClone(original);
  const isDotted = Object.keys(other).some((key) => key.includes("."));
  for (const [key, value] of Object.entries(isDotted ? expandObject(other) : other)) {
    if (key.endsWith("__proto__")) throw new Error(`Bad key: ${key}`);
    const inner = { ...options, insertKeys: insertValues, inplace: true };
    if (operates && key.startsWith("-=")) delete merged[key.slice(2)];
    else if (operates && key.startsWith("==")) merged[key.slice(2)] = deepClone(value);
    else if (recursive && isPlain(value) && isPlain(merged[key])) mergeObject(merged[key], value, inner);
    else if (value !== undefined && (key in merged ? overwrite : insertKeys))
      merged[key] = isPlain(value) ? mergeObject({}, value, { performDeletions: operates }) : deepClone(value);
  }
  return merged;
}

/** With `deletions`, a key that has gone appears as `-=key`. */
export function diffObject(before, after, { deletions = false } = {}) {
  const diff = {};
  for (const [key, value] of Object.entries(after)) {
    if (JSON.stringify(value) === JSON.stringify(before[key])) continue;
    diff[key] = isPlain(value) && isPlain(before[key]) ? diffObject(before[key], value, { deletions }) : value;
  }
  if (deletions) for (const key of Object.keys(before)) if (!(key in after)) diff[`-=${key}`] = null;
  return diff;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const randomID = (length = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join(
    "",
  );
