import type { ListedKind, Listing } from "../../foundry/compendiums";
import { actorAt, asActor } from "../../foundry/documents";
import { singularsOf } from "../../rules/plurals";
import type { Link } from "../../rules/schema/fields";
import { plainName } from "../../rules/text";
import { catalogue } from "./catalogue";
import { worldCopyOf } from "../records/links";

export const linkTo = ({ uuid, name }: { uuid: string; name: string }): Link => ({ uuid, name });

/** The actor that a link leads to, wherever it is. */
export const actorBehind = async (uuid: string): Promise<Actor.Implementation | undefined> =>
  uuid.startsWith("Compendium.") ? asActor(await fromUuid(worldCopyOf(uuid))) : actorAt(uuid);

/** What someone has named by its UUID, name or identifier. The world's own comes before a compendium's. */
export async function findNamed(
  kind: ListedKind,
  written: string,
  types?: readonly string[],
): Promise<Listing | undefined> {
  const listed = (await catalogue(kind))
    .filter(({ type }) => !types || types.includes(type))
    .sort((a, b) => Number(Boolean(a.source)) - Number(Boolean(b.source)));
  // A condition's words are in lower case, a UUID's among them.
  const asUuid = written.trim().toLowerCase();
  return singularsOf(plainName(written))
    .map((wanted) =>
      listed.find(
        ({ uuid, name, identifier }) =>
          uuid.toLowerCase() === asUuid || plainName(name) === wanted || identifier === wanted,
      ),
    )
    .find(Boolean);
}
