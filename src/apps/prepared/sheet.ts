import { isPlayedBy, isShownToMe } from "../../actions/world/secrets";
import { partsIn } from "../shared/kit/templates";
import { GameActorSheet } from "../sheet/actor-sheet";
import { isTextDrop } from "../sheet/drag-data";
import { COMMON_PARTS, sheetActions, sheetTabs } from "../sheet/sheet-kit";
import type { PreparedContext } from "./context";

/** The sheet of an encounter, a chest, an NPC, a place or a quest. */
export class PreparedSheet extends GameActorSheet<PreparedContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-prepared"],
    position: { width: 780, height: 620 },
    actions: sheetActions(() => import("./commands"), { entry: "anyone", chooseShopper: "anyone" }),
  };

  static override TABS = sheetTabs("overview", "notes", "effects", "details");
  static override PARTS = {
    ...partsIn("prepared", "header", "side"),
    ...COMMON_PARTS,
    ...partsIn("prepared", "overview"),
  };

  constructor(options: { document: Actor.Implementation }) {
    super(isPlayedBy(options.document) ? options : { ...options, position: { width: 400, height: "auto" } });
  }

  /** Each kind decides for itself what a player is shown. */
  protected override get isVeiled(): boolean {
    return !isShownToMe(this.document);
  }

  protected override _configureRenderParts(options: foundry.applications.api.HandlebarsApplicationMixin.RenderOptions) {
    return isPlayedBy(this.document) || this.isVeiled
      ? super._configureRenderParts(options)
      : partsIn("prepared", "guest");
  }

  protected override hasTab(id: string): boolean {
    return id !== "effects" || this.document.effects.size > 0;
  }

  protected async context(): Promise<PreparedContext> {
    return (await import("./context")).preparedContext(this.document);
  }

  override watches(): boolean {
    return true;
  }

  protected override async _onDropDocument(
    event: DragEvent,
    dropped: foundry.applications.sheets.ActorSheetV2.DroppableDocument | RollTable,
  ): Promise<null> {
    if (!(dropped instanceof RollTable)) await super._onDropDocument(event, dropped);
    else if (this.isEditable && !isTextDrop(event))
      await (await import("../sheet/drops")).dropTable(this.document, { uuid: dropped.uuid, name: dropped.name });
    return null;
  }
}
