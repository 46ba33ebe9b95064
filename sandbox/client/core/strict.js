const PROBED = new Set(["then", "toJSON", "nodeType", "constructor"]);

const said = new Set();

/** Warns, once, of something that Foundry would let pass or that the sandbox can't check. A warning fails a test. */
export function complain(message) {
  if (!said.has(message)) console.warn(`Sandbox: ${message}`);
  said.add(message);
}

/**
 * Complains of a member that the sandbox doesn't model, where Foundry might have one.
 * @template {Record<PropertyKey, unknown>} T
 * @param {T} members
 * @returns {T}
 */
export const strict = (name, members) =>
  new Proxy(members, {
    get(target, key) {
      if (typeof key === "string" && !(key in target) && !PROBED.has(key)) complain(`${name}.${key} is not modelled.`);
      return target[key];
    },
  });

/** Defines a name that Foundry still has, but warns of. */
export function deprecated(holder, name, value) {
  const get = () => {
    complain(`${name} is deprecated.`);
    return value;
  };
  Object.defineProperty(holder, name, { get, configurable: true });
}

export const element = (tag, properties = {}, ...children) => {
  const { dataset, style, attributes = {}, ...rest } = properties;
  const made = Object.assign(document.createElement(tag), rest);
  if (dataset) Object.assign(made.dataset, dataset);
  if (style) Object.assign(made.style, style);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined && value !== null && value !== false) made.setAttribute(name, value === true ? "" : value);
  made.append(...children.flat().filter(Boolean));
  return made;
};
