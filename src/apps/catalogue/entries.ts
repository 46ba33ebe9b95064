import { catalogue, isOnOffer } from "../../actions/library/catalogue";
import { isReferee } from "../../foundry/referee";
import { browsable, BROWSED_FIELDS, LISTED_KINDS, withoutSecrets, type Browsable } from "../../rules/items/browsing";
import { isOneOf } from "../../rules/vocabulary";

/** Everything that this user may browse, in the world and in every compendium, by name. Monsters are for the GM. */
export async function browsables(withMonsters: boolean): Promise<Browsable[]> {
  const fields = BROWSED_FIELDS.map((key) => `system.${key}`);
  const kinds = withMonsters && isReferee() ? (["Item", "Actor"] as const) : (["Item"] as const);
  const listed = (await Promise.all(kinds.map((kind) => catalogue(kind, fields)))).flat();
  const secret = new Set(listed.flatMap((listing) => (isOnOffer(listing) ? [] : listing.uuid)));
  const entries = listed
    .sort((a, b) => a.name.localeCompare(b.name))
    .flatMap(({ type, system, ...rest }) =>
      isOneOf(LISTED_KINDS, type) && rest.identifier !== "unarmed" ? browsable({ ...rest, type }, system) : [],
    );
  return withoutSecrets(entries, ({ uuid }) => secret.has(uuid));
}
