import { enrich, t } from "../../foundry/i18n";

import { describeFields } from "../shared/forms/describe";
import { addEntry, removeEntry, save, schemaOf, storedAt, submitField, type Editable } from "../shared/forms/edit";
import { dispatch, type Commands } from "../shared/kit/dispatch";
import { editsSettled } from "../shared/kit/edit-queue";
import { StableView } from "../shared/kit/stable-view";
import { partialsLoaded } from "../shared/kit/templates";

import { fieldsNotInUse } from "../shared/extensions";

interface Sheet {
  element: HTMLElement;
  isEditable: boolean;
  render(): Promise<unknown>;
}

/** Fields that have their own place on a sheet, or that only the rules write. */
const NOT_IN_DETAILS = [
  "description",
  "notes",
  "features",
  "holder",
  "ruleSet",
  "fight",
  "nexus",
  "employer",
  "recruits",
  "soldOut",
  "tables",
  "town",
  "unlocked",
  "encounters",
  "place",
  "slot",
  "role",
  "recipe",
  "form",
  "prayedOn",
  "unshaken",
  "pastZero",
  "paidAs",
  "spentUnder",
  "week",
];

/** Characters and retainers share a schema, but not all of its use. */
const NOT_FOR_TYPE: Record<string, string[]> = {
  character: ["loyalty", "upkeep"],
  retainer: ["abilities", "xp", "busy", "benched", "signature"],
};

const omittedFields = (document: Editable): string[] => [
  ...NOT_IN_DETAILS,
  ...(NOT_FOR_TYPE[document.type] ?? []),
  // Whatever stops an item from working must be there to untick.
  ...fieldsNotInUse().filter((field) => field !== "broken" || !storedAt(document, "system.broken")),
];

const EDITING: Commands<Editable> = {
  addEntry: (document, { value }) => addEntry(document, value),
  removeEntry: (document, { value }) => removeEntry(document, value),
  pickImage: (document) =>
    new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: document.img ?? "",
      callback: (path: string) => void save(document, "img", path),
    }).browse(),
};

/** What actor and item sheets have in common, though Foundry gives them different base classes. */
export class SheetKit<Document extends Editable> {
  readonly view = new StableView(() => this.sheet.render());

  #shared: Commands<Document> = {};

  constructor(
    private readonly sheet: Sheet,
    private readonly document: Document,
  ) {}

  async context(tabs: string[], texts: string[]): Promise<object> {
    const { document, view } = this;
    view.read();
    const { EFFECT_COMMANDS, effectSections } = await import("./contents/effects");
    this.#shared = { ...EDITING, ...EFFECT_COMMANDS };
    await partialsLoaded();
    if (!tabs.includes(view.tab)) view.tab = tabs[0] ?? "";
    const editors = texts.map(async (name) => {
      const path = `system.${name}`;
      const html = storedAt(document, path) as string;
      return { path, label: t(`Field.${name}`), html, enriched: await enrich(html, document, document.isOwner) };
    });
    return {
      uuid: document.uuid,
      name: document.name,
      img: document.img,
      editable: this.sheet.isEditable,
      tabs: tabs.map((id) => ({ id, label: t(`Tab.${id}`) })),
      editors: await Promise.all(editors),
      effects: effectSections(document, this.sheet.isEditable),
      details: describeFields(
        schemaOf(document),
        storedAt(document, "system") as object,
        "system",
        omittedFields(document),
      ),
    };
  }

  click(commands: Commands<Document>, event: MouseEvent, control: HTMLElement): void {
    if (control.dataset.action === "showTab") this.view.showTab(this.sheet.element, control.dataset.value);
    else if (this.sheet.isEditable || "anyone" in control.dataset) {
      // The click may be what ended some typing, and must see that saved.
      const { uuid } = this.document;
      dispatch({ ...this.#shared, ...commands }, this.document, uuid, event, control, editsSettled(uuid));
    }
  }

  async change(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    if (!this.sheet.isEditable || !input.getAttribute("name")) return;
    await this.view.whileSaving(input, submitField(this.document, input));
  }

  /** Foundry disables every control for someone who can only look. These ones only show things. */
  rendered(): void {
    for (const control of this.sheet.element.querySelectorAll<HTMLButtonElement>("[data-anyone]"))
      control.disabled = false;
  }
}

/** Each field saves itself when it changes, so submitting the whole form does nothing. */
export const FORM_OPTIONS = { submitOnChange: false, closeOnSubmit: false, handler: () => Promise.resolve() };

/** The one change that Foundry's own handler must see. */
export const revealsSecret = ({ target }: Event): boolean => (target as Element).localName === "secret-block";
