import { randomID } from "../../shared/objects.js";

const stored = (key) => game.settingDocuments.find((setting) => setting.key === key);

export class Settings {
  settings = new Map();
  menus = new Map();

  register(namespace, name, config) {
    this.settings.set(`${namespace}.${name}`, { ...config, namespace, key: name });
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
    const json = config.scope === "world" ? stored(key)?.value : localStorage.getItem(`${game.userId}:${key}`);
    return json ? JSON.parse(json) : config.default;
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
