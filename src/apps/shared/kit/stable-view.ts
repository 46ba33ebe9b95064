import type { Morpher } from "./morph";
import type { watchNumberBoxes } from "./number-boxes";
import { changeCount } from "./refresh";

type Parts = Record<string, HTMLElement>;

/** Where a press becomes a click only if the control is still under the pointer. */
const CLICKABLE = "button, a, summary, .jrpg-tick";

/** Ticking one radio button unticks the rest of its group, so the whole group is in use when one of them is. */
function withItsGroup(control: Element): Element[] {
  if (!control.matches("[type=radio]")) return [control];
  const radios = control.closest("[data-application-part]")?.querySelectorAll("[type=radio]") ?? [];
  return [...radios].filter((radio) => radio.getAttribute("name") === control.getAttribute("name"));
}

/** Keeps a window steady: a redraw never disturbs the control in use. */
export class StableView {
  readonly #drawn = new Map<string, string>();
  /** How many of each control's changes are still on their way to the server. */
  readonly #saving = new WeakMap<Element, number>();
  /** Controls whose changes were kept after the world was last read: the redraw under way has their old values. */
  readonly #savedSinceRead = new Set<Element>();
  readonly #watched = new WeakSet<HTMLElement>();
  #morpher: Morpher | undefined;
  #watchNumbers: typeof watchNumberBoxes | undefined;
  /** The field that holds typing which has not been submitted. */
  #typing: EventTarget | null = null;
  /** A redraw has passed over that field, which may be out of date. */
  #passedOver = false;
  #press: Promise<unknown> = Promise.resolve();
  #readAt = 0;

  constructor(
    private readonly render: () => Promise<unknown>,
    /** Finishes a part that is about to be shown. */
    private readonly finish?: (part: HTMLElement) => void,
  ) {}

  /** Call before reading the world for a redraw. */
  read(): void {
    this.#readAt = changeCount();
    for (const control of this.#savedSinceRead) this.#forget(control);
    this.#savedSinceRead.clear();
  }

  /** Makes the next redraw look at every part, even those whose data is the same. */
  forgetAll(): void {
    this.#drawn.clear();
  }

  /** Resolves once a redraw may go ahead, which is never between the press and the release of a click. */
  async ready(): Promise<void> {
    const [{ Morpher }, boxes] = await Promise.all([import("./morph"), import("./number-boxes")]);
    this.#watchNumbers = boxes.watchNumberBoxes;
    this.#morpher ??= new Morpher();
    await this.#press;
  }

  /** Brings the parts on screen up to date, and hands `add` those that aren't there yet. */
  redraw(parts: Parts, content: HTMLElement, add: (parts: Parts) => void): void {
    // Nothing tells a window of a change that comes while it is still opening.
    if (!this.#watched.has(content) && changeCount() !== this.#readAt) void this.render();
    this.#watch(content);
    // A change of permission swaps one set of parts for another.
    for (const old of content.querySelectorAll<HTMLElement>("[data-application-part]"))
      if (!((old.dataset.applicationPart ?? "") in parts)) old.remove();

    const added: Parts = {};
    for (const [id, next] of Object.entries(parts)) {
      const current = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
      const html = next.outerHTML;
      if (current && this.#drawn.get(id) === html) continue;
      this.#drawn.set(id, html);
      this.finish?.(next);
      this.#morpher?.identify(next, id);
      if (current) this.#morpher?.morph(current, next, this.#isInUse);
      else added[id] = next;
    }
    add(added);
  }

  /** Leaves a control as the user set it until `saved` settles, and then shows what was really kept. */
  async whileSaving(control: HTMLElement, saved: Promise<unknown>): Promise<void> {
    this.#saving.set(control, (this.#saving.get(control) ?? 0) + 1);
    try {
      await saved;
    } finally {
      this.#saving.set(control, (this.#saving.get(control) ?? 0) - 1);
      this.#savedSinceRead.add(control);
      await this.render();
    }
  }

  readonly #isInUse = (control: Element): boolean => {
    this.#passedOver ||= control === this.#typing;
    const isAheadOfRedraw = (one: Element): boolean => this.#savedSinceRead.has(one) || Boolean(this.#saving.get(one));
    return control === this.#typing || withItsGroup(control).some(isAheadOfRedraw);
  };

  /** Makes the next redraw look at the part that holds a control, even if its data is the same. */
  #forget(control: EventTarget | null): void {
    const part = (control as HTMLElement).closest<HTMLElement>("[data-application-part]");
    this.#drawn.delete(part?.dataset.applicationPart ?? "");
  }

  #watch(content: HTMLElement): void {
    if (this.#watched.has(content)) return;
    this.#watched.add(content);
    this.#watchNumbers?.(content, (box) => box === this.#typing);
    content.addEventListener("input", ({ target }) => (this.#typing = target));
    for (const type of ["change", "focusout"]) {
      content.addEventListener(type, ({ target }) => {
        if (target !== this.#typing) return;
        this.#forget(target);
        if (this.#passedOver && type === "focusout") void this.render();
        [this.#typing, this.#passedOver] = [null, false];
      });
    }
    content.addEventListener("pointerdown", ({ button, target }) => {
      if (button === 0 && (target as Element).closest(CLICKABLE)) this.#press = released(content);
    });
  }
}

/** Resolves just after the click that the press now under way will make. */
export function released({ ownerDocument }: HTMLElement): Promise<unknown> {
  const listening = new AbortController();
  return new Promise((done) => {
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      ownerDocument.defaultView?.addEventListener(type, () => setTimeout(done), { signal: listening.signal });
    }
  }).finally(() => {
    listening.abort();
  });
}
