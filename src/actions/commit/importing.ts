// Importing is the writer's work, so that two tabs can't collide. Ids are kept and only what is missing is added, so
// an import that is cut short is finished when its card is taken up again.
import { actorAt, COMMITTING, flagOf, flagPath } from "../../foundry/documents";
import { patch, systemPath } from "../../foundry/system";
import type { CreateOrDelete, Difference } from "../../rules/engine/differences";
import { valueAt } from "../../rules/schema/values";
import type { ImportRequest } from "../cards/card";
import { chapterNumbered } from "../library/adventure";
import { actorBehind } from "../library/imports";
import { worldCopyOf } from "../records/links";
import { partyActor } from "../records/party";
import { creation } from "./comings-and-goings";
import { planEvent, recordFlag, swapOn } from "./event-plan";

type Kind = "Actor" | "Scene" | "JournalEntry";

const REGION = "assets/maps/crater-country.png";

const collectionOf = (kind: Kind) =>
  ({ Actor: game.actors, Scene: game.scenes, JournalEntry: game.journal })[kind] as typeof game.actors;

/** A chapter's town stays out of its folder, since players see it, and is noted as having yet to be stocked. */
async function addMissing(kind: Kind, parts: Actor.Implementation[], folder?: () => Promise<string>): Promise<void> {
  const missing = parts.filter(
    ({ documentName, id }) => (documentName as Kind) === kind && !collectionOf(kind).has(id ?? ""),
  );
  if (!missing.length) return;
  const filed = await folder?.();
  const data = missing.map((part) => {
    const source = collectionOf(kind).fromCompendium(part, { keepId: true, clearFolder: true });
    const added = part.type === "town" ? { [flagPath("unstocked")]: true } : { folder: filed };
    return filed ? foundry.utils.mergeObject(source, patch(added)) : source;
  });
  await getDocumentClass(kind as "Actor").createDocuments(data, { keepId: true, ...COMMITTING });
}

async function folderFor({ id, name }: JournalEntry): Promise<string> {
  if (!game.folders.has(id ?? ""))
    await Folder.implementation.create({ _id: id, name, type: "Actor" }, { keepId: true });
  return id ?? "";
}

async function restorePages(original: JournalEntry): Promise<void> {
  const journal = game.journal.get(original.id ?? "");
  const lost = original.pages.filter(({ id }) => !journal?.pages.has(id ?? "")).map((page) => page.toObject());
  if (lost.length) await journal?.createEmbeddedDocuments("JournalEntryPage", lost, { keepId: true });
}

/** They were taken off the map when its journal was deleted. */
function restoredPins(original: Scene.Implementation): CreateOrDelete[] {
  const scene = game.scenes.get(original.id ?? "");
  const lost = original.notes.filter(({ id }) => scene?.notes.has(id ?? "") === false);
  return lost.map((note) => creation(scene?.uuid ?? "", "Note", note.toObject(), note.id ?? ""));
}

/** Fills in only what is blank: the party's map and home, and where a town that is already here lies. */
function settlingIn(towns: Actor.Implementation[]): Difference[] {
  const differences: Difference[] = [];
  for (const original of towns) {
    const here = game.actors.get(original.id ?? "");
    if (!here?.isOfType("town") || here.system.x !== null) continue;
    for (const path of ["system.x", "system.y"]) differences.push(swapOn(here, path, valueAt(original, path)));
  }
  const party = partyActor();
  const [home] = towns;
  if (!party?.isOfType("party") || !home) return differences;
  if (!party.system.map) differences.push(swapOn(party, "system.map", systemPath(REGION)));
  if (!actorAt(party.system.town)) differences.push(swapOn(party, "system.town", `Actor.${home.id ?? ""}`));
  return differences;
}

/** It is part of the import, and nothing that happened at the table, so it leaves no card. */
async function firstStock({ id }: Actor.Implementation): Promise<Difference[]> {
  const town = game.actors.get(id ?? "");
  if (!town || !flagOf(town, "unstocked")) return [];
  const { differences } = await planEvent({ action: "restock", actor: town.uuid, fresh: true });
  const stock = differences.filter((one) => !("type" in one) || one.type !== "ChatMessage");
  return [...stock, recordFlag(town, "unstocked", false)];
}

async function bringChapter(number: number): Promise<Difference[]> {
  const { journal } = await chapterNumbered(number);
  const uuids = flagOf(journal, "parts") as string[];
  const parts = [journal, ...(await Promise.all(uuids.map((uuid) => fromUuid(uuid))))] as Actor.Implementation[];
  await addMissing("Actor", parts, () => folderFor(journal));
  // A map's pins show to everyone while their journal is missing.
  await addMissing("JournalEntry", parts);
  await restorePages(journal);
  await addMissing("Scene", parts);
  const towns = parts.filter(({ type }) => type === "town");
  const scenes = (parts as object[]).filter((part) => part instanceof Scene);
  const differences = [...settlingIn(towns), ...scenes.flatMap(restoredPins)];
  for (const town of towns) differences.push(...(await firstStock(town)));
  return differences;
}

/** Brings the documents in, and resolves to whatever else the commit has to write. */
export async function bringIn({
  chapter,
  actors = [],
}: Pick<ImportRequest, "chapter" | "actors">): Promise<Difference[]> {
  const found = await Promise.all([...new Set(actors)].map(actorBehind));
  await addMissing(
    "Actor",
    found.filter((actor) => actor !== undefined).filter(({ pack }) => pack),
  );
  return chapter === undefined ? [] : bringChapter(chapter);
}

/** Imports one actor, and an encounter's monsters with it. Resolves to its UUID in the world. */
export async function broughtIn(uuid: string): Promise<string> {
  const actor = await actorBehind(uuid);
  const foes = actor?.isOfType("encounter") ? actor.system.foes.map((foe) => foe.actor.uuid) : [];
  await bringIn({ actors: [uuid, ...foes] });
  return worldCopyOf(uuid);
}
