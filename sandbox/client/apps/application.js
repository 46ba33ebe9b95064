import { deepClone, isPlain } from "../../shared/objects.js";
import { label } from "../core/i18n.js";
import { ContextMenu } from "./context-menu.js";
import { FormDataExtended } from "./forms.js";
import { buildFrame, openDetached, updateFrame } from "./frame.js";

export const instances = new Map();
let lastId = 0;
let topZ = 100;

function mergeOptions(into, from) {
  for (const [key, value] of Object.entries(from)) {
    if (Array.isArray(value)) into[key] = [...(into[key] ?? []), ...deepClone(value)];
    else into[key] = isPlain(value) ? mergeOptions(isPlain(into[key]) ? into[key] : {}, value) : value;
  }
  return into;
}

export class ApplicationV2 extends EventTarget {
  /** @type {object} */
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { title: "", frame: true, controls: [], contentTag: "section", contentClasses: [] },
    position: { width: "auto", height: "auto" },
    form: {},
    actions: {},
  };

  static TABS = {};
  static RENDER_STATES = { CLOSED: -1, NONE: 0, RENDERED: 2 };

  #element;
  #queue = Promise.resolve();
  tabGroups = {};
  state = ApplicationV2.RENDER_STATES.NONE;
  minimized = false;
  /** The body of the browser window that it is drawn in. */
  _home = document.body;

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const owners = this.#lineage().filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    return [...owners.reverse().map((cls) => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {
      uniqueId: ++lastId,
    });
  }

  #lineage() {
    const classes = [];
    for (let cls = this.constructor; cls !== EventTarget; cls = Object.getPrototypeOf(cls)) classes.push(cls);
    return classes;
  }

  get element() {
    return this.#element ?? null;
  }

  get rendered() {
    return this.state === ApplicationV2.RENDER_STATES.RENDERED;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get title() {
    return label(this.options.window.title);
  }

  get classList() {
    return this.#element?.classList;
  }

  get form() {
    return this.options.tag === "form" ? this.element : (this.#element?.querySelector("form") ?? null);
  }

  get window() {
    const part = (selector) => this.#element?.querySelector(selector);
    return {
      header: part(".window-header"),
      title: part(".window-title"),
      close: part(".window-header [data-action=close]"),
      controls: part(".window-header [data-action=toggleControls]"),
      controlsDropdown: part(".controls-dropdown"),
      content: part(".window-content"),
    };
  }

  #enqueue(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done.then(() => this);
  }

  render(options = {}, more = {}) {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options) {
    options.isFirstRender = !this.rendered;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    if (!this.#element) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    const frame = this.#element;
    this._replaceHTML(await this._renderHTML(context, options), this.window.content ?? frame, options);
    if (this.hasFrame) this._updateFrame(options);
    if (options.isFirstRender) {
      if (instances.has(this.id)) throw new Error(`A window with the id ${this.id} is already open.`);
      instances.set(this.id, this);
      this.state = ApplicationV2.RENDER_STATES.RENDERED;
      this._insertElement(frame);
      if (this.hasFrame) this.setPosition(options.position);
      await this._onFirstRender(context, options);
    }
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    for (const { name } of this.#lineage()) Hooks.callAll(`render${name}`, this, frame, context, options);
    this.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
  }

  async _renderFrame(_options) {
    return buildFrame(this);
  }

  _updateFrame(_options) {
    updateFrame(this);
  }

  _insertElement(frame) {
    this._home.append(frame);
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  _attachFrameListeners() {
    const [frame, { tag, form }] = [this.#element, this.options];
    frame.addEventListener("pointerdown", () => this.bringToFront());
    for (const type of ["click", "contextmenu"]) frame.addEventListener(type, (event) => this.#onClick(event));
    if (tag !== "form") return;
    frame.addEventListener("change", (event) => this._onChangeForm(form, event));
    frame.addEventListener("submit", (event) => this._onSubmitForm(form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action, tab, group } = target.dataset;
    const known = this.options.actions[action];
    const { handler = known, buttons = [0] } = known ?? {};
    const { controlsDropdown } = this.window;
    if (controlsDropdown) controlsDropdown.hidden = action !== "toggleControls" || !controlsDropdown.hidden;
    if (action === "close") this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler && buttons.includes(event.button)) handler.call(this, event, target);
    else if (!handler && action !== "toggleControls") this._onClickAction(event, target);
  }

  _onChangeForm(form, event) {
    if (form.submitOnChange) this._onSubmitForm(form, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    try {
      await handler?.call(this, event, this.form, new FormDataExtended(this.form));
      if (closeOnSubmit) await this.close({ submitted: true });
    } catch (error) {
      ui.notifications.error(error);
    }
  }

  submit() {
    return this._onSubmitForm({ ...this.options.form, closeOnSubmit: false }, new SubmitEvent("submit"));
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map(({ id, cssClass, ...tab }) => {
      const active = this.tabGroups[group] === id;
      const classes = [cssClass, active && "active"].filter(Boolean).join(" ");
      return [id, { label: labelPrefix && `${labelPrefix}.${id}`, ...tab, id, group, active, cssClass: classes }];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab, group) {
    if (!this.#element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`))
      throw new Error(`There is no tab "${tab}" in the group "${group}".`);
    for (const part of this.#element.querySelectorAll(`:is(.tabs *, .tab)[data-group="${group}"]`))
      part.classList.toggle("active", part.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  _createContextMenu(entries, selector, { container = this.element, hookName = "", ...options } = {}) {
    const listed = entries.call(this);
    if (hookName) Hooks.callAll(hookName, this, listed);
    return new ContextMenu(container, selector, listed, options);
  }

  setPosition(changes = {}) {
    const position = Object.assign(this.position, changes);
    const frame = this.#element;
    if (!frame) return position;
    for (const side of ["width", "height"]) frame.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
    const { innerWidth, innerHeight } = frame.ownerDocument.defaultView;
    const fit = (wanted, room) => Math.max(0, Math.min(room, wanted ?? room / 2));
    position.left = fit(position.left, innerWidth - frame.offsetWidth);
    position.top = fit(position.top, innerHeight - frame.offsetHeight);
    Object.assign(frame.style, { left: `${position.left}px`, top: `${position.top}px` });
    return position;
  }

  bringToFront() {
    if (this.#element) this.#element.style.zIndex = ++topZ;
  }

  async minimize() {
    this.minimized = this.#element.classList.toggle("minimized", true);
  }

  async maximize() {
    this.minimized = this.#element.classList.toggle("minimized", false);
  }

  close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.rendered) return;
      await this._preClose(options);
      this.#element.remove();
      [this.#element, this.state] = [undefined, ApplicationV2.RENDER_STATES.CLOSED];
      instances.delete(this.id);
      this._onClose(options);
      for (const { name } of this.#lineage()) Hooks.callAll(`close${name}`, this);
      this.dispatchEvent(new Event("close"));
    });
  }

  /** @returns {Promise<object>} */
  async _prepareContext(_options) {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  /** @returns {boolean | void} */
  _canRender(_options) {}
  _configureRenderOptions(_options) {}
  async _preFirstRender(_context, _options) {}
  async _preRender(_context, _options) {}
  /** @returns {Promise<unknown>} */
  async _renderHTML(_context, _options) {
    throw new Error(`${this.constructor.name} does not say how to draw itself.`);
  }
  _replaceHTML(_result, _content, _options) {}
  async _onFirstRender(_context, _options) {}
  async _onRender(_context, _options) {}
  async _postRender(_context, _options) {}
  async _preClose(_options) {}
  _onClose(_options) {}
  _onClickAction(_event, _target) {}
}

/** From v14 an application can move to a browser window of its own, where only its children follow it. */
export const DETACHING = {
  /** @this {ApplicationV2} */
  async detachWindow() {
    this._home = openDetached(this.position);
    this._insertElement(this.element);
    this.setPosition({ left: 0, top: 0 });
  },

  /** @this {ApplicationV2} */
  renderChild(child, options) {
    child._home = this._home;
    return child.render({ ...options, force: true });
  },
};
