export class DragDrop {
  static implementation = DragDrop;

  constructor({ dragSelector = "", dropSelector = "", permissions = {}, callbacks = {} } = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  /** It sets handler properties, so binding again replaces them. */
  bind(root) {
    const { dragSelector, dropSelector, callbacks } = this;
    for (const source of dragSelector ? root.querySelectorAll(dragSelector) : []) {
      source.draggable = this.can("dragstart", dragSelector);
      source.ondragstart = (event) => {
        callbacks[event.type]?.(event);
        if (event.dataTransfer.items.length) event.stopPropagation();
      };
    }
    const accepts = this.can("drop", dropSelector);
    for (const zone of !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll(dropSelector)) {
      for (const type of ["dragover", "drop"]) {
        const handle = (event) => {
          event.preventDefault();
          callbacks[type]?.(event);
        };
        zone[`on${type}`] = accepts ? handle : null;
      }
    }
    return this;
  }
}
