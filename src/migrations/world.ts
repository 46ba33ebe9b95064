import { claims } from "../actions/records/claims";
import { partyActor } from "../actions/records/party";
import { COMMITTING, everyActor, flagPath, type AnyDocument } from "../foundry/documents";
import { retyping } from "../foundry/generation";
import { inform, t, warn } from "../foundry/i18n";
import { patch, SYSTEM_ID } from "../foundry/system";
import { copyData } from "../rules/schema/fields";
import { beginChronicle } from "./first-chronicle";
import { paidMonsters } from "./paid-monsters";
import { migrateJournal, migrateRecord } from "./records";
import { runMigration, type Collection, type Stored } from "./runner";
import { uprightTokens } from "./upright-tokens";

type Typed = AnyDocument & { name: string; type: string };

const stored = (document: Typed): Stored => ({
  name: document.name,
  async save() {
    const saved = await document.update(retyping(document.type, document.toObject().system as object), {
      diff: false,
      ...COMMITTING,
    });
    if (!saved) throw new Error("The write was vetoed, or the data is not valid.");
  },
});

const withItems = (documents: object[]): Stored[] =>
  documents
    .flatMap((document) => [document, ...((document as { items?: Iterable<object> }).items ?? [])])
    .map((document) => stored(document as Typed));

/** An unlinked token is saved only in what it holds of its own, so that it goes on following its base actor. */
function tokenDocuments(actor: Actor.Implementation): Stored[] {
  const own = actor.token?.toObject().delta as { system?: object; items?: { _id: string }[] } | undefined;
  const items = (own?.items ?? []).flatMap(({ _id }) => actor.items.get(_id) ?? []);
  return [...(Object.keys(own?.system ?? {}).length ? [actor] : []), ...items].map((document) => stored(document));
}

/** What the writer has yet to finish. A card is converted each time that it loads, and is never saved again. */
function unfinishedWork(format: number): Stored[] {
  const party = partyActor();
  const save = async (): Promise<void> => {
    await game.settings.set(SYSTEM_ID, "journal", migrateJournal(game.settings.get(SYSTEM_ID, "journal")));
    if (claims().length) await party?.update(patch({ [flagPath("spoils")]: migrateRecord(copyData(claims())) }));
    if (party && format < 4) await beginChronicle(party);
  };
  return party ? [{ name: party.name, save }] : [];
}

function shelves(format: number): Collection[] {
  const inWorld = [
    ...withItems([...game.actors, ...game.items]),
    ...everyActor()
      .filter(({ isToken }) => isToken)
      .flatMap(tokenDocuments),
    ...unfinishedWork(format),
    ...(format < 2 ? [...paidMonsters(), ...uprightTokens()] : []),
  ];
  const packs = game.packs.filter(
    ({ metadata, documentName }) => metadata.packageType === "world" && ["Actor", "Item"].includes(documentName),
  );
  return [
    {
      name: game.system.title,
      locked: false,
      setLocked: () => Promise.resolve(),
      documents: () => Promise.resolve(inWorld),
    },
    ...packs.map((pack) => ({
      name: pack.title,
      locked: pack.locked,
      setLocked: (locked: boolean) => pack.configure({ locked }),
      documents: async () => withItems(await pack.getDocuments()),
    })),
  ];
}

export async function migrateWorld(format: number, markDone: () => Promise<unknown>): Promise<void> {
  const failed = await runMigration(shelves(format), markDone);
  if (failed.length) warn(t("Migration.Failed", { names: failed.join(", ") }), { permanent: true });
  else inform(t("Migration.Done"));
}
