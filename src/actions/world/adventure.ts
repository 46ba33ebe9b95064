import { flagOf } from "../../foundry/documents";
import { levelOf } from "../../foundry/generation";
import { inform, t } from "../../foundry/i18n";
import { patch, SYSTEM_ID } from "../../foundry/system";
import { perform } from "../pipeline/perform";
import { partyActor, partyFounded } from "./party";
import { memberUuids } from "./snapshots";

const documentsIn = async <T>(name: string): Promise<T[]> =>
  ((await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? []) as T[];

type Point = Record<"x" | "y", number>;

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

const ABREAST = 3;

/** Empty squares in rows from a corner. */
function freePlaces({ grid: { size }, tokens }: Scene.Implementation, corner: Point, count: number): Point[] {
  const places: Point[] = [];
  for (let index = 0; places.length < count; index++) {
    const [x, y] = [corner.x + (index % ABREAST) * size, corner.y + Math.floor(index / ABREAST) * size];
    const covers = (start: number, cells: number, at: number): boolean =>
      start < at + size && at < start + cells * size;
    if (!tokens.some((other) => covers(other.x, other.width, x) && covers(other.y, other.height, y)))
      places.push({ x, y });
  }
  return places;
}

/** Puts the members who have no token on a scene at its entrance. */
export async function placeParty(scene: Scene.Implementation): Promise<void> {
  const { sceneX, sceneY, size } = scene.dimensions;
  // The entrance is measured from the map's corner, and a token from the corner of the padding around it.
  const { x, y } = (flagOf(scene, "start") as Point | undefined) ?? { x: size * 3, y: size * 3 };
  const absent = game.actors.filter(
    ({ uuid, id }) => memberUuids().includes(uuid) && !scene.tokens.some(({ actorId }) => actorId === id),
  );
  const places = freePlaces(scene, { x: sceneX + x, y: sceneY + y }, absent.length);
  const tokens = await Promise.all(
    absent.map((actor, index) => actor.getTokenDocument({ ...places[index], ...levelOf(scene) })),
  );
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
  );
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
