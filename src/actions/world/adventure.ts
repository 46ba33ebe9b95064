import { inform, t } from "../../foundry/i18n";
import { patch, SYSTEM_ID } from "../../foundry/system";
import { perform } from "../pipeline/perform";
import { partyActor, partyFounded } from "./party";

const documentsIn = async <T>(name: string): Promise<T[]> =>
  ((await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? []) as T[];

interface Importable {
  id: string | null;
}

/** Ids are kept, so that links work and a second import adds only what is missing. */
async function bringIn(kind: "Actor" | "Scene" | "JournalEntry", documents: Importable[]): Promise<void> {
  const collection = { Actor: game.actors, Scene: game.scenes, JournalEntry: game.journal }[kind] as typeof game.actors;
  const missing = documents.filter(({ id }) => !collection.has(id ?? ""));
  const data = missing.map((document) =>
    collection.fromCompendium(document as Actor.Implementation, { keepId: true, clearFolder: true }),
  );
  await getDocumentClass(kind as "Actor").createDocuments(data, { keepId: true });
}

/** Imports the starter adventure, and resolves to its journal. */
export async function importAdventure(): Promise<JournalEntry | undefined> {
  if (!game.user.isGM) return undefined;
  await partyFounded();
  const [journals, scenes, towns] = [
    await documentsIn<JournalEntry>("adventure"),
    await documentsIn<Scene.Implementation>("maps"),
    await documentsIn<Actor.Implementation>("towns"),
  ];
  const placed = new Set(scenes.flatMap(({ tokens }) => tokens.map(({ actorId }) => actorId)));
  const newTown = towns.find(({ id }) => !game.actors.has(id ?? ""));
  await bringIn(
    "Actor",
    (await documentsIn<Actor.Implementation>("bestiary")).filter(({ id }) => placed.has(id)),
  );
  await bringIn("Actor", towns);
  await bringIn("Scene", scenes);
  await bringIn("JournalEntry", journals);
  if (newTown) {
    const town = `Actor.${newTown.id ?? ""}`;
    await partyActor()?.update(patch({ "system.town": town, "system.encounters": "hollow-star-encounters" }));
    await perform({ action: "restock", actor: town, fresh: true });
  }
  inform(t("Welcome.Imported"));
  return game.journal.get(journals[0]?.id ?? "");
}
