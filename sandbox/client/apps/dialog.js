import DOMPurify from "dompurify";
import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./forms.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], form: { closeOnSubmit: true }, buttons: [] };

  /** Resolves to what the chosen button's callback gives, or else its action, or null if it is dismissed. */
  static wait({ ...options }) {
    const { rejectClose, close, render } = options;
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true });
    });
  }

  static prompt({ ok = {}, buttons = [], ...options }) {
    return this.wait({ ...options, buttons: [{ action: "ok", label: "OK", ...ok }, ...buttons] });
  }

  static input({ ok = {}, ...options }) {
    const callback = (_event, { form }) => new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  static confirm({ yes = {}, no = {}, buttons = [], ...options }) {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", callback: () => false, ...no },
    ];
    return this.wait({ ...options, buttons: [...answers, ...buttons] });
  }

  async #choose(event) {
    event.preventDefault();
    const { buttons, submit, form } = this.options;
    const { action, callback } = buttons[event.submitter.dataset.index];
    await submit?.((await callback?.(event, event.submitter, this)) ?? action, this);
    if (form.closeOnSubmit) await this.close({ submitted: true });
  }

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    if (!buttons.length) throw new Error("A dialog needs a button.");
    const innerHTML = content.innerHTML ?? DOMPurify.sanitize(content, { SANITIZE_DOM: false });
    const footer = buttons.map(({ action, label: words }, index) =>
      element("button", { type: "submit", dataset: { action, index } }, label(words)),
    );
    return element(
      "form",
      { className: "dialog-form standard-form", onsubmit: (event) => this.#choose(event) },
      element("div", { className: "dialog-content standard-form", innerHTML }),
      element("footer", { className: "form-footer" }, footer),
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }
}
