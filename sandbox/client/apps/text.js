import { element } from "../core/strict.js";

/** `[[1d6]]` is rolled as the text is drawn, and `[[/r 1d6]]` when it is clicked. Other commands are left alone. */
const INLINE_ROLLS = {
  pattern: /\[\[(?!\/(?!r |roll ))(\/\w+ )?([^\]]+)\]\](?:\{([^}]+)\})?/g,
  async enricher([, command, written, words], { rollData }) {
    if (!Roll.validate(Roll.replaceFormulaData(written, rollData))) return null;
    const roll = new Roll(written, rollData);
    if (command)
      return element("a", { className: "inline-roll roll", dataset: { formula: roll.formula } }, words ?? roll.formula);
    const { total, formula } = await roll.evaluate();
    return element(
      "a",
      { className: "inline-roll inline-result", dataset: { tooltipText: formula } },
      [words, total].filter((part) => part !== undefined).join(": "),
    );
  },
};

/** A link that starts with a dot is to a child of `relativeTo`. */
const LINKS = {
  pattern: /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g,
  enricher([, written, words], { relativeTo }) {
    const uuid = written.startsWith(".") && relativeTo ? relativeTo.uuid + written : written;
    return element("a", { className: "content-link", draggable: true, dataset: { link: "", uuid } }, words ?? uuid);
  },
};

async function enrichText(root, { id, pattern, enricher, onRender }, options) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await enricher(match, options);
      if (!replacement) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(
        onRender ? element("enriched-content", { dataset: { enricher: id } }, replacement) : replacement,
      );
    }
  }
}

export class TextEditor {
  static implementation = TextEditor;

  static async enrichHTML(html, options = {}) {
    const holder = element("div", { innerHTML: html ?? "" });
    if (!options.secrets)
      for (const secret of holder.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const config of [LINKS, INLINE_ROLLS, ...CONFIG.TextEditor.enrichers])
      await enrichText(holder, config, options);
    return holder.innerHTML;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

/** Edit opens the editor, and Save fires `change`. Without `toggled` it is open from the start. */
class ProseMirror extends HTMLElement {
  get name() {
    return this.getAttribute("name");
  }
  connectedCallback() {
    if (this.value !== undefined) return;
    this.value = this.getAttribute("value");
    const body = element("div", { className: "editor-content" }, [...this.childNodes]);
    const toggle = element("button", { type: "button", className: "toggle" }, "Edit");
    let read;
    toggle.onclick = async () => {
      toggle.textContent = read ? "Edit" : "Save";
      if (!read) read = (await import("./editor.js")).openEditor(body, this.value);
      else {
        body.innerHTML = this.value = read();
        read = undefined;
        this.dispatchEvent(new Event("change", { bubbles: true }));
      }
    };
    this.append(body, toggle);
    if (!this.hasAttribute("toggled")) toggle.click();
  }
}

class EnrichedContent extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.dataset.enricher).onRender(this);
  }
}

customElements.define("prose-mirror", ProseMirror);
customElements.define("enriched-content", EnrichedContent);
