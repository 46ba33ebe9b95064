import { HELPERS } from "./helpers.js";

const compiled = new Map();

export function getTemplate(path) {
  const load = async () => {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`The template ${path} is missing.`);
    const template = Handlebars.compile(await response.text(), { preventIndent: true });
    Handlebars.registerPartial(path, template);
    return template;
  };
  // One that failed is asked for again next time.
  if (!compiled.has(path))
    compiled.set(
      path,
      load().catch((error) => (compiled.delete(path), Promise.reject(error))),
    );
  return compiled.get(path);
}

export function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(async ([name, path]) => Handlebars.registerPartial(name, await getTemplate(path))));
}

export const renderTemplate = async (path, context) =>
  (await getTemplate(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });

Handlebars.registerHelper(HELPERS);

function replacePart(current, next, { scrollable = [] }) {
  const within = (root, selector) => (selector ? root.querySelector(selector) : root);
  const scrolls = scrollable.map((selector) => within(current, selector)?.scrollTop);
  const focused = current.querySelector(":focus");
  current.replaceWith(next);
  scrollable.forEach((selector, index) => within(next, selector)?.scrollTo({ top: scrolls[index] }));
  if (focused?.id || focused?.name)
    next.querySelector(focused.id ? `#${focused.id}` : `[name="${focused.name}"]`)?.focus();
}

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    #parts = {};

    _configureRenderParts(_options) {
      return structuredClone(/** @type {typeof HandlebarsApplication} */ (this.constructor).PARTS);
    }

    get parts() {
      const drawn = [...this.element.querySelectorAll("[data-application-part]")];
      return Object.fromEntries(drawn.map((part) => [part.dataset.applicationPart, part]));
    }

    async _preparePartContext(id, context, _options) {
      context.partId = `${this.id}-${id}`;
      return context;
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#parts = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#parts);
    }

    _attachPartListeners(_id, _element, _options) {}

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        await loadTemplates(this.#parts[id].templates ?? []);
        const holder = document.createElement("div");
        holder.innerHTML = await renderTemplate(
          this.#parts[id].template,
          await this._preparePartContext(id, context, options),
        );
        const { root, classes = [] } = this.#parts[id];
        if (!root && holder.children.length !== 1)
          throw new Error(`The part "${id}" must have exactly one root element.`);
        // A root part's elements lie directly in the window.
        if (root) holder.style.display = "contents";
        rendered[id] = root ? holder : holder.firstElementChild;
        rendered[id].classList.add(...classes);
        rendered[id].dataset.applicationPart = id;
      }
      return rendered;
    }

    _replaceHTML(result, content, options) {
      for (const [id, next] of Object.entries(result)) {
        const current = content.querySelector(`[data-application-part="${id}"]`);
        if (current) replacePart(current, next, this.#parts[id]);
        else content.append(next);
        this._attachPartListeners(id, next, options);
      }
    }
  };
