import { createDocument, documentAt } from "../../foundry/documents";
import { retyping } from "../../foundry/generation";
import { patch } from "../../foundry/system";
import { uuidOf, type Presence } from "../../rules/engine/differences";
import { cardAt } from "../card";
import type { Store } from "./plan";

/** Foundry resolves a vetoed or invalid write to undefined, where the commit needs a rejection. */
async function insist(uuid: string, write: Promise<unknown> | undefined): Promise<void> {
  if (!(await write)) throw new Error(uuid);
}

/** The difference that deletes a document, with all that it takes to bring it back. */
export function removal(parent: string, type: Presence["type"], id: string): Presence[] {
  const document = documentAt(uuidOf({ parent, type, id }));
  return document ? [{ op: "delete", parent, type, id, data: document.toObject() }] : [];
}

export const foundryStore: Store = {
  read: (uuid) => documentAt(uuid)?._source,
  update(uuid, values) {
    const document = documentAt(uuid);
    const { type, system = {}, ...rest } = patch(values) as { type?: string; system?: object };
    if (!type || !document) return insist(uuid, document?.update(patch(values)));
    return insist(
      uuid,
      document.update({
        ...rest,
        ...retyping(type, foundry.utils.mergeObject(document.toObject().system as object, system)),
      }),
    );
  },
  delete: (uuid) => insist(uuid, documentAt(uuid)?.delete()),

  create(presence) {
    const parent = documentAt(presence.parent);
    const data = { ...foundry.utils.deepClone(presence.data), _id: presence.id };
    return insist(
      uuidOf(presence),
      presence.parent && !parent ? undefined : createDocument(presence.type, data, parent),
    );
  },

  async mark({ card, state }) {
    await cardAt(card)?.update(patch({ system: state }));
  },
};
