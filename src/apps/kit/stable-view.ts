type Parts = Record<string, HTMLElement>;

const isBeingTyped = (element: Element | null): boolean =>
  element?.matches("input[type=text], input[type=search], textarea") === true &&
  (element as HTMLInputElement).value !== (element as HTMLInputElement).defaultValue;

/** Names a control so that it can be found again in a redrawn part. */
const signature = (control: HTMLElement): string =>
  JSON.stringify([
    control.getAttribute("name"),
    control.dataset.action,
    control.dataset.value,
    control.closest<HTMLElement>("[data-key]")?.dataset.key,
  ]);

/** Keeps a window steady: only parts that changed are redrawn, and tab, focus and typing survive. */
export class StableView {
  readonly #drawn = new Map<string, string>();

  constructor(public tab = "") {}

  /** Hands `replace` the parts that need redrawing. */
  redraw(parts: Parts, content: HTMLElement, replace: (parts: Parts) => void): void {
    const focused = content.ownerDocument.activeElement as HTMLElement | null;
    const changed = Object.entries(parts).filter(([id, next]) => {
      const current = content.querySelector(`[data-application-part="${id}"]`);
      if (current && (this.#drawn.get(id) === next.outerHTML || (current.contains(focused) && isBeingTyped(focused))))
        return false;
      this.#drawn.set(id, next.outerHTML);
      this.showTab(next);
      return true;
    });
    const wanted = focused && content.contains(focused) ? signature(focused) : null;
    // A change of permission swaps one set of parts for another.
    for (const old of content.querySelectorAll<HTMLElement>("[data-application-part]"))
      if (!((old.dataset.applicationPart ?? "") in parts)) old.remove();
    replace(Object.fromEntries(changed));
    if (!wanted || focused?.isConnected) return;
    [...content.querySelectorAll<HTMLElement>("button, input, select, textarea")]
      .find((control) => signature(control) === wanted)
      ?.focus();
  }

  /** Makes the next render redraw the part that holds a control, dropping what was typed in it. */
  reset(control: HTMLElement): void {
    if (control.matches("input, textarea"))
      (control as HTMLInputElement).defaultValue = (control as HTMLInputElement).value;
    this.#drawn.delete(control.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart ?? "");
  }

  showTab(root: HTMLElement, tab = this.tab): void {
    this.tab = tab;
    for (const page of [root, ...root.querySelectorAll<HTMLElement>("[data-page]")]) {
      if (page.dataset.page) page.hidden = page.dataset.page !== tab;
    }
    for (const link of root.querySelectorAll<HTMLElement>("[data-action=showTab]")) {
      link.setAttribute("aria-pressed", String(link.dataset.value === tab));
    }
  }
}
