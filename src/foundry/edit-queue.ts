const queues = new Map<string, Promise<unknown>>();

/** Resolves once every edit asked for so far has landed. */
export const editsSettled = (subject: string): Promise<unknown> => queues.get(subject) ?? Promise.resolve();

/** Runs this client's edits to one thing in order. Under lag, the second would otherwise start from stale data. */
export function inTurn<T>(subject: string, edit: () => Promise<T>): Promise<T> {
  const done = editsSettled(subject).then(edit);
  const settled: Promise<unknown> = Promise.allSettled([done]).then(
    () => queues.get(subject) === settled && queues.delete(subject),
  );
  queues.set(subject, settled);
  return done;
}
