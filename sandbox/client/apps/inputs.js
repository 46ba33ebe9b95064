// Form controls, made from a schema's fields.
import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";

/** Choices may be a list or a map, of words or of objects with a label. */
export function optionsFor(choices, config) {
  const { selected, blank, localize, sort, valueAttr, labelAttr = "label" } = config;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const listed = Object.entries(choices ?? {}).map(([key, choice]) => {
    const words = String(choice?.[labelAttr] ?? choice);
    return { value: String(choice?.[valueAttr ?? "value"] ?? key), words: localize ? label(words) : words };
  });
  if (sort) listed.sort((a, b) => a.words.localeCompare(b.words));
  return [...(typeof blank === "string" ? [{ value: "", words: label(blank) }] : []), ...listed].map(
    ({ value, words }) => element("option", { attributes: { value, selected: chosen.includes(value) } }, words),
  );
}

function selectFor(field, attributes, config) {
  const given = config.options ?? config.choices ?? field._choices() ?? field.element._choices();
  const choices = Array.isArray(given)
    ? given.map((choice) => (choice?.label ? choice : { value: choice, label: choice }))
    : given;
  const blank = config.blank ?? (field.blank || !field.required ? "" : undefined);
  return element(
    "select",
    {
      attributes: {
        ...attributes,
        multiple: Boolean(field.element),
        "data-dtype": field.control === "number" && "Number",
      },
    },
    optionsFor(choices, { ...config, selected: config.value, blank: field.element ? undefined : blank }),
  );
}

function controlFor(field, config) {
  const { name = field.fieldPath, value = field.getInitialValue({}), id, placeholder, disabled, readonly } = config;
  const attributes = { name, id, placeholder, disabled, readonly, class: config.classes };
  if (config.options ?? config.choices ?? field.choices ?? field.element?.choices)
    return selectFor(field, attributes, { ...config, value });
  if (config.elementType === "textarea") return element("textarea", { attributes }, value);
  if (field.control === "editor")
    return element("prose-mirror", { attributes: { ...attributes, value }, innerHTML: config.enriched ?? value });
  const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : "any") } = config;
  const own = {
    number: { type: "number", value, min, max, step },
    checkbox: { type: "checkbox", checked: Boolean(value) },
  };
  return element("input", { attributes: { ...attributes, ...(own[field.control] ?? { type: "text", value }) } });
}

export function inputFor(field, config) {
  const control = controlFor(field, config);
  Object.assign(control.dataset, config.dataset);
  return control;
}

export function createFormGroup({ label: words = "", hint = "", input, classes = [], stacked = false }) {
  return element(
    "div",
    { className: ["form-group", stacked ? "stacked" : "", classes].flat().join(" ") },
    element("label", {}, label(words)),
    element("div", { className: "form-fields" }, input),
    hint && element("p", { className: "hint" }, label(hint)),
  );
}

export const formGroupFor = (field, group, config) =>
  createFormGroup({
    ...group,
    label: group.label ?? (field.label || field.fieldPath),
    hint: group.hint ?? field.hint,
    input: group.input ?? field.toInput(config),
  });
