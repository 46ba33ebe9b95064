import { SYSTEM_ID } from "../../foundry/system";
import { runningCombats } from "../../foundry/tokens";

export const showBattle = async (combat?: Combat.Implementation): Promise<unknown> =>
  (await import("./open")).openBattle(combat);

/** The battle screen opens by itself when a fight starts, and for someone who joins during one. */
export function openBattlesAsTheyStart(): void {
  const seen = new WeakSet<Combat.Implementation>();
  const open = (combat: Combat.Implementation): void => {
    if (!combat.started || seen.has(combat)) return;
    seen.add(combat);
    if (game.settings.get(SYSTEM_ID, "battleScreen")) void showBattle(combat);
  };
  Hooks.on("updateCombat", open);
  // `game.combat` is empty until Foundry has drawn its tracker.
  const running = runningCombats().find(({ scene }) => !scene || scene === (game.scenes.viewed ?? game.scenes.active));
  if (running) open(running);
}
