// Foundry adds these to JavaScript's own types, and systems use them freely.
const numberMethods = (number) => ({
  signedString: () => `${number < 0 ? "-" : "+"}${Math.abs(number)}`,
  paddedString: (digits) => String(number).padStart(digits, "0"),
  between: (a, b) => number >= Math.min(a, b) && number <= Math.max(a, b),
  toNearest: (step = 1, method = "round") => Number((Math[method](number / step) * step).toFixed(8)),
});

const stringMethods = (text) => ({
  capitalize: () => text.charAt(0).toUpperCase() + text.slice(1),
  titleCase: () => text.toLowerCase().replace(/(^|\s)\S/g, (start) => start.toUpperCase()),
  compare: (other) => Number(text > other) - Number(text < other),
  slugify({ replacement = "-", strict = false } = {}) {
    const plain = text.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
    return (strict ? plain.replace(/[^a-z0-9\s-]/g, "") : plain).replace(/[\s-]+/g, replacement);
  },
});

const arrayMethods = (list) => ({
  deepFlatten: () => list.flat(Infinity),
  filterJoin: (separator) => list.filter(Boolean).join(separator),
  equals: (other) => list.length === other.length && list.every((entry, index) => entry === other[index]),
  partition: (test) => [list.filter((entry) => !test(entry)), list.filter(test)],
  findSplice(test, ...replacement) {
    const index = list.findIndex(test);
    return index < 0 ? null : list.splice(index, 1, ...replacement)[0];
  },
});

const setMethods = (set) => ({
  first: () => [...set][0],
  toObject: () => [...set],
  equals: (other) => set.size === other.size && [...set].every((entry) => other.has(entry)),
  intersects: (other) => [...set].some((entry) => other.has(entry)),
  map: (change) => new Set([...set].map(change)),
  filter: (test) => new Set([...set].filter(test)),
  find: (test) => [...set].find(test),
  some: (test) => [...set].some(test),
  every: (test) => [...set].every(test),
  reduce: (step, start) => [...set].reduce(step, start),
});

function extend({ prototype }, methodsOf) {
  for (const name of Object.keys(methodsOf())) {
    const value = {
      /** @this {unknown} */
      method(...args) {
        return methodsOf(this)[name](...args);
      },
    }.method;
    Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
}

export function extendPrimitives() {
  extend(Number, numberMethods);
  extend(String, stringMethods);
  extend(Array, arrayMethods);
  extend(Set, setMethods);
  Object.assign(Math, { clamp: (value, min, max) => Math.min(max, Math.max(min, value)) });
  Object.assign(Number, {
    isNumeric: (value) => ![null, ""].includes(value) && !Array.isArray(value) && !isNaN(+value),
  });
  Object.assign(Array, { fromRange: (length, min = 0) => Array.from({ length }, (_, index) => index + min) });
}
