import { isAllowed, isPlayedBy } from "../../actions/world/secrets";
import { PREPARED } from "../../rules/schema/prepared-types";
import { partsIn } from "../shared/kit/templates";
import { isTextDrop } from "./drag-data";
import { EDITING_ACTIONS, revealsSecret, SHEET_OPTIONS, sheetActions, SheetKit, TAB_GROUP } from "./sheet-kit";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = Parameters<Base<Context>["_prepareContext"]>[0];
type Parts = Record<string, { template: string }>;

// The generic step keeps the type checker from overflowing on the mixin.
class Base<C extends Context> extends HandlebarsApplicationMixin(ActorSheetV2)<C> {}

/** An actor's sheet: a header, a side panel and tabs. `View` is what its own templates are given. */
export abstract class GameActorSheet<View extends object> extends Base<Context> {
  static override DEFAULT_OPTIONS: object = {
    ...SHEET_OPTIONS,
    position: { width: 780, height: 700 },
    actions: {
      ...EDITING_ACTIONS,
      ...sheetActions(() => import("./commands"), {
        addItem: "owner",
        itemMenu: "owner",
        openItem: "anyone",
        usePage: "anyone",
        openActor: "anyone",
      }),
    },
  };

  protected readonly kit: SheetKit<Actor.Implementation> = new SheetKit(this);

  /** It loads when the first such sheet opens. */
  protected abstract context(): Promise<View>;

  /** Whether this user has one of the sheet's tabs just now. */
  protected hasTab(_id: string): boolean {
    return true;
  }

  /** Combats, the party and summons all show on other actors' sheets. */
  watches(actor: Actor.Implementation | undefined): boolean {
    return !actor || (actor !== this.document && actor.type !== "character" && actor.type !== "monster");
  }

  /** Someone with Limited permission sees only the picture and the public text. */
  protected get isVeiled(): boolean {
    return !isAllowed(game.user, this.document, "OBSERVER");
  }

  /** Foundry lets a host edit everything, and they are here to play. */
  override get isEditable(): boolean {
    return super.isEditable && isPlayedBy(this.document);
  }

  /** Players may drag goods from it without owning it. */
  protected readonly isCounter: boolean = false;

  protected override _canDragStart(selector: string): boolean {
    return this.isCounter || super._canDragStart(selector);
  }

  /** Anyone may hand something over, and a drop that can't work says why. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  override get title(): string {
    return this.document.token?.name ?? this.document.name;
  }

  protected override _getTabsConfig(group: string) {
    const all = super._getTabsConfig(group);
    return all && { ...all, tabs: all.tabs.filter(({ id }) => this.hasTab(id)) };
  }

  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    this.kit.showTab(this.element);
  }

  protected override _configureRenderParts(
    options: foundry.applications.api.HandlebarsApplicationMixin.RenderOptions,
  ): Parts {
    if (this.isVeiled) return partsIn("shared", "veiled");
    const tabs = super._getTabsConfig(TAB_GROUP)?.tabs.map(({ id }) => id) ?? [];
    const parts = Object.entries(super._configureRenderParts(options));
    return Object.fromEntries(parts.filter(([id]) => !tabs.includes(id) || this.hasTab(id)));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const hasGMsNotes = ["monster", "town", ...PREPARED].includes(this.document.type);
    const sharesNotes = isAllowed(game.user, this.document, hasGMsNotes ? "OWNER" : "OBSERVER");
    const tabs = this._getTabsConfig(TAB_GROUP)?.tabs.map(({ id }) => id) ?? [];
    const common = await this.kit.context(tabs, sharesNotes ? ["description", "notes"] : ["description"]);
    const own = { ...common, title: this.title, ...(!this.isVeiled && (await this.context())) };
    return { ...(await super._prepareContext(options)), ...own };
  }

  protected override _preparePartContext(partId: string, context: Context): Promise<Context> {
    return Promise.resolve({ ...context, page: partId });
  }

  protected override async _renderHTML(context: Context, options: object): Promise<Record<string, HTMLElement>> {
    const parts = (await super._renderHTML(context, options)) as Record<string, HTMLElement>;
    await this.kit.view.ready();
    return parts;
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.kit.view.redraw(parts, content, (added) => {
      super._replaceHTML(added, content, options);
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("contextmenu", (event) => {
      const opener = (event.target as HTMLElement)
        .closest("[data-key]")
        ?.querySelector<HTMLElement>("[data-action=itemMenu]");
      if (opener) event.preventDefault();
      opener?.click();
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.kit.rendered();
  }

  protected override _onChangeForm(form: foundry.applications.api.ApplicationV2.FormConfiguration, event: Event): void {
    if (revealsSecret(event)) super._onChangeForm(form, event);
    else void this.kit.change(event);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    const target = event.target as HTMLElement;
    if (!isTextDrop(event)) await (await import("./drops")).dropItem(this.document, item, target);
    return null;
  }

  protected override async _onDropActor(event: DragEvent, dropped: Actor.Implementation): Promise<null> {
    if (!isTextDrop(event)) await (await import("./drops")).dropActor(this.document, dropped, event);
    return null;
  }
}
