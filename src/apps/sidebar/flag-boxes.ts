import { flagOf, flagPath } from "../../foundry/documents";
import { t } from "../../foundry/i18n";

/** Adds a box for one of our flags to a window of Foundry's own, which saves it with the rest of the form. */
function addFlagBox(
  owner: { flags: object },
  form: HTMLElement,
  { flag, after, label, hint }: Record<"flag" | "after" | "label" | "hint", string>,
): void {
  const name = flagPath(flag);
  const neighbour = form.querySelector(`[name="${after}"]`)?.closest(".form-group");
  if (!neighbour || form.querySelector(`[name="${name}"]`)) return;
  const make = <Tag extends "div" | "label" | "input" | "p">(tag: Tag, properties: object, ...children: Node[]) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const id = foundry.utils.randomID();
  const box = make("input", { id, name, type: "text", value: flagOf(owner, flag) ?? "" });
  neighbour.after(
    make(
      "div",
      { className: "form-group" },
      make("label", { htmlFor: id, textContent: t(label) }),
      make("div", { className: "form-fields" }, box),
      make("p", { className: "hint", textContent: t(hint) }),
    ),
  );
}

export function addDoorName(wall: WallDocument.Implementation, form: HTMLElement): void {
  addFlagBox(wall, form, { flag: "name", after: "door", label: "Door.Name", hint: "Door.NameHint" });
}

export function addTileCondition(tile: TileDocument.Implementation, form: HTMLElement): void {
  addFlagBox(tile, form, { flag: "when", after: "texture.src", label: "Map.ShownWhile", hint: "Map.ShownWhileHint" });
}
