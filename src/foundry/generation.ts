export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** v14's operator that replaces a value without merging. */
declare const _replace: (value: object) => unknown;

export const isV14 = (): boolean => game.release.generation >= 14;

export const PUBLIC: Audience = { whisper: [], blind: false };

export const gmsOnly = (blind = false): Audience => ({
  whisper: game.users.filter((user) => user.isGM).map((user) => user.id),
  blind,
});

/** Who may see a roll, by the mode chosen under the chat log. v14 renamed the setting and its values. */
export function chosenAudience(): Audience {
  const mode: string = isV14() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode");
  if (mode.startsWith("gm")) return gmsOnly();
  if (mode.startsWith("blind")) return gmsOnly(true);
  return mode.startsWith("self") ? { whisper: [game.user.id], blind: false } : PUBLIC;
}

/** v13 shows a token icon for any effect with a status; v14 has to be told. */
export function alwaysShowIcon(): { showIcon?: number } {
  const { ACTIVE_EFFECT_SHOW_ICON: modes } = CONST as { ACTIVE_EFFECT_SHOW_ICON?: { ALWAYS: number } };
  return modes ? { showIcon: modes.ALWAYS } : {};
}

/** Changes the actor of an unlinked token that is about to be created. */
export function presetTokenActor(token: TokenDocument.Implementation, changes: object): void {
  if (isV14()) token.updateSource({ delta: changes });
  else token.delta?.updateSource(changes as never);
}

/** An update that changes a document's type. Foundry accepts one only if it also replaces `system` whole. */
export function retyping(type: unknown, system: object): object {
  return isV14() ? { type, system: _replace(system) } : { type, "==system": system };
}

/** Where a new token on a scene goes. From v14 that is the level in view, or else the one that the scene opens on. */
export function levelOf(scene: Scene.Implementation): { level?: string } {
  if (!isV14()) return {};
  const { level } = canvas as { level?: { id: string } | null };
  const id =
    (canvas.scene === scene ? level?.id : undefined) ?? (scene._source as { initialLevel?: string }).initialLevel;
  return id ? { level: id } : {};
}

/** The options of an update that puts a token somewhere at once, whatever is in the way. */
export function throughWalls(tokenId: string): object {
  const constrainOptions = { ignoreWalls: true, ignoreCost: true };
  return {
    animate: false,
    ...(isV14() ? { constrainOptions } : { movement: { [tokenId]: { constrainOptions, showRuler: false } } }),
  };
}

type App = foundry.applications.api.ApplicationV2.Any;

/** The application that the user is working in, if v14 has detached it into a browser window of its own. */
export const detachedInUse = (): App | undefined =>
  isV14()
    ? [...foundry.applications.instances.values()].find(
        ({ rendered, element }) => rendered && element.ownerDocument !== document && element.ownerDocument.hasFocus(),
      )
    : undefined;

/** Opens an application where the user is looking. */
export function renderInView(app: App): Promise<unknown> {
  const host = detachedInUse() as { renderChild(child: App): Promise<unknown> } | undefined;
  return host ? host.renderChild(app) : app.render({ force: true });
}
