import { loadExtensions } from "./extensions";
import { StableView } from "./stable-view";
import { partialsLoaded } from "./templates";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.api.ApplicationV2.RenderContext;

// The generic step keeps the type checker from overflowing on the mixin.
class Base<C extends Context> extends HandlebarsApplicationMixin(ApplicationV2)<C> {}

/** A window of ours that is not a document's sheet. */
export abstract class GameWindow<View extends object> extends Base<Context> {
  static override DEFAULT_OPTIONS = { classes: ["jrpg", "jrpg-window"] };

  protected readonly view = new StableView(() => this.render());

  protected abstract context(): View | Promise<View>;

  protected override async _prepareContext(): Promise<Context> {
    this.view.read();
    await Promise.all([partialsLoaded(), loadExtensions()]);
    return { ...(await this.context()) };
  }

  protected override async _renderHTML(context: Context, options: object): Promise<Record<string, HTMLElement>> {
    const parts = (await super._renderHTML(context, options)) as Record<string, HTMLElement>;
    await this.view.ready();
    return parts;
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.view.redraw(parts, content, (added) => {
      super._replaceHTML(added, content, options);
    });
  }
}
