import { isTextDrop } from "../play/drag-data";
import { activeExtensions } from "../shared/extensions";
import type { Commands } from "../shared/kit/dispatch";
import { part } from "../shared/kit/templates";
import { FORM_OPTIONS, revealsSecret, SheetKit } from "./sheet-kit";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Parts = Record<string, { template: string }>;

// The generic step keeps the type checker from overflowing on the mixin.
class Base<C extends Context> extends HandlebarsApplicationMixin(ActorSheetV2)<C> {}

export interface Contents {
  /** The header, the side panel, and under `pages` the sections of each tab. */
  view: (actor: Actor.Implementation) => object | Promise<object>;
  commands: Commands<Actor.Implementation>;
}

const OWN_TEMPLATE = ["effects", "notes", "details"];

/** An actor's sheet: a header, a side panel, and tabs that are mostly lists of rows. */
export abstract class GameActorSheet extends Base<Context> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg", "jrpg-window", "jrpg-sheet"],
    position: { width: 780, height: 700 },
    window: { resizable: true },
    form: FORM_OPTIONS,
  };

  protected readonly kit = new SheetKit<Actor.Implementation>(this, this.document);
  #commands: Commands<Actor.Implementation> = {};

  protected abstract get tabs(): string[];

  /** Combats, the party and summons all show on other actors' sheets. */
  watches(actor: Actor.Implementation | undefined): boolean {
    return !actor || (actor !== this.document && actor.type !== "character" && actor.type !== "monster");
  }

  /** Loaded when the first such sheet opens. */
  protected abstract contents(): Promise<Contents>;

  /** Someone with Limited permission sees only the picture and the public text. */
  protected get isVeiled(): boolean {
    return this.document.limited;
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

  protected override _configureRenderParts(): Parts {
    if (this.isVeiled) return { veiled: part("sheets/veiled") };
    const pages = this.tabs.map((tab) => [tab, part(`sheets/${OWN_TEMPLATE.includes(tab) ? tab : "page"}`)] as const);
    return {
      header: part("sheets/header"),
      side: part("sheets/side"),
      tabs: part("sheets/tabs"),
      ...Object.fromEntries(pages),
    };
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const inherited = await super._prepareContext(options as never);
    const { view, commands } = await this.contents();
    this.#commands = (await activeExtensions()).reduce(
      (all, extension) => ({ ...all, ...extension.commands }),
      commands,
    );
    const sharesNotes = !["monster", "town"].includes(this.document.type) || this.document.isOwner;
    const common = await this.kit.context(
      this.tabs,
      sharesNotes && !this.document.limited ? ["description", "notes"] : ["description"],
    );
    return {
      ...inherited,
      ...common,
      title: this.title,
      ...(this.isVeiled ? {} : await view(this.document)),
    } as unknown as Context;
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

  protected override _onClickAction(event: PointerEvent, control: HTMLElement): void {
    this.kit.click(this.#commands, event, control);
  }

  protected override _onChangeForm(form: foundry.applications.api.ApplicationV2.FormConfiguration, event: Event): void {
    if (revealsSecret(event)) super._onChangeForm(form, event);
    else void this.kit.change(event);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    const target = event.target as HTMLElement;
    if (!isTextDrop(event)) await (await import("../play/drops")).dropItem(this.document, item, target);
    return null;
  }

  protected override async _onDropActor(event: DragEvent, dropped: Actor.Implementation): Promise<null> {
    if (!isTextDrop(event)) await (await import("../play/drops")).dropActor(this.document, dropped);
    return null;
  }
}
