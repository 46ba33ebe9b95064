// A token that shows its actor's portrait goes on doing so.
import { patch } from "../foundry/system";
import { valueAt } from "../rules/schema/values";

/** A write's options carry each former portrait, by actor id, to every client. */
interface Noted {
  jrpgPortraits?: Record<string, string | null>;
}

export function notePortrait(actor: Actor.Implementation, changed: Actor.UpdateData, options: object): void {
  if (!changed.img || changed.img === actor.img) return;
  ((options as Noted).jrpgPortraits ??= {})[actor.id ?? ""] = actor.img;
  const isSetToo = valueAt(changed, "prototypeToken.texture.src") !== undefined;
  if (!actor.isToken && !isSetToo && actor.prototypeToken.texture.src === actor.img)
    foundry.utils.mergeObject(changed, patch({ "prototypeToken.texture.src": changed.img }));
}

export function repaintTokens(actor: Actor.Implementation, options: object, userId: string): void {
  const former = (options as Noted).jrpgPortraits?.[actor.id ?? ""];
  if (!former || game.userId !== (game.users.activeGM?.id ?? userId)) return;
  const follows = (token: TokenDocument.Implementation): boolean =>
    token.actorId === actor.id && token.texture.src === former && token.actor?.img === actor.img && token.isOwner;
  for (const scene of game.scenes) {
    const updates = scene.tokens.filter(follows).map(({ id }) => ({ _id: id, texture: { src: actor.img } }));
    if (updates.length) void scene.updateEmbeddedDocuments("Token", updates);
  }
}
