/** A window that shows more than its own document. */
export interface Watcher {
  /** Whether a change to this actor, or (undefined) to a combat, may show in it. */
  watches(actor: Actor.Implementation | undefined): boolean;
  render(): unknown;
}

const stale = new Set<Watcher>();

function refresh(actor?: Actor.Implementation): void {
  const idle = stale.size === 0;
  for (const app of foundry.applications.instances.values()) {
    const watcher = app as Partial<Watcher>;
    if (watcher.watches?.(actor)) stale.add(watcher as Watcher);
  }
  if (!idle) return;
  // One commit makes several writes.
  setTimeout(() => {
    for (const watcher of stale) watcher.render();
    stale.clear();
  }, 30);
}

/** Foundry redraws a sheet only for its own document. */
export function keepWindowsCurrent(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    for (const kind of ["Combat", "Combatant", "Token"] as const) {
      Hooks.on(`${verb}${kind}`, () => {
        refresh();
      });
    }
    for (const kind of ["Actor", "Item", "ActiveEffect"] as const) {
      Hooks.on(`${verb}${kind}`, (document: { parent: unknown }) => {
        const actor = kind === "Actor" ? document : document.parent;
        if (actor instanceof Actor) refresh(actor as unknown as Actor.Implementation);
      });
    }
  }
}
