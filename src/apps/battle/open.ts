import { isCommitted } from "../../actions/cards/ledger";
import { allCards, fightKey, wasFought, type CardMessage } from "../../actions/cards/card";
import { combatFrom } from "../../actions/campaign/fights";
import { artLoaded } from "../../actions/library/art";
import { partyFounded } from "../../actions/records/party";
import { t, warn } from "../../foundry/i18n";
import { playFoes } from "../campaign/fights";
import { currentFight } from "./combat-setup";
import { metOn } from "./setup";
import { BattleScreen } from "./window";

let screen: BattleScreen | undefined;

export async function openBattle(
  wanted?: Combat.Implementation,
  isStarting = false,
): Promise<Combat.Implementation | undefined> {
  const [art] = await Promise.all([artLoaded(), partyFounded()]);
  const combat = wanted ?? (await currentFight());
  if (!combat) {
    warn(t("Refuse.NoCombat"));
    return undefined;
  }
  if (screen?.combat !== combat) {
    void screen?.close();
    const opened = (screen = new BattleScreen(combat, art, isStarting));
    const hook = Hooks.on("deleteCombat", (deleted) => {
      if (deleted.id !== combat.id) return;
      Hooks.off("deleteCombat", hook);
      void opened.close({ animate: false });
    });
  }
  await screen.render({ force: true });
  return combat;
}

/** A saved encounter is ready as it is. For anything else the GM gets the battle screen, and starts the fight from there. */
export async function fightAgainst(card: CardMessage): Promise<unknown> {
  if (wasFought(card)) {
    const gathering = allCards().findLast(({ system }) => system.key === fightKey(card) && isCommitted(system));
    const combat = gathering && combatFrom(gathering);
    if (!combat) warn(t("Battle.Fought"));
    return combat && openBattle(combat);
  }
  const [order, options] = metOn(card);
  const waits = order.encounters?.length !== 1 || order.foes?.length !== 0;
  const beingSetUp = waits && game.combat && !game.combat.started ? game.combat.uuid : undefined;
  return playFoes({ ...order, waits, into: beingSetUp }, options);
}
