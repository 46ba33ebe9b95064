import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";
import { button } from "./widgets.js";

function control({ namespace, key, choices }) {
  const value = game.settings.get(namespace, key);
  const name = `${namespace}.${key}`;
  const set = (next) => game.settings.set(namespace, key, next);
  if (!choices)
    return element("input", { type: "checkbox", name, checked: value, onchange: ({ target }) => set(target.checked) });
  const options = Object.entries(choices).map(([option, words]) =>
    element("option", { value: option, selected: option === value }, label(words)),
  );
  return element("select", { name, onchange: ({ target }) => set(target.value) }, options);
}

export function settingsTab() {
  const menus = [...game.settings.menus.values()].filter(({ restricted }) => game.user.isGM || !restricted);
  const settings = [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (game.user.isGM || scope !== "world"),
  );
  return [
    ...menus.map((menu) => button(label(menu.label), () => new menu.type().render(true))),
    ...settings.map((setting) =>
      element(
        "label",
        { className: "setting" },
        label(setting.name),
        control(setting),
        element("small", {}, label(setting.hint ?? "")),
      ),
    ),
  ];
}
