import { catalogue } from "../../foundry/compendiums";
import { fetchItem } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { removeEntry, save } from "../forms/edit";
import type { Commands } from "../kit/dispatch";
import { pick } from "../kit/prompts";
import { part } from "../kit/templates";
import { button, type Section } from "../kit/widgets";
import { dropOf } from "../play/drops";
import { entriesFor } from "../variants";
import { itemChips } from "../views/item-chips";
import { FORM_OPTIONS, SheetKit } from "./sheet-kit";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

// The generic step keeps the type checker from overflowing on the mixin.
class Base<C extends Context> extends HandlebarsApplicationMixin(ItemSheetV2)<C> {}

const FEATURES = "system.features";

async function listFeature(item: Item.Implementation, uuid: string | undefined): Promise<void> {
  const feature = await fetchItem(uuid ?? "");
  if (!feature || !item.isOfType("class")) return;
  if (feature.type === "feature") await save(item, FEATURES, [...new Set([...item.system.features, feature.uuid])]);
  else warn(t("Refuse.NotFeature", { item: feature.name }));
}

const COMMANDS: Commands<Item.Implementation> = {
  async listFeature(item) {
    const features = (await catalogue("Item")).filter(({ type }) => type === "feature");
    await listFeature(
      item,
      (
        await pick(
          t("Sheet.AddFeature"),
          features.map((entry) => ({ ...entry, label: entry.name })),
        )
      )?.uuid,
    );
  },
  entry: async (item, { value }) => (await entriesFor(item)).find(({ label }) => label === value)?.run(),
  unlistFeature: (item, { key }) => removeEntry(item, `${FEATURES}.${key}`),
};

async function featureList(uuids: string[]): Promise<Section[]> {
  const features = await Promise.all(uuids.map(fetchItem));
  const rows = features.map((feature, index) => ({
    subject: String(index),
    name: feature?.name ?? t("Sheet.DeadLink"),
    img: feature?.img ?? undefined,
    buttons: [button("unlistFeature", "Action.Remove")],
  }));
  return [{ rows, note: t("Sheet.DropFeatures"), buttons: [button("listFeature", "Sheet.AddFeature")] }];
}

export class GameItemSheet extends Base<Context> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg", "jrpg-window", "jrpg-sheet", "jrpg-item"],
    position: { width: 560, height: 600 },
    window: { resizable: true },
    form: FORM_OPTIONS,
  };

  readonly #kit = new SheetKit<Item.Implementation>(this, this.document);

  get #tabs(): string[] {
    return ["notes", "details", ...(this.document.type === "class" ? ["features"] : [])];
  }

  override get title(): string {
    return this.document.name;
  }

  protected override _configureRenderParts() {
    const parts = {
      header: part("sheets/header"),
      tabs: part("sheets/tabs"),
      notes: part("sheets/notes"),
      details: part("sheets/details"),
    };
    return this.document.type === "class" ? { ...parts, features: part("sheets/page") } : parts;
  }

  protected override async _prepareContext(): Promise<Context> {
    const item = this.document;
    const context = {
      ...(await this.#kit.context(this.#tabs, ["description"])),
      header: {
        subtitle: game.i18n.localize(`TYPES.Item.${item.type}`),
        chips: itemChips(item.system.snapshot()),
        buttons: (await entriesFor(item)).map(({ label }) => ({
          action: "entry",
          value: label,
          label,
          quiet: true,
          anyone: true,
        })),
      },
      page: "features",
      pages: { features: item.isOfType("class") ? await featureList(item.system.features) : [] },
    };
    return context as unknown as Context;
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.#kit.view.redraw(parts, content, (changed) => {
      super._replaceHTML(changed, content, options);
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.#kit.rendered();
    // v13's item sheets take no drops and v14's take their own, so ours are kept to one inner zone.
    const zone = this.element.querySelector<HTMLElement>("[data-page=features]");
    if (!zone) return;
    zone.ondragover = (event) => {
      event.preventDefault();
    };
    zone.ondrop = (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (this.isEditable) void listFeature(this.document, dropOf(event).uuid);
    };
  }

  protected override _onClickAction(event: PointerEvent, control: HTMLElement): void {
    this.#kit.click(COMMANDS, event, control);
  }

  protected override _onChangeForm(_form: unknown, event: Event): void {
    void this.#kit.change(event);
  }
}
