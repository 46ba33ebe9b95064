// Foundry needs each sheet's class at start-up, so these say only what shape it has. `contents/` says what is on it.
import { isOn } from "../../foundry/settings";
import { RECRUIT } from "../play/drag-data";
import { GameActorSheet, type Contents } from "./actor-sheet";

const sized = (width: number, height: number) => ({
  ...GameActorSheet.DEFAULT_OPTIONS,
  classes: [],
  position: { width, height },
});

/** Effects do nothing to a party or a town, but one that a drop or a module has put there can still be removed. */
const strayEffects = ({ effects }: Actor.Implementation): string[] => (effects.size ? ["effects"] : []);

export class CharacterSheet extends GameActorSheet {
  protected get tabs(): string[] {
    return [
      "actions",
      "items",
      "features",
      ...(this.document.type === "character" ? ["retainers"] : []),
      "effects",
      "notes",
      "details",
    ];
  }

  protected async contents(): Promise<Contents> {
    return (await import("./contents/creatures")).characterContents;
  }

  override watches(actor: Actor.Implementation | undefined): boolean {
    return super.watches(actor) || (this.document.type === "retainer" && actor?.type === "character");
  }
}

export class MonsterSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = sized(740, 560);

  protected get tabs(): string[] {
    return ["actions", "items", "features", "effects", "notes", "details"];
  }

  protected async contents(): Promise<Contents> {
    return (await import("./contents/creatures")).monsterContents;
  }
}

export class SummonSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = sized(740, 500);

  protected get tabs(): string[] {
    return ["actions", "effects", "notes", "details"];
  }

  protected async contents(): Promise<Contents> {
    return (await import("./contents/summon")).summonContents;
  }

  override watches(): boolean {
    return true;
  }
}

export class PartySheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = sized(860, 740);

  protected override readonly isCounter = true;

  protected get tabs(): string[] {
    const optional = [...(isOn("formations") ? ["formation"] : []), ...(isOn("teamwork") ? ["team"] : [])];
    return [
      "members",
      "stash",
      ...optional,
      "notes",
      ...(game.user.isGM ? ["campaign", ...strayEffects(this.document), "details"] : []),
    ];
  }

  protected async contents(): Promise<Contents> {
    return (await import("./contents/party")).partyContents;
  }

  override watches(): boolean {
    return true;
  }
}

/** The shop. Anyone who can see the town at all can trade in it. */
export class TownSheet extends GameActorSheet {
  protected override readonly isCounter = true;

  protected override get isVeiled(): boolean {
    return !this.document.visible;
  }

  protected get tabs(): string[] {
    return [
      "wares",
      "sell",
      "recruits",
      "notes",
      ...(this.document.isOwner ? ["tables", ...strayEffects(this.document), "details"] : []),
    ];
  }

  protected async contents(): Promise<Contents> {
    return (await import("./contents/town")).townContents;
  }

  override watches(actor: Actor.Implementation | undefined): boolean {
    return actor !== undefined && actor !== this.document && actor.type !== "monster";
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
