/** How long to wait for a deletion that a module may have vetoed. */
const PATIENCE_MS = 2000;

const leaving = new Map<string, { gone: Promise<unknown>; done: (nothing: undefined) => void }>();

/** Resolves once this client's own deletion of a document, or of what holds it, has landed. Undefined if there is none. */
export const departureOf = (uuid: string): Promise<unknown> | undefined =>
  [...leaving].find(([other]) => uuid === other || uuid.startsWith(`${other}.`))?.[1].gone;

/** A document still seems to be there while its deletion is on the way, and the server would turn down a write to it. */
export function watchDepartures(): void {
  for (const type of [
    "Actor",
    "Item",
    "ActiveEffect",
    "Scene",
    "Token",
    "Combat",
    "Combatant",
    "ChatMessage",
  ] as const) {
    Hooks.on(`preDelete${type}`, ({ uuid }: { uuid: string }) => {
      const { promise, resolve: done } = Promise.withResolvers<undefined>();
      const gone = promise.then(() => leaving.get(uuid)?.done === done && leaving.delete(uuid));
      leaving.set(uuid, { gone, done });
      setTimeout(done, PATIENCE_MS);
    });
    Hooks.on(`delete${type}`, ({ uuid }: { uuid: string }) => leaving.get(uuid)?.done(undefined));
  }
}
