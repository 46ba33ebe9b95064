export type Target = Actor.Implementation | TokenDocument.Implementation;

export const actorUuids = (targets: readonly Target[]): string[] =>
  targets.flatMap((target) => (target instanceof Actor ? target : target.actor)?.uuid ?? []);

export const userTargets = (): TokenDocument.Implementation[] => [...game.user.targets].map((token) => token.document);

/** Unlinked tokens share their actor's id, so actors are only ever told apart by UUID. */
export const combatantOf = (combat: Combat.Implementation, uuid: string): Combatant.Implementation | undefined =>
  combat.combatants.find((combatant) => combatant.actor?.uuid === uuid);

/** The running combat that an actor is in, whichever scene this user is looking at. */
export const combatOf = (uuid: string): Combat.Implementation | undefined =>
  game.combats.find((combat) => combat.started && combatantOf(combat, uuid) !== undefined);

export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  const combat = combatOf(actor.uuid);
  const linkedOn = (scene: Scene.Implementation | null | undefined) =>
    scene?.tokens.find((token) => token.actorLink && token.actorId === actor.id);
  return (
    (combat && combatantOf(combat, actor.uuid)?.token) ?? linkedOn(game.scenes.active) ?? linkedOn(game.scenes.viewed)
  );
}

/** Floats text over an actor's tokens, where this user can see them. */
export function floatText(actor: Actor.Implementation, content: string, fill: string): void {
  if (!canvas.ready) return;
  for (const token of actor.getActiveTokens()) {
    if (token.visible)
      void canvas.interface?.createScrollingText(token.center, content, {
        fill,
        fontSize: 32,
        stroke: 0,
        strokeThickness: 4,
      });
  }
}
