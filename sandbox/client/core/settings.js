import { randomID } from "../../shared/objects.js";

import { Hooks } from "./hooks.js";
import { complain } from "./strict.js";

const stored = (key) => game.settingDocuments.find((setting) => setting.key === key);

export class Settings {
  settings = new Map();
  menus = new Map();

  register(namespace, name, config) {
    const scope = ["world", "user"].includes(config.scope) ? config.scope : "client";
    this.settings.set(`${namespace}.${name}`, { ...config, scope, namespace, key: name });
  }

  registerMenu(namespace, name, config) {
    this.menus.set(`${namespace}.${name}`, config);
  }

  #config(key) {
    if (!this.settings.has(key)) throw new Error(`${key} is not a registered setting in this generation.`);
    return this.settings.get(key);
  }

  get(namespace, name) {
    const key = `${namespace}.${name}`;
    const config = this.#config(key);
    if (config.deprecated) complain(`The setting ${key} is deprecated.`);
    const json = config.scope === "world" ? stored(key)?.value : localStorage.getItem(`${game.userId}:${key}`);
    const value = json ? JSON.parse(json) : (config.default ?? config.type?.getInitialValue?.());
    return config.type?.defineSchema ? new config.type(value) : value;
  }

  async set(namespace, name, value) {
    const key = `${namespace}.${name}`;
    const { scope, onChange } = this.#config(key);
    const json = JSON.stringify(value);
    if (scope !== "world") {
      localStorage.setItem(`${game.userId}:${key}`, json);
      onChange?.(value);
    } else if (stored(key)) await stored(key).update({ value: json });
    else await getDocumentClass("Setting").create({ _id: randomID(), key, value: json });
    return value;
  }
}

/** World time is a world setting, in seconds. */
export class GameTime {
  constructor(settings) {
    let last;
    const onChange = (time) => {
      Hooks.callAll("updateWorldTime", time, time - (last ?? 0));
      last = time;
    };
    settings.register("core", "time", { scope: "world", default: 0, onChange });
    Hooks.once("setup", () => (last = this.worldTime));
  }

  get worldTime() {
    return game.settings.get("core", "time");
  }

  advance(seconds) {
    return game.settings.set("core", "time", this.worldTime + seconds);
  }
}
