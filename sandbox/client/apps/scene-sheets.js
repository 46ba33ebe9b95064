// Plain stand-ins for Foundry's own forms for what is on a scene.
import { getProperty } from "../../shared/objects.js";
import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";
import { REGION_VISIBILITY } from "../documents/regions.js";
import { DOOR_STATES, DOOR_TYPES, RESTRICTIONS } from "../documents/scenery.js";
import { button, iconButton, toolbar } from "../ui/widgets.js";
import { optionsFor } from "./inputs.js";
import { DocumentSheetV2 } from "./sheets.js";

const choicesOf = (constants) => Object.entries(constants).map(([key, value]) => ({ value, label: key.toLowerCase() }));

/** A subclass lists its `_controls`. Saving writes every named input, including those that a system has added. */
class PlainSheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 440 }, form: { closeOnSubmit: true } };

  get title() {
    return this.document.name || this.document.documentName;
  }

  _controls() {
    return /** @type {HTMLElement[]} */ ([]);
  }

  /** A list with no choices is edited as JSON. */
  _group(name, words, constants, field = this.document.schema.getField(name)) {
    const stored = getProperty(this.document._source, name);
    const config = { name, value: stored, ...(constants && { choices: choicesOf(constants), blank: null }) };
    const isJson = typeof stored === "object" && stored && !field.element?.choices;
    const input = field.toInput(isJson ? { name, value: JSON.stringify(stored), dataset: { dtype: "JSON" } } : config);
    input.ariaLabel = label(words);
    return field.toFormGroup({ label: words, input });
  }

  async _renderHTML() {
    const remove = button("Delete", () => this.document.delete());
    const save = element("button", { type: "submit" }, "Save");
    return [...this._controls(), element("footer", { className: "form-footer" }, remove, save)];
  }

  _replaceHTML(controls, content) {
    content.replaceChildren(...controls);
  }
}

export class TileConfig extends PlainSheet {
  _controls() {
    const plain = ["x", "y", "width", "height", "sort", "alpha", "hidden", "locked"];
    return [this._group("texture.src", "Picture"), ...plain.map((name) => this._group(name, name))];
  }
}

export class WallConfig extends PlainSheet {
  _controls() {
    return [
      ...["move", "sight", "light", "sound"].map((name) => this._group(name, name, RESTRICTIONS)),
      this._group("door", "Door", DOOR_TYPES),
      this._group("ds", "State", DOOR_STATES),
    ];
  }
}

export class RegionConfig extends PlainSheet {
  _controls() {
    const region = this.document;
    const { typeLabels } = CONFIG.RegionBehavior;
    const types = element("select", { ariaLabel: "Behaviour type" }, optionsFor(typeLabels, { localize: true }));
    const add = async () => {
      const behavior = { type: types.value, name: label(typeLabels[types.value]) };
      // The form is about to be drawn again, which would lose what has been typed.
      await this.submit();
      return region.createEmbeddedDocuments("RegionBehavior", [behavior], { renderSheet: true });
    };
    const row = (behavior) =>
      element(
        "li",
        {},
        element("i", { className: CONFIG.RegionBehavior.typeIcons[behavior.type] ?? "" }),
        button(behavior.name || label(typeLabels[behavior.type]), () => behavior.sheet.render(true), {
          className: "entry-name",
        }),
        behavior.disabled && "disabled",
        iconButton("trash", "Delete behaviour", () => behavior.delete()),
      );
    return [
      this._group("name", "Name"),
      this._group("color", "Colour"),
      this._group("visibility", "Shown", REGION_VISIBILITY),
      element("ol", { className: "directory", ariaLabel: "Behaviours" }, region.behaviors.map(row)),
      toolbar(types, button("Add behaviour", add, { disabled: !types.length })),
    ];
  }
}

const leavesOf = (field) => (field.fields ? Object.values(field.fields).flatMap(leavesOf) : [field]);

export class RegionBehaviorConfig extends PlainSheet {
  _controls() {
    const { schema = { fields: {} } } = this.document.system;
    const own = leavesOf(schema).filter(({ hidden }) => !hidden);
    return [
      this._group("name", "Name"),
      this._group("disabled", "Disabled"),
      ...own.map((field) => this._group(field.fieldPath, field.label || field.name, null, field)),
    ];
  }
}
