import { langKey, t, warn } from "../../foundry/i18n";
import { partsIn } from "../shared/kit/templates";
import { dropOf, isTextDrop } from "../sheet/drag-data";
import {
  COMMON_PARTS,
  EDITING_ACTIONS,
  revealsSecret,
  SHEET_OPTIONS,
  sheetActions,
  SheetKit,
  sheetTabs,
  TAB_GROUP,
} from "../sheet/sheet-kit";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

// The generic step keeps the type checker from overflowing on the mixin.
class Base<C extends Context> extends HandlebarsApplicationMixin(ItemSheetV2)<C> {}

export class GameItemSheet extends Base<Context> {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: [...SHEET_OPTIONS.classes, "jrpg-item"],
    position: { width: 600, height: 700 },
    actions: {
      ...EDITING_ACTIONS,
      ...sheetActions(() => import("./commands"), { listFeature: "owner", unlistFeature: "owner", entry: "anyone" }),
    },
  };

  static override TABS = sheetTabs("notes", "details", "features", "effects");

  static override PARTS = { ...partsIn("item", "header"), ...COMMON_PARTS, ...partsIn("item", "details", "features") };

  readonly #kit: SheetKit<Item.Implementation> = new SheetKit(this);

  override get title(): string {
    return this.document.name;
  }

  /** Only a class lists features. Its own effects are on the Edit tab, so Foundry's go by their full name. */
  protected override _getTabsConfig(group: string) {
    const all = super._getTabsConfig(group);
    const tabs = all?.tabs.filter(({ id }) => id !== "features" || this.document.type === "class") ?? [];
    return (
      all && {
        ...all,
        tabs: tabs.map((tab) => (tab.id === "effects" ? { ...tab, label: langKey("Effects.Active") } : tab)),
      }
    );
  }

  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    this.#kit.showTab(this.element);
  }

  protected override async _prepareContext(options: Parameters<Base<Context>["_prepareContext"]>[0]): Promise<Context> {
    const tabs = this._getTabsConfig(TAB_GROUP)?.tabs.map(({ id }) => id) ?? [];
    const common = await this.#kit.context(tabs, ["description"]);
    const own = await (await import("./context")).itemContext(this.document);
    return { ...(await super._prepareContext(options)), ...common, ...own };
  }

  protected override _preparePartContext(partId: string, context: Context): Promise<Context> {
    return Promise.resolve({ ...context, page: partId });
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
      if (this.isEditable) void import("./commands").then(({ listFeature }) => listFeature(this.document, uuid));
      else warn(t("Refuse.NotYours"));
    };
  }

  protected override _onChangeForm(form: foundry.applications.api.ApplicationV2.FormConfiguration, event: Event): void {
    if (revealsSecret(event)) super._onChangeForm(form, event);
    else void this.#kit.change(event);
  }
}
