import { expandObject, getProperty } from "../../shared/objects.js";
import { performIntegerSort } from "../core/utils.js";
import { ApplicationV2 } from "./application.js";
import { DragDrop } from "./drag-drop.js";
import { FilePicker } from "./file-picker.js";
import { TextEditor } from "./text.js";

/** @this {DocumentSheetV2} */
async function save(event, form, formData) {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData));
}

/** @this {DocumentSheetV2} */
function editImage(_event, { dataset: { edit } }) {
  const callback = (path) => this.document.update({ [edit]: path });
  return this.isEditable && new FilePicker({ current: getProperty(this.document._source, edit), callback }).browse();
}

export class DocumentSheetV2 extends ApplicationV2 {
  /** @type {object} */
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet"], form: { handler: save }, actions: { editImage } };

  get document() {
    return this.options.document;
  }

  get title() {
    return this.document.name;
  }

  get isVisible() {
    return this.document.visible;
  }

  get isEditable() {
    return this.document.isOwner && !this.document.pack;
  }

  _canRender() {
    if (!this.isVisible) ui.notifications.warn("You may not view this document.");
    return this.isVisible;
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender(_context, _options) {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    for (const control of this.element.querySelectorAll(".window-content :is(input, select, textarea, button)"))
      control.disabled = disabled;
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  /** One invalid field fails the whole form. */
  _prepareSubmitData(event, form, formData) {
    const changes = this._processFormData(event, form, formData);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event, _form, changes, options) {
    await this.document.update(changes, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _onDragStart({ currentTarget: { dataset }, dataTransfer }) {
    const dragged = this.actor.items.get(dataset.itemId) ?? this.actor.effects.get(dataset.effectId);
    if (dragged) dataTransfer.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  _onDragOver() {}

  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.document, this, data) || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event, dropped) {
    return (await this[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
  }

  /** An item from the same actor is sorted, and any other is copied. */
  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return this._onSortItem(event, item);
    const data = item.pack ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data]))[0];
  }

  async _onSortItem(event, item) {
    const target = this.actor.items.get(event.target.closest("[data-item-id]")?.dataset.itemId);
    if (!target || target === item) return null;
    const sorts = performIntegerSort(item, { target, siblings: this.actor.items.filter((other) => other !== item) });
    return this.actor.updateEmbeddedDocuments(
      "Item",
      sorts.map(({ target: { id }, update }) => ({ _id: id, ...update })),
    );
  }

  async _onDropActiveEffect(_event, effect) {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0];
  }

  async _onDropActor() {
    return null;
  }

  async _onDropFolder() {
    return null;
  }
}

export const DocumentSheetConfig = {
  /** The latest default wins, and any other sheet serves only where there is none. */
  registerSheet({ documentName }, _scope, Sheet, options = {}) {
    const { types, makeDefault } = options;
    CONFIG[documentName].sheets[makeDefault ? "unshift" : "push"]({ Sheet, types });
  },

  unregisterSheet({ documentName }, _scope, Sheet) {
    CONFIG[documentName].sheets = CONFIG[documentName].sheets.filter((entry) => entry.Sheet !== Sheet);
  },
};
