import { t, warn } from "../../foundry/i18n";
import { dropOf, isTextDrop } from "../play/drag-data";
import type { Commands } from "../shared/kit/dispatch";
import { part } from "../shared/kit/templates";
import { FORM_OPTIONS, revealsSecret, SheetKit } from "./sheet-kit";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

// The generic step keeps the type checker from overflowing on the mixin.
class Base<C extends Context> extends HandlebarsApplicationMixin(ItemSheetV2)<C> {}

const contents = () => import("./contents/item");

export class GameItemSheet extends Base<Context> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg", "jrpg-window", "jrpg-sheet", "jrpg-item"],
    position: { width: 560, height: 600 },
    window: { resizable: true },
    form: FORM_OPTIONS,
  };

  readonly #kit = new SheetKit<Item.Implementation>(this, this.document);

  #commands: Commands<Item.Implementation> = {};

  get #tabs(): string[] {
    return ["notes", "details", ...(this.document.type === "class" ? ["features"] : []), "effects"];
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
      effects: part("sheets/effects"),
    };
    return this.document.type === "class" ? { ...parts, features: part("sheets/page") } : parts;
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const inherited = await super._prepareContext(options as never);
    const { ITEM_COMMANDS, itemView } = await contents();
    this.#commands = ITEM_COMMANDS;
    const context = {
      ...inherited,
      ...(await this.#kit.context(this.#tabs, ["description"])),
      ...(await itemView(this.document)),
    };
    return context;
  }

  protected override async _renderHTML(context: Context, options: object): Promise<Record<string, HTMLElement>> {
    const parts = (await super._renderHTML(context, options)) as Record<string, HTMLElement>;
    await this.#kit.view.ready();
    return parts;
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.#kit.view.redraw(parts, content, (added) => {
      super._replaceHTML(added, content, options);
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.#kit.rendered();
    // v13's item sheets take no drops and v14's take their own, so ours are kept to one inner zone.
    const zone = this.element.querySelector<HTMLElement>(".window-content");
    if (!zone) return;
    zone.ondragover = (event) => {
      event.preventDefault();
    };
    zone.ondrop = (event) => {
      const { type, uuid } = dropOf(event);
      if (type !== "Item" || isTextDrop(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (this.isEditable) void contents().then(({ listFeature }) => listFeature(this.document, uuid));
      else warn(t("Refuse.NotYours"));
    };
  }

  protected override _onClickAction(event: PointerEvent, control: HTMLElement): void {
    this.#kit.click(this.#commands, event, control);
  }

  protected override _onChangeForm(form: foundry.applications.api.ApplicationV2.FormConfiguration, event: Event): void {
    if (revealsSecret(event)) super._onChangeForm(form, event);
    else void this.#kit.change(event);
  }
}
