export interface Audience {
  whisper: string[];
  blind: boolean;
}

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
  if (!isV14()) return { type, "==system": system };
  const { operators } = foundry.data as unknown as {
    operators: { ForcedReplacement: { create(value: object): unknown } };
  };
  return { type, system: operators.ForcedReplacement.create(system) };
}
