import { flagOf } from "./documents";

export type Target = Actor.Implementation | TokenDocument.Implementation;

export const actorUuids = (targets: readonly Target[]): string[] =>
  targets.flatMap((target) => (target instanceof Actor ? target : target.actor)?.uuid ?? []);

export const userTargets = (): TokenDocument.Implementation[] => [...game.user.targets].map((token) => token.document);

/** Once its token is deleted, an unlinked combatant falls back on the sidebar's actor, which was never in the fight. */
export function actorOf({ actor, token, tokenId }: Combatant.Implementation): Actor.Implementation | undefined {
  return actor && (token ?? (!tokenId || actor.prototypeToken.actorLink)) ? actor : undefined;
}

/** Unlinked tokens share their actor's id, so actors are only ever told apart by UUID. */
export function combatantOf(combat: Combat.Implementation, uuid: string): Combatant.Implementation | undefined {
  // Finding a combatant's actor is slow, and its ids rule nearly all of them out.
  const tokenId = /\.Token\.(\w+)/.exec(uuid)?.[1];
  return combat.combatants.find(
    (combatant) => (!tokenId || combatant.tokenId === tokenId) && actorOf(combatant)?.uuid === uuid,
  );
}

/** A fight whose clock has yet to start is the newest. */
const beganAt = (combat: Combat.Implementation): number =>
  flagOf(combat, "clock") ? ((flagOf(combat, "began") as number | undefined) ?? 0) : Number.MAX_SAFE_INTEGER;

/** The fights that have started: the active one first, and then the newest. */
export const runningCombats = (): Combat.Implementation[] =>
  game.combats
    .filter(({ started }) => started)
    .sort((a, b) => Number(b.active) - Number(a.active) || beganAt(b) - beganAt(a));

/** The running combat that an actor is in, whichever scene this user is looking at. */
export const combatOf = (uuid: string): Combat.Implementation | undefined =>
  runningCombats().find((combat) => combatantOf(combat, uuid) !== undefined);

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

/** Whether it is hidden only until its fight starts. */
export const isLurking = (combatant: Combatant.Implementation): boolean => flagOf(combatant, "lurks") === true;
