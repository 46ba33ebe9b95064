import { activeVariants } from "../../actions/records/rules-in-force";
import { isReferee } from "../../foundry/referee";
import { VARIANTS } from "../../variants";
import { part, partsIn } from "../shared/kit/templates";
import { GameActorSheet } from "../sheet/actor-sheet";
import { COMMON_PARTS, sheetActions, sheetTabs } from "../sheet/sheet-kit";
import type { PartyContext } from "./context";

/** The tabs that rule sets add. */
const ADDED = VARIANTS.flatMap(({ partyTab }) => partyTab ?? []);

export class PartySheet extends GameActorSheet<PartyContext> {
  static override DEFAULT_OPTIONS = {
    position: { width: 900, height: 740 },
    actions: sheetActions(() => import("./commands"), {
      entry: "anyone",
      moreTasks: "anyone",
      moveGold: "anyone",
      take: "anyone",
      chooseShopper: "anyone",
      ruleSet: "anyone",
      site: "anyone",
      quest: "owner",
      travel: "owner",
      tools: "owner",
      chooseTown: "owner",
      chooseTable: "owner",
      placeParty: "owner",
      forget: "owner",
      toggleLock: "owner",
      toggleBench: "owner",
      showToPlayers: "owner",
    }),
  };

  static override TABS = sheetTabs(
    "members",
    "stash",
    "quests",
    "region",
    "book",
    "chronicle",
    ...ADDED,
    "notes",
    "campaign",
    "effects",
    "details",
  );

  static override PARTS = {
    ...partsIn("party", "header", "side"),
    ...COMMON_PARTS,
    ...partsIn("party", "members", "stash", "quests", "region", "book", "chronicle", "campaign"),
    ...Object.fromEntries(ADDED.map((tab) => [tab, part("party/rule-set")])),
  };

  protected override readonly isCounter = true;

  /** Effects do nothing to a party, but one that a drop or a module has put there can still be removed. */
  protected override hasTab(id: string): boolean {
    if (ADDED.includes(id)) return activeVariants().some(({ partyTab }) => partyTab === id);
    if (id === "effects") return isReferee() && this.document.effects.size > 0;
    return isReferee() || !["campaign", "details"].includes(id);
  }

  protected async context(): Promise<PartyContext> {
    return (await import("./context")).partyContext();
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, key: uuid } = (event.currentTarget as HTMLElement).dataset;
    if (itemId) await super._onDragStart(event);
    else event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
  }

  override watches(): boolean {
    return true;
  }
}
