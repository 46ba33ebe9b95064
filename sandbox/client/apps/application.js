import { deepClone, isPlain } from "../../shared/objects.js";
import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";

export const instances = new Map();
let lastId = 0;
let topZ = 100;

function mergeOptions(into, from) {
  for (const [key, value] of Object.entries(from)) {
    if (Array.isArray(value)) into[key] = [...(into[key] ?? []), ...value];
    else into[key] = isPlain(value) ? mergeOptions(into[key] ?? {}, value) : deepClone(value);
  }
  return into;
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { title: "" },
    position: { width: "auto", height: "auto" },
    actions: {},
  };

  #element = null;
  #queue = Promise.resolve();

  constructor(options = {}) {
    const defaults = this.#lineage()
      .reverse()
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    this.options = Object.freeze([...defaults.map((cls) => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {}));
    this.id = this.options.id.replace("{id}", ++lastId);
    this.position = { ...this.options.position };
  }

  #lineage() {
    const classes = [];
    for (let cls = this.constructor; cls !== Function.prototype; cls = Object.getPrototypeOf(cls)) classes.push(cls);
    return classes;
  }

  get element() {
    return this.#element;
  }

  get rendered() {
    return this.#element !== null;
  }

  get title() {
    return label(this.options.window.title);
  }

  #enqueue(task) {
    const done = this.#queue.then(task).then(() => this);
    this.#queue = done.catch(() => {});
    return done;
  }

  render(options = {}) {
    return this.#enqueue(() => this.#render(options === true ? { force: true } : { ...options }));
  }

  async #render(options) {
    options.isFirstRender = !this.rendered;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions?.(options);
    const context = await this._prepareContext(options);
    const result = await this._renderHTML(context, options);
    const frame = this.#element ?? this.#buildFrame();
    this.#element = frame;
    this._replaceHTML(result, frame.querySelector(".window-content"), options);
    frame.querySelector(".window-title").textContent = this.title;
    if (options.isFirstRender) {
      if (instances.has(this.id)) throw new Error(`A window with the id ${this.id} is already open.`);
      instances.set(this.id, this);
      document.body.append(frame);
      this.setPosition();
      await this._onFirstRender(context, options);
    }
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    for (const { name } of this.#lineage()) Hooks.callAll(`render${name}`, this, frame, context, options);
  }

  #buildFrame() {
    const { tag, classes, window, form } = this.options;
    const close = element(
      "button",
      { type: "button", className: "header-control", ariaLabel: "Close", dataset: { action: "close" } },
      "✕",
    );
    const header = element(
      "header",
      { className: "window-header" },
      element("h1", { className: "window-title" }),
      close,
    );
    const className = ["application", ...classes, window.resizable ? "resizable" : ""].join(" ");
    const frame = element(tag, { id: this.id, className }, header, element("section", { className: "window-content" }));
    frame.addEventListener("pointerdown", () => this.bringToFront());
    for (const type of ["click", "contextmenu"]) frame.addEventListener(type, (event) => this.#onClick(event));
    header.addEventListener("pointermove", ({ buttons, movementX, movementY, pointerId, target }) => {
      if (buttons !== 1 || target === close) return;
      header.setPointerCapture(pointerId);
      this.setPosition({ left: this.position.left + movementX, top: this.position.top + movementY });
    });
    if (tag === "form") {
      frame.addEventListener("change", (event) => this._onChangeForm(form, event));
      frame.addEventListener("submit", (event) => {
        event.preventDefault();
        form.handler.call(this, event, frame);
      });
    }
    return frame;
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    const action = target?.dataset.action;
    if (action === "close") this.close();
    else if (this.options.actions[action]) this.options.actions[action].call(this, event, target);
    else if (action) this._onClickAction(event, target);
  }

  setPosition(changes = {}) {
    const frame = this.#element;
    const position = Object.assign(this.position, changes);
    for (const side of ["width", "height"]) if (position[side] !== "auto") frame.style[side] = `${position[side]}px`;
    const fit = (wanted, room) => Math.max(0, Math.min(room, wanted ?? room / 2));
    position.left = fit(position.left, innerWidth - frame.offsetWidth);
    position.top = fit(position.top, innerHeight - frame.offsetHeight);
    Object.assign(frame.style, { left: `${position.left}px`, top: `${position.top}px` });
  }

  bringToFront() {
    if (this.#element) this.#element.style.zIndex = ++topZ;
  }

  close(options = {}) {
    return this.#enqueue(() => {
      if (!this.rendered) return;
      this.#element.remove();
      this.#element = null;
      instances.delete(this.id);
      this._onClose(options);
    });
  }

  _canRender() {}
  async _prepareContext() {
    return {};
  }
  async _onFirstRender() {}
  async _onRender() {}
  _onClose() {}
  _onClickAction() {}

  _onChangeForm({ submitOnChange }) {
    if (submitOnChange) throw new Error("The sandbox does not model submitting a whole form.");
  }
}
