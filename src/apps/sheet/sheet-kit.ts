import { langKey } from "../../foundry/i18n";
import { mapValues } from "../../rules/schema/fields";
import { loadExtensions } from "../shared/kit/extensions";
import type { Editable } from "../shared/editing/fields";
import { runClick, type Command } from "../shared/kit/commands";
import { editsSettled } from "../../foundry/edit-queue";
import { StableView } from "../shared/kit/stable-view";
import { partialsLoaded, partsIn } from "../shared/kit/templates";
import type { SheetContext } from "./editing";

interface Sheet<Document> {
  document: Document;
  element: HTMLElement;
  isEditable: boolean;
  tabGroups: Record<string, string | null>;
  options: { actions: Record<string, unknown> };
  render(): Promise<unknown>;
}

/** Who may press a command's buttons: someone who may edit the sheet, or anyone who can see it. */
type Access = "owner" | "anyone";

const forAnyone = new WeakSet<object>();

/** A sheet's `actions`. Foundry wants their names at start-up, and their code loads with the first sheet that needs it. */
export function sheetActions<Document extends Editable, Name extends string>(
  load: () => Promise<{ commands: Record<Name, Command<Document>> }>,
  names: Record<NoInfer<Name>, Access>,
) {
  return mapValues<Access, (this: Sheet<Document>, event: MouseEvent, control: HTMLElement) => void>(
    names,
    (access, name) => {
      function handler(this: Sheet<Document>, event: MouseEvent, control: HTMLElement): void {
        const { document } = this;
        if (access === "owner" && !this.isEditable) return;
        runClick(document.uuid, event, control, async (click) => {
          // The click may be what ended some typing, and must see that saved.
          const [{ commands }] = await Promise.all([load(), editsSettled(document.uuid)]);
          return commands[name as Name](document, click);
        });
      }
      if (access === "anyone") forAnyone.add(handler);
      return handler;
    },
  );
}

export const TAB_GROUP = "sheet";

/** A sheet's `TABS`. It opens on the first. */
export const sheetTabs = (...ids: string[]) => ({
  [TAB_GROUP]: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: langKey("Tab") },
});

/** The parts that every sheet has. */
export const COMMON_PARTS = partsIn("shared", "tabs", "effects", "notes", "details");

export const SHEET_OPTIONS = {
  classes: ["jrpg", "jrpg-window", "jrpg-sheet"],
  window: { resizable: true },
  // Each field saves itself when it changes, so submitting the whole form does nothing.
  form: { submitOnChange: false, closeOnSubmit: false, handler: () => Promise.resolve() },
};

export const EDITING_ACTIONS = sheetActions(() => import("./editing"), {
  pickImage: "owner",
  pickSprite: "owner",
  pickValue: "owner",
  addEntry: "owner",
  removeEntry: "owner",
  raiseEntry: "owner",
  addKind: "owner",
  pickSpell: "owner",
  addEffect: "owner",
  editEffect: "owner",
  toggleEffect: "owner",
  deleteEffect: "owner",
});

/** What actor and item sheets have in common, though Foundry gives them different base classes. */
export class SheetKit<Document extends Editable> {
  readonly view = new StableView(
    () => this.sheet.render(),
    (part) => {
      this.showTab(part);
      this.#markOpen(part);
    },
  );
  #editing: typeof import("./editing") | undefined;
  #wasEditable = false;

  constructor(private readonly sheet: Sheet<Document>) {}

  /** `tabs` are those that this user has now, and `texts` the fields of the Notes tab. */
  async context(tabs: string[], texts: string[]): Promise<SheetContext> {
    const { document, isEditable, tabGroups } = this.sheet;
    // Foundry has disabled the controls of a sheet that was only to be looked at, and doesn't enable them again.
    if (isEditable && !this.#wasEditable) this.view.forgetAll();
    this.#wasEditable = isEditable;
    this.view.read();
    if (!tabs.includes(tabGroups[TAB_GROUP] ?? "")) tabGroups[TAB_GROUP] = tabs[0] ?? null;
    [this.#editing] = await Promise.all([import("./editing"), partialsLoaded(), loadExtensions()]);
    return this.#editing.sheetContext(document, isEditable, texts);
  }

  /** The user may change tab while a part is being drawn, so this is marked last of all. */
  showTab(root: HTMLElement): void {
    for (const element of [root, ...root.querySelectorAll<HTMLElement>(".tab, .tabs > [data-tab]")]) {
      if (element.dataset.group !== TAB_GROUP) continue;
      const active = element.classList.toggle("active", element.dataset.tab === this.sheet.tabGroups[TAB_GROUP]);
      if (element.localName === "button") element.ariaPressed = String(active);
    }
  }

  #markOpen(part: HTMLElement): void {
    for (const control of part.querySelectorAll<HTMLElement>("[data-action]")) {
      const { action = "" } = control.dataset;
      control.toggleAttribute(
        "data-anyone",
        action === "tab" || forAnyone.has(this.sheet.options.actions[action] ?? control),
      );
    }
  }

  async change(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    if (!this.#editing || !this.sheet.isEditable || !input.getAttribute("name")) return;
    await this.view.whileSaving(input, this.#editing.submitField(this.sheet.document, input));
  }

  /** Foundry disables every control for someone who can only look. These ones are theirs too. */
  rendered(): void {
    for (const control of this.sheet.element.querySelectorAll<HTMLButtonElement>("[data-anyone]"))
      control.disabled = false;
  }
}

/** The one change that Foundry's own handler must see. */
export const revealsSecret = ({ target }: Event): boolean => (target as Element).localName === "secret-block";
