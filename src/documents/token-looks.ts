// A token that has its actor's portrait, name or size goes on having it.
import { isCommitting } from "../foundry/documents";
import { patch } from "../foundry/system";
import { kindName } from "../rules/combat/letters";
import { valueAt } from "../rules/schema/values";
import type { Size } from "../rules/vocabulary";

const SQUARES: Partial<Record<string, number>> = { large: 2, huge: 3, gargantuan: 4, colossal: 5 };
const squaresFor = (size: unknown): number => SQUARES[String(size)] ?? 1;

/** A token's fields, and where each comes from on its actor. */
const FOLLOWED: [field: string, path: string, convert?: (value: unknown) => unknown][] = [
  ["texture.src", "img"],
  ["name", "name"],
  ["width", "system.size", squaresFor],
  ["height", "system.size", squaresFor],
];

export const tokenSizeFor = (size: Size) => ({
  "prototypeToken.width": squaresFor(size),
  "prototypeToken.height": squaresFor(size),
});

interface Restyling {
  field: string;
  path: string;
  from: unknown;
  to: unknown;
}

/** A write's options carry what has changed, by actor id, to every client. */
interface Noted {
  jrpgLooks?: Record<string, Restyling[]>;
}

export function noteLooks(actor: Actor.Implementation, changed: Actor.UpdateData, options: object): void {
  // A commit sees to its tokens itself, so that Undo can.
  if (isCommitting(options)) return;
  const restylings = FOLLOWED.flatMap(([field, path, convert = (value: unknown) => value]): Restyling[] => {
    const written = valueAt(changed, path);
    const from = convert(valueAt(actor, path));
    return written && convert(written) !== from ? [{ field, path, from, to: convert(written) }] : [];
  });
  if (restylings.length) ((options as Noted).jrpgLooks ??= {})[actor.id ?? ""] = restylings;
  for (const { field, from, to } of actor.isToken ? [] : restylings) {
    const isSetToo = valueAt(changed, `prototypeToken.${field}`) !== undefined;
    if (!isSetToo && valueAt(actor.prototypeToken, field) === from)
      foundry.utils.mergeObject(changed, patch({ [`prototypeToken.${field}`]: to }));
  }
}

/** "Slime B" becomes "King Ooze B". */
function restyled(token: TokenDocument.Implementation, { field, from, to }: Restyling): unknown {
  if (valueAt(token, field) === from) return to;
  return field === "name" && kindName(token) === from ? token.name.replace(from, () => String(to)) : undefined;
}

export function restyleTokens(actor: Actor.Implementation, options: object, userId: string): void {
  const restylings = (options as Noted).jrpgLooks?.[actor.id ?? ""];
  if (!restylings || game.userId !== (game.users.activeGM?.id ?? userId)) return;
  const isOfActor = (token: TokenDocument.Implementation): boolean =>
    token.isOwner && (actor.isToken ? token.uuid === actor.token?.uuid : token.actorId === actor.id);
  for (const scene of game.scenes) {
    const updates = scene.tokens.filter(isOfActor).flatMap((token) => {
      // An unlinked token's actor may have a look of its own.
      const following = restylings.filter(({ path }) => valueAt(token.actor, path) === valueAt(actor, path));
      const changes = following
        .map((one) => [one.field, restyled(token, one)] as const)
        .filter(([, to]) => to !== undefined);
      return changes.length ? { _id: token.id, ...patch(Object.fromEntries(changes)) } : [];
    });
    if (updates.length) void scene.updateEmbeddedDocuments("Token", updates);
  }
}
