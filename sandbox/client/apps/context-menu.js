import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";

const close = () => document.querySelector("#context-menu")?.remove();

/** Unless it is `fixed`, the menu is put inside the element that was clicked, and hangs below it. */
export class ContextMenu {
  static implementation = ContextMenu;

  constructor(
    container,
    selector,
    menuItems,
    { eventName = "contextmenu", fixed = false, onOpen = (_target) => {} } = {},
  ) {
    this.menuItems = menuItems;
    container.addEventListener(eventName, (event) => {
      const target = event.target.closest(selector);
      if (!target) return;
      event.preventDefault();
      event.stopPropagation();
      close();
      onOpen(target);
      const menu = element("nav", { id: "context-menu" }, this.#entries(target));
      if (fixed)
        Object.assign(menu.style, { position: "fixed", left: `${event.clientX}px`, top: `${event.clientY}px` });
      (fixed ? document.body : target).append(menu);
      menu.scrollIntoView({ block: "nearest" });
      document.addEventListener("click", close, { once: true });
    });
  }

  /** v14 renamed an entry's keys. */
  #entries(target) {
    return this.menuItems
      .filter(({ condition = true, visible = condition }) => (visible.call ? visible(target) : visible))
      .map((entry) => {
        const onclick = (event) => (entry.onClick ? entry.onClick(event, target) : entry.callback(target));
        return element("li", { className: "context-item", onclick }, label(entry.label ?? entry.name));
      });
  }
}
