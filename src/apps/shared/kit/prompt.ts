import { detachedInUse, renderInView } from "../../../foundry/generation";
import { partsIn } from "./templates";
import { GameWindow } from "./window";

export interface Choice {
  label: string;
  img?: string;
  note?: string;
  /** A line of help under it. */
  hint?: string;
  /** The cursor never starts on it, so that Enter alone can't choose it. */
  wary?: boolean;
}

export interface Question {
  name: string;
  label: string;
  /** A string makes a text box and a boolean a tick box. */
  value: string | boolean;
}

export interface PromptSpec<T> {
  title: string;
  message?: string;
  questions?: Question[];
  choices?: Choice[];
  /** The choices are shown as a grid of their pictures. */
  pictures?: boolean;
  /** The label of the button that submits the questions. */
  submit?: string;
  /** The cursor starts on Cancel. */
  wary?: boolean;
  /** Turns the form and the index of the chosen entry into the result. Undefined keeps the prompt open. */
  read: (form: FormData, index: number) => T | undefined;
}

const SEARCH_FROM = 12;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const GRID_STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: 5, ArrowUp: -5 };

/** A console-style menu or small form, worked by mouse or by arrows, Enter and Escape. */
export class Prompt<T> extends GameWindow<Omit<PromptSpec<T>, "read"> & { searchable: boolean }> {
  static override DEFAULT_OPTIONS = { classes: ["jrpg-prompt"], position: { width: 360, height: "auto" as const } };
  static override PARTS = partsIn("shared", "prompt");

  constructor(
    private readonly spec: PromptSpec<T>,
    private readonly resolve: (result: T | null) => void,
  ) {
    super(spec.pictures ? { position: { width: 640 } } : {});
  }

  static open<T>(spec: PromptSpec<T>): Promise<T | null> {
    return new Promise((resolve) => {
      const prompt = new Prompt(spec, resolve);
      // Foundry shows a window only after its last hook. Any later than this, and a quick key would go elsewhere.
      void renderInView(prompt).then(() => {
        prompt.#placeCursor();
      });
    });
  }

  readonly #opener = (detachedInUse()?.element.ownerDocument ?? document).activeElement as HTMLElement | null;

  override get title(): string {
    return this.spec.title;
  }

  protected context() {
    const { questions = [], choices = [] } = this.spec;
    const boxes = questions.map((question) => ({ ...question, tick: typeof question.value === "boolean" }));
    return { ...this.spec, questions: boxes, searchable: choices.length > SEARCH_FROM };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      const chosen = event.submitter?.dataset.index ?? this.#entries()[0]?.dataset.index;
      if (chosen === undefined && this.spec.choices) return;
      const result = this.spec.read(new FormData(event.target as HTMLFormElement), Number(chosen));
      if (result === undefined) return;
      this.resolve(result);
      void this.close({ animate: false });
    });
    element.addEventListener("keydown", this.#onKey);
    element.querySelector("[type=search]")?.addEventListener("input", this.#onSearch);
  }

  #placeCursor(): void {
    if (!this.rendered) return;
    const first =
      this.#controls().find((control) => !("wary" in control.dataset)) ?? this.element.querySelector("form");
    first?.focus();
    if (first?.matches("[type=text]")) (first as HTMLInputElement).select();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.resolve(null);
    this.#opener?.focus();
  }

  #controls(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>("form :is(input, button):not([hidden])")];
  }

  #entries(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>("[data-index]:not([hidden])")];
  }

  /** "wand" means Wand, not Ember Wand. */
  #bestMatch(typed: string): HTMLElement | undefined {
    const entries = this.#entries().filter(({ dataset }) => typed.trim() || !("wary" in dataset));
    return (
      entries.find(({ textContent }) =>
        textContent.trim().toLocaleLowerCase().startsWith(typed.trim().toLocaleLowerCase()),
      ) ?? entries[0]
    );
  }

  readonly #onSearch = (event: Event): void => {
    const wanted = (event.target as HTMLInputElement).value.trim().toLocaleLowerCase();
    for (const entry of this.element.querySelectorAll<HTMLElement>("[data-index]")) {
      entry.hidden = !entry.textContent.toLocaleLowerCase().includes(wanted);
    }
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const inGrid = this.spec.pictures && (event.target as HTMLElement).matches("[data-index]");
    const step = (inGrid ? GRID_STEPS : STEPS)[event.key];
    const stops = this.spec.choices ? this.#entries() : this.#controls();
    const place = Math.max(stops.indexOf(event.target as HTMLElement), step === -1 ? 0 : -1);
    const searching = event.key === "Enter" && (event.target as HTMLElement).matches("[type=search]");
    if (event.key === "Escape") void this.close({ animate: false });
    else if (searching) this.#bestMatch((event.target as HTMLInputElement).value)?.click();
    else if (step) stops.at((place + step) % stops.length)?.focus();
    else return;
    // Foundry would otherwise close every window, or move the selected token.
    event.preventDefault();
    event.stopPropagation();
  };
}
