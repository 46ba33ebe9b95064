import { isPlayedBy, isShownToMe } from "../../actions/world/secrets";
import { partsIn } from "../shared/kit/templates";
import { GameActorSheet } from "../sheet/actor-sheet";
import { RECRUIT } from "../sheet/drag-data";
import { COMMON_PARTS, sheetActions, sheetTabs } from "../sheet/sheet-kit";
import type { TownContext } from "./context";

/** The shop. Anyone who can see the town at all can trade in it. */
export class TownSheet extends GameActorSheet<TownContext> {
  static override DEFAULT_OPTIONS = {
    actions: sheetActions(() => import("./commands"), {
      buy: "anyone",
      sell: "anyone",
      recruit: "anyone",
      copy: "anyone",
      lodge: "anyone",
      temple: "anyone",
      entry: "anyone",
      chooseShopper: "anyone",
      chooseTable: "owner",
      restock: "owner",
    }),
  };

  static override TABS = sheetTabs("wares", "sell", "recruits", "notes", "tables", "effects", "details");

  static override PARTS = {
    ...partsIn("town", "header", "side"),
    ...COMMON_PARTS,
    ...partsIn("town", "wares", "sell", "recruits", "tables"),
  };

  protected override readonly isCounter = true;

  protected override get isVeiled(): boolean {
    return !isShownToMe(this.document);
  }

  /** Effects do nothing to a town, but one that a drop or a module has put there can still be removed. */
  protected override hasTab(id: string): boolean {
    const isOwner = isPlayedBy(this.document);
    return id === "effects"
      ? isOwner && this.document.effects.size > 0
      : isOwner || !["tables", "details"].includes(id);
  }

  protected async context(): Promise<TownContext> {
    return (await import("./context")).townContext(this.document);
  }

  override watches(actor: Actor.Implementation | undefined): boolean {
    return !actor || (actor !== this.document && actor.type !== "monster");
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, key } = (event.currentTarget as HTMLElement).dataset;
    if (itemId) await super._onDragStart(event);
    else
      event.dataTransfer?.setData(
        "text/plain",
        JSON.stringify({ type: RECRUIT, town: this.document.uuid, recruit: key }),
      );
  }
}
