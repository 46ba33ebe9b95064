import { CreatureSheet } from "../creature/sheet";
import { partsIn } from "../shared/kit/templates";
import { COMMON_PARTS, sheetTabs } from "../sheet/sheet-kit";
import type { SummonContext } from "./context";

export class SummonSheet extends CreatureSheet<SummonContext> {
  static override DEFAULT_OPTIONS = { position: { width: 740, height: 500 } };

  static override TABS = sheetTabs("actions", "effects", "notes", "details");

  static override PARTS = { ...partsIn("summon", "header", "side"), ...COMMON_PARTS, ...partsIn("summon", "actions") };

  protected async context(): Promise<SummonContext> {
    return (await import("./context")).summonContext(this.document);
  }

  override watches(): boolean {
    return true;
  }
}
