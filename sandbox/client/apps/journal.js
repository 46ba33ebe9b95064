// A journal's window, which shows one page or all of them, and the window in which a page is edited.
import { element } from "../core/strict.js";
import { button, iconButton, PlainWindow, toolbar } from "../ui/widgets.js";
import { TextEditor } from "./text.js";

const VIEW_MODES = { SINGLE: 1, MULTIPLE: 2 };

export function pageEditor(page) {
  const editor = new PlainWindow({
    classes: ["journal-page-editor"],
    window: { title: page.name, resizable: true },
    position: { width: 640, height: 600 },
    build() {
      const name = element("input", { value: page.name, ariaLabel: "Page name" });
      const text = element("prose-mirror", { attributes: { name: "text.content", value: page.text.content ?? "" } });
      text.addEventListener("change", async () => {
        await page.update({ name: name.value, text: { content: text.value, format: 1 } });
        await editor.close();
      });
      return element("div", { className: "journal-pages" }, name, text);
    },
  });
  return editor;
}

async function pageView(page) {
  const innerHTML = await TextEditor.enrichHTML(page.text.content, { secrets: page.parent.isOwner, relativeTo: page });
  const edit =
    page.parent.isOwner && !page.parent.pack && iconButton("pen", "Edit page", () => pageEditor(page).render(true));
  const view = element(
    "article",
    { className: "journal-entry-page", dataset: { pageId: page.id } },
    element("header", { className: "journal-page-header" }, element("h1", {}, page.name), edit),
    element("section", { className: "journal-page-content", innerHTML }),
  );
  Hooks.callAll("renderJournalEntryPageSheet", { document: page, isView: true }, view);
  return view;
}

export class JournalEntrySheet extends PlainWindow {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet"],
    window: { resizable: true },
    position: { width: 800, height: 700 },
  };

  static VIEW_MODES = VIEW_MODES;

  #pageId = "";
  #mode = VIEW_MODES.SINGLE;

  get title() {
    return this.options.journal().name;
  }

  async _onFirstRender() {
    this.options.journal().apps[this.id] = this;
  }

  async _prepareContext({ pageId = this.#pageId, mode = this.#mode }) {
    [this.#pageId, this.#mode] = [pageId, mode];
    return {};
  }

  async #addPage() {
    const journal = this.options.journal();
    const sort = Math.max(0, ...journal.pages.map((page) => page.sort)) + 100_000;
    const [page] = await journal.createEmbeddedDocuments("JournalEntryPage", [
      { name: `Page ${journal.pages.size + 1}`, sort },
    ]);
    await this.render({ pageId: page.id });
    await pageEditor(page).render(true);
  }

  async _renderHTML() {
    const journal = this.options.journal();
    const pages = journal.pages.filter((page) => page.visible).sort((a, b) => a.sort - b.sort);
    const current = journal.pages.get(this.#pageId) ?? pages[0];
    const showsAll = this.#mode === VIEW_MODES.MULTIPLE;
    const links = pages.map(({ id, name }) =>
      button(name, () => this.render({ pageId: id, mode: VIEW_MODES.SINGLE }), {
        ariaCurrent: String(!showsAll && id === current.id),
      }),
    );
    const tools = toolbar(
      iconButton("scroll", "All pages", () =>
        this.render({ mode: showsAll ? VIEW_MODES.SINGLE : VIEW_MODES.MULTIPLE }),
      ),
      journal.isOwner && !journal.pack && button("Add page", () => this.#addPage()),
    );
    const views = await Promise.all(pages.filter((page) => showsAll || page === current).map(pageView));
    return element(
      "div",
      { className: "journal-entry-content" },
      element("nav", { className: "toc", ariaLabel: "Pages" }, tools, links),
      element("div", { className: "journal-pages" }, views),
    );
  }
}
