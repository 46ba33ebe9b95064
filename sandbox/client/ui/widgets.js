import DOMPurify from "dompurify";
import { ApplicationV2 } from "../apps/application.js";
import { TextEditor } from "../apps/text.js";
import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";

const NOTIFICATION_MS = 6000;

export const button = (words, onclick, more = {}) => element("button", { type: "button", onclick, ...more }, words);

export const iconButton = (icon, words, onclick, more = {}) =>
  button(element("i", { className: `fa-solid fa-${icon}` }), onclick, { ariaLabel: words, title: words, ...more });

export const toolbar = (...children) => element("div", { className: "toolbar" }, ...children);

export const dragSource = (data) => ({
  draggable: true,
  ondragstart: (event) => event.dataTransfer.setData("text/plain", JSON.stringify(data)),
});

export const dropTarget = (onDrop) => ({
  ondragover: (event) => event.preventDefault(),
  ondrop(event) {
    event.preventDefault();
    onDrop(TextEditor.getDragEventData(event), event);
  },
});

/** A bare window around whatever `build` returns. */
export class PlainWindow extends ApplicationV2 {
  async _renderHTML() {
    return this.options.build();
  }

  _replaceHTML(result, content) {
    content.replaceChildren(result);
  }
}

export function notifications() {
  const list = element("ol", { id: "notifications" });
  document.body.append(list);
  const notify =
    (type, method) =>
    (message, options = {}) => {
      const entry = element("li", {
        className: `notification ${type}`,
        innerHTML: DOMPurify.sanitize(options.localize ? game.i18n.localize(message) : String(message)),
      });
      list.append(entry);
      setTimeout(() => entry.remove(), NOTIFICATION_MS);
      if (options.console !== false) console[method](message);
    };
  return { info: notify("info", "info"), warn: notify("warning", "warn"), error: notify("error", "error") };
}

const listen = (type, listener) => document.addEventListener(type, listener);

export function watchDocument() {
  const tooltip = element("aside", { id: "tooltip", hidden: true });
  document.body.append(tooltip);
  listen("pointerover", ({ target }) => {
    const owner = target.closest("[data-tooltip-text], [data-tooltip]");
    tooltip.hidden = !owner;
    if (!owner) return;
    const { left, bottom } = owner.getBoundingClientRect();
    tooltip.textContent = owner.dataset.tooltipText ?? label(owner.dataset.tooltip);
    Object.assign(tooltip.style, { left: `${Math.min(left, innerWidth - 320)}px`, top: `${bottom + 4}px` });
  });
  listen("click", async ({ target }) => {
    const { formula } = target.closest("a.inline-roll.roll")?.dataset ?? {};
    if (formula) await new Roll(formula).toMessage({ speaker: ChatMessage.getSpeaker() });
    const linked = target.closest("a[data-link]") && (await fromUuid(target.closest("a").dataset.uuid));
    if (linked?.documentName === "Scene") linked.view();
    else if (linked?.documentName === "JournalEntryPage")
      linked.parent.sheet.render({ force: true, pageId: linked.id });
    else linked?.sheet?.render({ force: true });
  });
  listen("dragstart", ({ target, dataTransfer }) => {
    const uuid = target.matches?.("a[data-link]") && target.dataset.uuid;
    if (uuid) dataTransfer.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
  });
}
