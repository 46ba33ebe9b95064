import { flagOf, flagPath } from "../../foundry/documents";
import { t } from "../../foundry/i18n";

/** Adds a box for a door's name to Foundry's own wall window, which saves it with the rest of the form. */
export function addDoorName(wall: WallDocument.Implementation, form: HTMLElement): void {
  const name = flagPath("name");
  const doorKind = form.querySelector("[name=door]")?.closest(".form-group");
  if (!doorKind || form.querySelector(`[name="${name}"]`)) return;
  const make = <Tag extends "div" | "label" | "input" | "p">(tag: Tag, properties: object, ...children: Node[]) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const id = foundry.utils.randomID();
  const box = make("input", { id, name, type: "text", value: flagOf(wall, "name") ?? "" });
  doorKind.after(
    make(
      "div",
      { className: "form-group" },
      make("label", { htmlFor: id, textContent: t("Door.Name") }),
      make("div", { className: "form-fields" }, box),
      make("p", { className: "hint", textContent: t("Door.NameHint") }),
    ),
  );
}
