import type { CardMessage } from "../../actions/cards/card";
import { SYSTEM_ID, systemPath } from "../../foundry/system";

/** The same sound is not piled up, when one spell hits twelve. */
const MIN_GAP_MS = 60;
const lastPlayed = new Map<string, number>();

/** It follows Foundry's Interface volume. Before the user's first click or key, Foundry would save it for later. */
export function playSound(name: string): void {
  const now = performance.now();
  if (game.audio.locked || !game.settings.get(SYSTEM_ID, "sounds") || now - (lastPlayed.get(name) ?? 0) < MIN_GAP_MS)
    return;
  lastPlayed.set(name, now);
  void game.audio.play(systemPath(`assets/sounds/${name}.ogg`), {
    volume: 1,
    loop: false,
    context: game.audio.interface,
  });
}

/** The cards that a battle screen is playing, and so will sound in its own time. */
export const staged = new WeakSet<CardMessage>();

/** The fanfare waits for this. */
export const stage = { isPlaying: false };
