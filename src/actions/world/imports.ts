import type { ListedKind, Listing } from "../../foundry/compendiums";
import { actorAt, asActor } from "../../foundry/documents";
import type { Link } from "../../rules/schema/fields";
import { plainName } from "../../rules/text";
import { catalogue } from "./catalogue";
import { worldCopyOf } from "./links";

const arriving = new Map<string, Promise<Actor.Implementation | undefined>>();

export const linkTo = ({ uuid, name }: { uuid: string; name: string }): Link => ({ uuid, name });

/** The actor that a link leads to, wherever it is. */
export const actorBehind = async (uuid: string): Promise<Actor.Implementation | undefined> =>
  uuid.startsWith("Compendium.") ? asActor(await fromUuid(worldCopyOf(uuid))) : actorAt(uuid);

/** A compendium's actor is imported once, under its own id. */
export async function inWorld(uuid: string): Promise<Actor.Implementation | undefined> {
  const actor = await actorBehind(uuid);
  if (!actor?.pack || !game.user.isGM) return actor;
  const data = game.actors.fromCompendium(actor, { keepId: true, clearFolder: true });
  if (!arriving.has(uuid))
    arriving.set(
      uuid,
      Actor.implementation.create(data, { keepId: true }).finally(() => arriving.delete(uuid)),
    );
  return arriving.get(uuid);
}

/** People write "3 slimes" and "2 torches". */
const singularsOf = (name: string): string[] => [
  name,
  ...(
    [
      [/s$/, ""],
      [/es$/, ""],
      [/ies$/, "y"],
      [/ves$/, "f"],
      [/ves$/, "fe"],
    ] as const
  ).map(([plural, single]) => name.replace(plural, single)),
];

/** What someone has named by its UUID, name or identifier. The world's own comes before a compendium's. */
export async function findNamed(
  kind: ListedKind,
  written: string,
  types?: readonly string[],
): Promise<Listing | undefined> {
  const listed = (await catalogue(kind))
    .filter(({ type }) => !types || types.includes(type))
    .sort((a, b) => Number(Boolean(a.source)) - Number(Boolean(b.source)));
  return singularsOf(plainName(written))
    .map((wanted) =>
      listed.find(
        ({ uuid, name, identifier }) => uuid === written.trim() || plainName(name) === wanted || identifier === wanted,
      ),
    )
    .find(Boolean);
}
