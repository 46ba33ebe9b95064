const CASTS = {
  Number: (text) => (text === "" ? null : Number(text)),
  Boolean: (text) => text === "true",
  JSON: JSON.parse,
};

function valueOf(control) {
  const { type, value, checked, dataset } = control;
  if (type === "select-multiple") return [...control.selectedOptions].map((option) => option.value);
  if (type === "checkbox" && (!control.hasAttribute("value") || dataset.dtype === "Boolean")) return checked;
  if (type === "checkbox" && !checked) return null;
  const cast = CASTS[dataset.dtype ?? (["number", "range"].includes(type) ? "Number" : "")];
  return cast ? cast(value) : value;
}

/** Every named, enabled control of a form. `object` is flat, and a repeated name gives a list. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false } = {}) {
    super();
    const controls = [...form.querySelectorAll(":is(input, select, textarea, prose-mirror)[name]")].filter(
      (control) => (disabled || !control.disabled) && (control.type !== "radio" || control.checked),
    );
    for (const [name, named = []] of Object.entries(
      Object.groupBy(controls, (control) => control.getAttribute("name")),
    )) {
      this.object[name] = named.length > 1 ? named.map(valueOf) : valueOf(named[0]);
      this.set(name, this.object[name]);
    }
    for (const picture of form.querySelectorAll("img[data-edit]"))
      this.object[picture.dataset.edit] = picture.getAttribute("src");
  }
}
