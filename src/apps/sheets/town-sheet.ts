import { tableAround } from "../../actions/world";
import type { Town } from "../../rules/creatures/types";
import type { Commands } from "../kit/dispatch";
import { ACTOR_COMMANDS } from "../play/actor-commands";
import { chooseTable } from "../play/party-commands";
import { RECRUIT } from "../play/retainer-commands";
import { TOWN_COMMANDS } from "../play/town-commands";
import { GameActorSheet } from "./actor-sheet";

/** The shop. Anyone who can see the town at all can trade in it. */
export class TownSheet extends GameActorSheet {
  protected override readonly commands: Commands<Actor.Implementation> = {
    ...ACTOR_COMMANDS,
    ...TOWN_COMMANDS,
    chooseTable,
  };
  protected override readonly isCounter = true;

  protected override get isVeiled(): boolean {
    return !this.document.visible;
  }

  protected get tabs(): string[] {
    return ["wares", "sell", "recruits", "notes", ...(this.document.isOwner ? ["tables", "details"] : [])];
  }

  override watches(actor: Actor.Implementation | undefined): boolean {
    return actor !== undefined && actor !== this.document && actor.type !== "monster";
  }

  protected async content(): Promise<object> {
    const { townView } = await import("../views/town");
    return townView(tableAround({ actor: this.document.uuid }), this.document.system.snapshot() as Town);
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
