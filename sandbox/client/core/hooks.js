import { complain } from "./strict.js";

const listeners = new Map();
let lastId = 0;

function run(listener, name, args) {
  if (listener.once) Hooks.off(name, listener.id);
  try {
    return listener.callback(...args);
  } catch (error) {
    console.error(error);
  }
}

export const Hooks = {
  on(name, callback, { once = false } = {}) {
    if (name === "renderChatMessage")
      complain("The renderChatMessage hook is deprecated, and the sandbox never calls it.");
    listeners.set(name, [...(listeners.get(name) ?? []), { id: ++lastId, callback, once }]);
    return lastId;
  },
  once: (name, callback) => Hooks.on(name, callback, { once: true }),
  off(name, which) {
    listeners.set(
      name,
      (listeners.get(name) ?? []).filter(({ id, callback }) => id !== which && callback !== which),
    );
  },
  call: (name, ...args) => (listeners.get(name) ?? []).every((listener) => run(listener, name, args) !== false),
  callAll(name, ...args) {
    for (const listener of listeners.get(name) ?? []) run(listener, name, args);
    return true;
  },
  onError: (_where, error) => console.error(error),
};
