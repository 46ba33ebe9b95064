import { departureOf } from "../../foundry/departures";
import { combatAt, COMMITTING, createDocument, documentAt, type AnyDocument } from "../../foundry/documents";
import { retyping, throughWalls } from "../../foundry/generation";
import { patch } from "../../foundry/system";
import { uuidOf, type CreateOrDelete } from "../../rules/engine/differences";
import { cardAt } from "../cards/card";
import { COMBATANT, type Store } from "./plan";

/** Foundry resolves a vetoed or invalid write to undefined, where the commit needs a rejection. */
async function insist(uuid: string, write: (document: AnyDocument) => Promise<unknown>): Promise<void> {
  await departureOf(uuid);
  const document = documentAt(uuid);
  if (!document || !(await write(document))) throw new Error(`JRPG Basic could not write to ${uuid}.`);
}

/** The difference that deletes a document, with all that it takes to bring it back. */
export function removal(parent: string, type: CreateOrDelete["type"], id: string): CreateOrDelete[] {
  const document = documentAt(uuidOf({ parent, type, id }));
  return document ? [{ op: "delete", parent, type, id, data: document.toObject() }] : [];
}

/** Takes an actor off every scene and out of every fight. The combatant goes first, as Foundry would delete it with its token. */
export const exit = (actorId: string): CreateOrDelete[] => [
  ...game.combats.contents.flatMap((combat) =>
    combat.combatants
      .filter((combatant) => combatant.actorId === actorId)
      .flatMap(({ id }) => removal(combat.uuid, "Combatant", id ?? "")),
  ),
  ...game.scenes.contents.flatMap((scene) =>
    scene.tokens
      .filter((token) => token.actorId === actorId)
      .flatMap(({ id }) => removal(scene.uuid, "Token", id ?? "")),
  ),
];

/** Cards that this tab has committed. One whose new state could not be saved still looks pending. */
export const marked = new WeakSet<object>();

const isCombat = (uuid: string): boolean => /^Combat\.\w+$/.test(uuid);

/** A document's stored data, as differences name it. */
export function sourceAt(uuid: string): Record<string, unknown> | undefined {
  const source = documentAt(uuid)?._source;
  return source && isCombat(uuid) ? { ...source, [COMBATANT]: combatAt(uuid)?.combatant?.id } : source;
}

/** The turn is sent even if it seems unchanged, since Foundry's own correction of it may still be on its way. */
function updateCombat(combat: Combat.Implementation, { [COMBATANT]: id, ...values }: Record<string, unknown>) {
  const turn = combat.turns.findIndex((combatant) => combatant.id === id);
  return combat.update(patch(turn < 0 ? values : { ...values, turn }), { ...COMMITTING, diff: turn < 0 });
}

export const foundryStore: Store = {
  read: sourceAt,
  update: (uuid, values) =>
    insist(uuid, (document) => {
      const combat = isCombat(uuid) ? combatAt(uuid) : undefined;
      if (combat) return updateCombat(combat, values);
      const { type, system = {}, ...rest } = patch(values) as { type?: string; system?: object };
      const whole = () => foundry.utils.mergeObject(document.toObject().system as object, system);
      const isMove = document instanceof TokenDocument && ("x" in values || "y" in values);
      const options = { ...COMMITTING, ...(isMove && throughWalls(document.id ?? "")) };
      return document.update(type ? { ...rest, ...retyping(type, whole()) } : patch(values), options);
    }),
  delete: (uuid) => insist(uuid, (document) => document.delete({ ...COMMITTING })),
  async create(createOrDelete) {
    const create = (parent?: AnyDocument) =>
      createDocument(
        createOrDelete.type,
        { ...foundry.utils.deepClone(createOrDelete.data), _id: createOrDelete.id },
        parent,
      );
    if (createOrDelete.parent) await insist(createOrDelete.parent, create);
    else if (!(await create())) throw new Error(`JRPG Basic could not create ${uuidOf(createOrDelete)}.`);
  },
  async mark({ card, state, rolls }) {
    await departureOf(`ChatMessage.${card}`);
    const message = cardAt(card);
    if (!message) return;
    const isSaved = (): boolean => !state.status || message.system.status === state.status;
    if (state.status) marked.add(message);
    const changes = (): object => patch({ system: state, ...(rolls && { rolls }) });
    await message.update(changes());
    if (isSaved()) return;
    // The result has landed, and a card left pending would land it again.
    console.error(`A module vetoed the result of card ${card}, so JRPG Basic is saving it without hooks.`);
    await message.update(changes(), { noHook: true });
  },
};
