import { isOn } from "../../actions/records/rules-in-force";
import { draftAround } from "../../actions/world/drafts";
import { fetchItem, openSheet } from "../../foundry/documents";
import { renderInView } from "../../foundry/generation";
import { inform, t } from "../../foundry/i18n";
import { iconPath, PARTY_UUID } from "../../foundry/system";
import { sift, type Browsable } from "../../rules/items/browsing";
import { command } from "../shared/kit/commands";
import { menu, type MenuEntry } from "../shared/kit/prompts";
import { refreshWindows } from "../shared/kit/refresh";
import { partsIn } from "../shared/kit/templates";
import { button, type Button, type RowView } from "../shared/kit/widgets";
import { GameWindow } from "../shared/kit/window";
import { addItem } from "../sheet/drops";
import { browsables } from "./entries";
import { emptyBoxes, filtersView, misreadIn, soughtIn, type Boxes } from "./filters";
import { browsedRow, kindLabel, knownTowns } from "./rows";

export interface Browsing {
  /** Whom its Add buttons are for. */
  actor?: Actor.Implementation;
  /** The kind that it opens on. */
  type?: string;
}

const PAGE_SIZE = 30;

interface CatalogueContext extends ReturnType<typeof filtersView> {
  rows: RowView[];
  status: string;
  buttons: Button[];
}

/** Classes, spells, gear and monsters, from the world and every compendium. */
class CatalogueWindow extends GameWindow<CatalogueContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-catalogue"],
    position: { width: 760, height: 660 },
    window: { resizable: true },
    actions: {
      open: command(async (_window: CatalogueWindow, { key }) =>
        openSheet((await fromUuid(key)) as { sheet: unknown } | null),
      ),
      add: command((window: CatalogueWindow, { key }) => window.#add(key)),
      blank: command(({ actor }: CatalogueWindow) => actor && makeBlank(actor)),
      page: command((window: CatalogueWindow, { value }) => {
        window.#page += Number(value);
        return window.#showFromTop();
      }),
    },
  };

  static override PARTS = partsIn("catalogue", "filters", "rows", "foot");

  readonly #boxes: Boxes;
  readonly #closing = new AbortController();
  #entries: Promise<Browsable[]> | undefined;
  #page = 0;

  constructor(
    readonly actor: Actor.Implementation | undefined,
    type: string | undefined,
  ) {
    super();
    this.#boxes = emptyBoxes(type);
  }

  override get title(): string {
    return this.actor ? t("Catalogue.For", { name: this.actor.name }) : t("Catalogue.Title");
  }

  /** What the heroes carry and the towns sell shows in its rows, and the party and the rules decide what is listed. */
  watches(actor: Actor.Implementation | undefined): boolean {
    if (!actor || actor.type === "party") this.#entries = undefined;
    return actor?.type !== "monster";
  }

  protected async context(): Promise<CatalogueContext> {
    const entries = await (this.#entries ??= browsables(!this.actor));
    const draft = draftAround({ actor: PARTY_UUID });
    const found = sift(entries, soughtIn(draft, this.#boxes));
    const lastPage = Math.max(0, Math.ceil(found.length / PAGE_SIZE) - 1);
    const page = (this.#page = Math.max(0, Math.min(this.#page, lastPage)));
    const shown = found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    const towns = knownTowns();
    const rows = await Promise.all(shown.map((entry) => browsedRow(draft, towns, entry, this.actor !== undefined)));
    const range = { first: page * PAGE_SIZE + 1, last: page * PAGE_SIZE + shown.length, total: found.length };
    return {
      ...filtersView(draft, this.#boxes, entries),
      rows: rows.flat(),
      status: [...misreadIn(this.#boxes), found.length ? t("Catalogue.Showing", range) : t("Catalogue.None")].join(" "),
      buttons: [
        ...(this.actor ? [button("blank", "Catalogue.Blank", { quiet: true })] : []),
        ...(page > 0 ? [button("page", "Catalogue.Previous", { value: "-1", quiet: true })] : []),
        ...(page < lastPage ? [button("page", "Creator.Next", { value: "1", quiet: true })] : []),
      ],
    };
  }

  async #add(uuid: string): Promise<unknown> {
    const { actor } = this;
    const item = await fetchItem(uuid);
    if (!actor || !item) return null;
    // Nobody takes two classes.
    if (item.type === "class") await this.close({ animate: false });
    const added = await addItem(actor, item);
    if (added && item.type !== "class") inform(t("Catalogue.Added", { name: actor.name, item: item.name }));
    return added;
  }

  async #showFromTop(): Promise<void> {
    await this.render();
    if (this.rendered) this.element.querySelector(".jrpg-choices")?.scrollTo(0, 0);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      Object.assign(this.#boxes, { [name]: value });
      this.#page = 0;
      void this.#showFromTop();
    });
    element.addEventListener(
      "change",
      ({ target }) => void this.view.whileSaving(target as HTMLElement, Promise.resolve()),
    );
    element.addEventListener("keydown", ({ key, target }) => {
      if (key !== "Enter" || !(target as Element).matches("input")) return;
      const selector = `[data-action=${this.actor ? "add" : "open"}]`;
      void this.#showFromTop().then(() => element.querySelector<HTMLElement>(selector)?.focus());
    });
    for (const name of ["createItem", "updateItem", "deleteItem", "createActor", "deleteActor"] as const) {
      const hook = Hooks.on(name, this.#onLibraryChange);
      this.#closing.signal.addEventListener("abort", () => {
        Hooks.off(name, hook);
      });
    }
  }

  readonly #onLibraryChange = ({ parent }: { parent: unknown }): void => {
    if (!parent) refreshWindows();
  };

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    new foundry.applications.ux.DragDrop.implementation({
      dragSelector: ".draggable",
      callbacks: { dragstart: dragEntry },
    }).bind(this.element);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#closing.abort();
  }
}

function dragEntry({ currentTarget, dataTransfer }: DragEvent): void {
  const { key: uuid = "" } = (currentTarget as HTMLElement).dataset;
  dataTransfer?.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
}

function makeBlank(actor: Actor.Implementation): Promise<unknown> {
  const isCreatureOnly = (type: string): boolean => type === "feature" || type === "technique";
  const fits = (type: string): boolean =>
    type !== "class" && (type !== "armour" || isOn("armourCounts")) && (!isCreatureOnly(type) || "hp" in actor.system);
  const blanks = Object.keys(CONFIG.Item.dataModels)
    .filter(fits)
    .map((type): MenuEntry => ({
      label: t("Sheet.NewItem", { type: kindLabel(type) }),
      img: iconPath(`type:${type}`),
      run: () =>
        Item.implementation.create(
          { name: kindLabel(type), type: type as "gear" },
          { parent: actor, renderSheet: true },
        ),
    }));
  return menu(t("Catalogue.Blank"), blanks);
}

export async function openCatalogue({ actor, type }: Browsing = {}): Promise<void> {
  for (const open of foundry.applications.instances.values())
    if (open instanceof CatalogueWindow) await open.close({ animate: false });
  const window = new CatalogueWindow(actor, type);
  await renderInView(window);
  if (window.rendered) window.element.querySelector<HTMLElement>("[type=search]")?.focus();
}
