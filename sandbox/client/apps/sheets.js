import { ApplicationV2 } from "./application.js";
import { TextEditor } from "./text.js";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet"], form: { submitOnChange: false } };

  get document() {
    return this.options.document;
  }

  get title() {
    return this.document.name;
  }

  get isEditable() {
    return this.document.isOwner && !this.document.pack;
  }

  _canRender() {
    if (this.document.visible) return true;
    ui.notifications.warn("You may not view this document.");
    return false;
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (this.isEditable) return;
    for (const control of this.element.querySelectorAll(".window-content :is(input, select, textarea, button)"))
      control.disabled = true;
  }

  _onClose() {
    delete this.document.apps[this.id];
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {}

export class ActorSheetV2 extends DocumentSheetV2 {
  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll(".draggable")) {
      row.draggable = this._canDragStart();
      row.ondragstart = (event) => this._onDragStart(event);
    }
    const accepts = this._canDragDrop();
    this.element.ondragover = accepts ? (event) => event.preventDefault() : null;
    this.element.ondrop = accepts ? (event) => this._onDrop(event) : null;
  }

  _onDragStart({ currentTarget, dataTransfer }) {
    const item = this.document.items.get(currentTarget.dataset.itemId);
    if (item) dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async _onDrop(event) {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.document, this, data)) return;
    const { type, uuid } = data;
    if (type === "Item" || type === "Actor") await this[`_onDrop${type}`](event, await fromUuid(uuid));
  }

  _onDropItem() {
    throw new Error("The sandbox does not model the default item drop.");
  }

  async _onDropActor() {
    return null;
  }
}

export const DocumentSheetConfig = {
  registerSheet({ documentName }, _scope, Sheet, { types } = {}) {
    const earlier = CONFIG[documentName].sheetFor;
    CONFIG[documentName].sheetFor = (type) => (!types || types.includes(type) ? Sheet : earlier?.(type));
  },
};

export class FilePicker {
  static implementation = FilePicker;

  constructor(options) {
    this.options = options;
  }

  async browse() {
    const path = prompt("The picture's path or address", this.options.current);
    if (path) this.options.callback(path);
  }
}
