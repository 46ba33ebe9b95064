// The campaign, a chapter at a time. Ids are kept, so that links work and a second import adds only what is missing.
import { actorAt, flagOf } from "../../foundry/documents";
import { inTurn } from "../../foundry/edit-queue";
import { gmsOnly } from "../../foundry/generation";
import { inform, t } from "../../foundry/i18n";
import { patch, SYSTEM_ID, systemPath } from "../../foundry/system";
import { refuse } from "../../rules/refusal";
import { perform } from "../pipeline/perform";
import { partyActor, partyFounded } from "./party";

export interface Chapter {
  number: number;
  journal: JournalEntry;
  /** The world has its journal. */
  isImported: boolean;
}

const REGION = "assets/maps/crater-country.png";

export async function chapters(): Promise<Chapter[]> {
  const journals = ((await game.packs.get(`${SYSTEM_ID}.adventure`)?.getDocuments()) ?? []) as JournalEntry[];
  return journals
    .map((journal) => ({
      number: Number(flagOf(journal, "chapter")),
      journal,
      isImported: game.journal.has(journal.id ?? ""),
    }))
    .sort((a, b) => a.number - b.number);
}

type Kind = "Actor" | "Scene" | "JournalEntry";

const collectionOf = (kind: Kind) =>
  ({ Actor: game.actors, Scene: game.scenes, JournalEntry: game.journal })[kind] as typeof game.actors;

/** Resolves to those that were missing. A town stays out of the chapter's folder, since players see it. */
async function bringIn(
  kind: Kind,
  parts: Actor.Implementation[],
  folder?: () => Promise<string>,
): Promise<Actor.Implementation[]> {
  const missing = parts.filter(
    ({ documentName, id }) => (documentName as Kind) === kind && !collectionOf(kind).has(id ?? ""),
  );
  const filed = missing.length ? await folder?.() : undefined;
  const data = missing.map((part) => ({
    ...collectionOf(kind).fromCompendium(part, { keepId: true, clearFolder: true }),
    ...(filed && part.type !== "town" && { folder: filed }),
  }));
  await getDocumentClass(kind as "Actor").createDocuments(data, { keepId: true });
  return missing;
}

async function folderFor({ id, name }: JournalEntry): Promise<string> {
  if (!game.folders.has(id ?? ""))
    await Folder.implementation.create({ _id: id, name, type: "Actor" }, { keepId: true });
  return id ?? "";
}

/** Fills in only what is blank: the party's map and home, and where a town that is already here lies. */
async function settle(towns: Actor.Implementation[], fresh: Actor.Implementation[]): Promise<void> {
  const party = partyActor();
  const [home] = towns;
  for (const { id, system } of towns.filter((town) => town.isOfType("town"))) {
    const here = game.actors.get(id ?? "");
    if (here?.isOfType("town") && here.system.x === null && "x" in system)
      await here.update(patch({ "system.x": system.x, "system.y": system.y }));
  }
  if (party?.isOfType("party") && home) {
    const { map, town } = party.system;
    await party.update(
      patch({
        "system.map": map || systemPath(REGION),
        "system.town": actorAt(town) ? town : `Actor.${home.id ?? ""}`,
      }),
    );
  }
  for (const { id } of fresh) {
    const card = await perform({ action: "restock", actor: `Actor.${id ?? ""}`, fresh: true }, { audience: gmsOnly() });
    // It is part of the import, and nothing that happened at the table.
    if (card?.system.status === "done") await game.messages.get(card.id)?.delete();
  }
}

async function bringChapter(number: number): Promise<JournalEntry | undefined> {
  await partyFounded();
  const all = await chapters();
  const { journal } =
    all.find((chapter) => chapter.number === number) ??
    refuse("Refuse.NoChapter", { value: String(number), max: all.length });
  const uuids = flagOf(journal, "parts") as string[];
  const parts = [journal, ...(await Promise.all(uuids.map((uuid) => fromUuid(uuid))))] as Actor.Implementation[];
  const isTown = ({ type }: Actor.Implementation): boolean => type === "town";
  const actors = await bringIn("Actor", parts, () => folderFor(journal));
  await bringIn("Scene", parts);
  await bringIn("JournalEntry", parts);
  await settle(parts.filter(isTown), actors.filter(isTown));
  inform(t("Welcome.Imported", { name: journal.name }));
  return game.journal.get(journal.id ?? "");
}

/** Imports a chapter, and resolves to its journal. Chapters share monsters and towns, so one waits for another. */
export function importAdventure(number = 1): Promise<JournalEntry | undefined> {
  return game.user.isGM ? inTurn("chapters", () => bringChapter(number)) : Promise.resolve(undefined);
}
