import { element } from "../core/strict.js";
import { CHANGE_TYPES } from "../documents/effects.js";
import { createFormGroup, optionsFor } from "./inputs.js";
import { DocumentSheetV2 } from "./sheets.js";

const input = (name, value) => element("input", { type: "text", name, value, ariaLabel: name });

/** A plain stand-in for Foundry's own editor of Active Effects. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["active-effect-config"],
    position: { width: 480 },
    form: { closeOnSubmit: true },
  };

  async _renderHTML() {
    const { name, changes, statuses } = this.document;
    const rows = [...changes, { key: "", value: "", mode: 2 }].map(
      ({ key, value, type, mode = CHANGE_TYPES.indexOf(type) }, index) =>
        element(
          "div",
          { className: "flexrow" },
          input(`changes.${index}.key`, key),
          element(
            "select",
            { name: `changes.${index}.mode`, dataset: { dtype: "Number" } },
            optionsFor(CHANGE_TYPES, { selected: mode }),
          ),
          input(`changes.${index}.value`, value),
        ),
    );
    const conditions = optionsFor(CONFIG.statusEffects, {
      valueAttr: "id",
      labelAttr: "name",
      localize: true,
      selected: statuses,
    });
    return [
      createFormGroup({ label: "Name", input: input("name", name) }),
      createFormGroup({
        label: "Statuses",
        input: element("select", { name: "statuses", multiple: true }, conditions),
      }),
      ...rows,
      element("button", { type: "submit" }, "Save"),
    ];
  }

  _replaceHTML(controls, content) {
    content.replaceChildren(...controls);
  }

  _processFormData(event, form, formData) {
    const { changes, ...rest } = super._processFormData(event, form, formData);
    return { ...rest, changes: Object.values(changes).filter(({ key }) => key) };
  }
}
