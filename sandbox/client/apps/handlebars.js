const compiled = new Map();

function template(path) {
  const load = async () => {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`The template ${path} is missing.`);
    return Handlebars.compile(await response.text(), { preventIndent: true });
  };
  if (!compiled.has(path)) compiled.set(path, load());
  return compiled.get(path);
}

export function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(async ([name, path]) => Handlebars.registerPartial(name, await template(path))));
}

export const renderTemplate = async (path, context) =>
  (await template(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });

Handlebars.registerHelper({
  localize: (key, { hash }) => (Object.keys(hash).length ? game.i18n.format(key, hash) : game.i18n.localize(key)),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  object: ({ hash }) => hash,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  not: (value) => !value,
  and: (...args) => args.slice(0, -1).every(Boolean),
  or: (...args) => args.slice(0, -1).some(Boolean),
});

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

    _configureRenderParts() {
      return structuredClone(this.constructor.PARTS);
    }

    async _preparePartContext(_id, context) {
      return context;
    }

    _configureRenderOptions(options) {
      this.#parts = this._configureRenderParts(options);
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts ?? Object.keys(this.#parts)) {
        await loadTemplates(this.#parts[id].templates ?? []);
        const holder = document.createElement("div");
        holder.innerHTML = await renderTemplate(
          this.#parts[id].template,
          await this._preparePartContext(id, context, options),
        );
        if (holder.children.length !== 1) throw new Error(`The part "${id}" must have exactly one root element.`);
        rendered[id] = holder.firstElementChild;
        rendered[id].dataset.applicationPart = id;
      }
      return rendered;
    }

    _replaceHTML(result, content) {
      for (const [id, next] of Object.entries(result)) {
        const current = content.querySelector(`[data-application-part="${id}"]`);
        if (current) replacePart(current, next, this.#parts[id]);
        else content.append(next);
      }
    }
  };
