import { fightOf, type CardMessage } from "../../actions/pipeline/card";
import { partyFounded } from "../../actions/world/party";
import { combatAt } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { currentFight } from "./combat-setup";
import { addMet } from "./setup";
import { BattleScreen } from "./window";

/** The room that Foundry's sidebar takes. */
const SIDEBAR = 340;

let screen: BattleScreen | undefined;

export async function openBattle(wanted?: Combat.Implementation): Promise<Combat.Implementation | undefined> {
  await partyFounded();
  const combat = wanted ?? (await currentFight());
  if (!combat) {
    warn(t("Refuse.NoCombat"));
    return undefined;
  }
  if (screen?.combat !== combat) {
    void screen?.close();
    const opened = (screen = new BattleScreen(
      combat,
      Math.max(0, (innerWidth - SIDEBAR - BattleScreen.DEFAULT_OPTIONS.position.width) / 2),
    ));
    const hook = Hooks.on("deleteCombat", (deleted) => {
      if (deleted.id !== combat.id) return;
      Hooks.off("deleteCombat", hook);
      void opened.close();
    });
  }
  await screen.render({ force: true });
  return combat;
}

export async function fightAgainst(card: CardMessage): Promise<void> {
  const joined = fightOf(card);
  if (joined && !combatAt(joined)) {
    warn(t("Battle.Fought"));
    return;
  }
  const combat = await openBattle(combatAt(joined));
  if (combat) await addMet(combat, card);
}
