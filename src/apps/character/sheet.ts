import { CreatureSheet } from "../creature/sheet";
import { partsIn } from "../shared/kit/templates";
import { COMMON_PARTS, sheetActions, sheetTabs } from "../sheet/sheet-kit";
import type { CharacterContext } from "./context";

/** A character's or a retainer's sheet. */
export class CharacterSheet extends CreatureSheet<CharacterContext> {
  static override DEFAULT_OPTIONS = {
    actions: sheetActions(() => import("./commands"), {
      rollCheck: "owner",
      rollSkill: "owner",
      rest: "owner",
      rollHitPoints: "owner",
      levelUp: "owner",
      changeClass: "owner",
      chooseExtra: "owner",
      copyCrystal: "owner",
      giveGold: "owner",
      hire: "owner",
      loyalty: "owner",
      lowerLoyalty: "owner",
      release: "owner",
      promote: "owner",
      tour: "anyone",
    }),
  };

  static override TABS = sheetTabs("actions", "items", "features", "retainers", "effects", "notes", "details");

  static override PARTS = {
    ...partsIn("character", "header", "side"),
    ...COMMON_PARTS,
    ...partsIn("character", "actions", "items", "features", "retainers"),
  };

  protected override hasTab(id: string): boolean {
    return id !== "retainers" || this.document.type === "character";
  }

  protected async context(): Promise<CharacterContext> {
    return (await import("./context")).characterContext(this.document);
  }

  override watches(actor: Actor.Implementation | undefined): boolean {
    return super.watches(actor) || (this.document.type === "retainer" && actor?.type === "character");
  }
}
