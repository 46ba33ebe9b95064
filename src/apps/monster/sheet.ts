import { CreatureSheet } from "../creature/sheet";
import { partsIn } from "../shared/kit/templates";
import { COMMON_PARTS, sheetActions, sheetTabs } from "../sheet/sheet-kit";
import type { MonsterContext } from "./context";

export class MonsterSheet extends CreatureSheet<MonsterContext> {
  static override DEFAULT_OPTIONS = {
    position: { width: 780, height: 660 },
    actions: sheetActions(() => import("./commands"), { morale: "owner", routine: "owner" }),
  };

  static override TABS = sheetTabs("actions", "items", "features", "effects", "notes", "details");

  static override PARTS = {
    ...partsIn("monster", "header", "side"),
    ...COMMON_PARTS,
    ...partsIn("monster", "actions", "items", "features"),
  };

  protected async context(): Promise<MonsterContext> {
    return (await import("./context")).monsterContext(this.document);
  }
}
