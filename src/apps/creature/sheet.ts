import { GameActorSheet } from "../sheet/actor-sheet";
import { sheetActions } from "../sheet/sheet-kit";

/** The sheet of anything that fights. */
export abstract class CreatureSheet<View extends object> extends GameActorSheet<View> {
  static override DEFAULT_OPTIONS: object = {
    actions: sheetActions(() => import("./commands"), {
      rollSave: "owner",
      use: "owner",
      ready: "owner",
      setIn: "owner",
      fillSocket: "owner",
      direct: "owner",
      dismiss: "owner",
      burst: "owner",
      addCondition: "owner",
      endEffect: "owner",
      entry: "owner",
      ruleSet: "owner",
    }),
  };
}
