import { Idiomorph } from "idiomorph";

/** Foundry's custom elements, and words that are being typed out, live in these. They can't be edited from outside. */
const WHOLE = ".jrpg-prose, .jrpg-words, textarea";
/** Attributes that the user or Foundry sets after drawing. */
const NOT_OURS = ["open", "draggable"];

/** What makes a control the same one from one drawing to the next. */
function signature(element: HTMLElement): string {
  if (element.matches(WHOLE)) return element.outerHTML;
  const { action, value } = element.dataset;
  const row = element.closest<HTMLElement>("[data-key]")?.dataset.key;
  return JSON.stringify([element.localName, element.getAttribute("name"), action, value, row]);
}

const isAllSelected = (element: Element | null): element is HTMLInputElement =>
  element?.matches("input[type=text]") === true &&
  (element as HTMLInputElement).selectionStart === 0 &&
  (element as HTMLInputElement).selectionEnd === (element as HTMLInputElement).value.length;

/** Changes a window's parts in place, so that whatever is in both drawings stays the same element. */
export class Morpher {
  readonly #prefix = `jrpg-${foundry.utils.randomID()}`;
  readonly #ids = new Map<string, string>();

  /** Idiomorph pairs elements by id. Without one, a pressed button could turn into its neighbour. */
  identify(part: HTMLElement, name: string): void {
    const counts = new Map<string, number>();
    for (const element of part.querySelectorAll<HTMLElement>(`[name], [data-action], [data-key], ${WHOLE}`)) {
      if (element.parentElement?.closest(WHOLE)) continue;
      const known = name + signature(element);
      const count = (counts.get(known) ?? 0) + 1;
      counts.set(known, count);
      if (!this.#ids.has(known)) this.#ids.set(known, `${this.#prefix}-${this.#ids.size}`);
      element.id = `${this.#ids.get(known) ?? ""}-${count}`;
    }
  }

  morph(current: HTMLElement, next: HTMLElement, isInUse: (control: Element) => boolean): void {
    for (const editor of current.querySelectorAll("prose-mirror:has([contenteditable=true])")) {
      const twin = next.querySelector(`prose-mirror[name="${editor.getAttribute("name") ?? ""}"]`);
      if (twin) twin.id = editor.id;
    }
    // Idiomorph adds copies, so new text waits behind a stand-in.
    const fresh = [...next.querySelectorAll(WHOLE)].filter(({ id }) => id && !current.querySelector(`#${id}`));
    for (const whole of fresh)
      whole.replaceWith(Object.assign(next.ownerDocument.createElement("template"), { id: whole.id }));

    const focused = current.ownerDocument.activeElement;
    const selected = isAllSelected(focused) && focused;
    void Idiomorph.morph(current, next, {
      callbacks: {
        beforeNodeMorphed: (node) => node.nodeType !== Node.ELEMENT_NODE || !(node.matches(WHOLE) || isInUse(node)),
        beforeAttributeUpdated: (name) => !NOT_OURS.includes(name),
      },
    });
    for (const whole of fresh) current.querySelector(`#${whole.id}`)?.replaceWith(whole);
    // Someone who has just tabbed into a field is about to type over it.
    if (selected && current.contains(selected)) selected.select();
  }
}
