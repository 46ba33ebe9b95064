import { fightsOnMap, SYSTEM_ID } from "../../foundry/system";
import { isLurking, runningCombats } from "../../foundry/tokens";
import { windows } from "../windows";

/** The battle screen opens by itself when a fight starts, and for someone who joins during one. */
export function openBattlesAsTheyStart(): void {
  const seen = new WeakSet<Combat.Implementation>();
  const open = (combat: Combat.Implementation, changes?: object): void => {
    if (!combat.started || seen.has(combat) || combat.combatants.some(isLurking)) return;
    seen.add(combat);
    const staysOnMap = fightsOnMap() && game.scenes.active !== undefined;
    if (!staysOnMap && game.settings.get(SYSTEM_ID, "battleScreen"))
      void windows.battle(combat, changes && combat.round === 1);
  };
  Hooks.on("updateCombat", open);
  Hooks.on("updateCombatant", ({ parent }, changes) => {
    open(parent, changes);
  });
  // `game.combat` is empty until Foundry has drawn its tracker.
  const running = runningCombats().find(({ scene }) => !scene || scene === (game.scenes.viewed ?? game.scenes.active));
  if (running) open(running);
}
