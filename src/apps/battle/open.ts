import { fightOf, type CardMessage } from "../../actions/pipeline/card";
import { artLoaded } from "../../actions/world/art";
import { partyFounded } from "../../actions/world/party";
import { combatAt, flagPath } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import { playEncounter } from "../shared/campaign/fights";
import { currentFight } from "./combat-setup";
import { addMet } from "./setup";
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
  const [first, ...others] = card.system.outcome.met ?? [];
  // A saved encounter is ready as it is.
  if (!joined && first && !first.count && !others.length) {
    const started = await playEncounter(first.monster);
    if (started) await card.update(patch({ [flagPath("fight")]: started.uuid }));
    return;
  }
  const combat = await openBattle(combatAt(joined));
  if (combat) await addMet(combat, card);
}
