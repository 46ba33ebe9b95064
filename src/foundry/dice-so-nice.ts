/** Dice that nobody is there to watch may never report. */
const LONGEST_ROLL_MS = 4000;

interface Dice3D {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

const landings = new WeakMap<object, Promise<unknown>>();

/** Resolves when the module Dice So Nice has finished throwing a new message's dice. Undefined if it throws none. */
export function diceLanding(message: { id: string; rolls: unknown[] }): Promise<unknown> | undefined {
  const { dice3d } = game as { dice3d?: Dice3D };
  // In a background tab the dice never land, and timers crawl.
  if (dice3d && !document.hidden && message.rolls.length && !landings.has(message)) {
    const landing = new Promise((done) => {
      setTimeout(done, LONGEST_ROLL_MS);
      // The module marks a message in its own `createChatMessage` hook, and doesn't wait for one that it hasn't marked.
      queueMicrotask(() => void dice3d.waitFor3DAnimationByMessageID(message.id).then(done, console.error));
    });
    landings.set(message, landing);
  }
  return landings.get(message);
}
