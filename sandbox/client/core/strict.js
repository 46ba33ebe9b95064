const PROBED = new Set(["then", "toJSON", "nodeType", "constructor"]);

/** Throws on a member that the sandbox doesn't model, where Foundry might have one. */
export const strict = (name, members) =>
  new Proxy(members, {
    get(target, key) {
      if (typeof key === "string" && !(key in target) && !PROBED.has(key))
        throw new Error(`The sandbox does not model ${name}.${key}.`);
      return target[key];
    },
  });

export const element = (tag, properties = {}, ...children) => {
  const { dataset, style, ...rest } = properties;
  const made = Object.assign(document.createElement(tag), rest);
  Object.assign(made.dataset, dataset);
  Object.assign(made.style, style);
  made.append(...children.flat().filter(Boolean));
  return made;
};
