// Importing is the writer's work, so that two tabs can't collide. Ids are kept and only what is missing is added, so
// an import that is cut short is finished when its card is taken up again.
import { actorAt, COMMITTING, flagOf, flagPath } from "../../foundry/documents";
import { patch } from "../../foundry/system";
import { runningCombats } from "../../foundry/tokens";
import type { CreateOrDelete, Difference } from "../../rules/engine/differences";
import { refuse } from "../../rules/refusal";
import type { Link } from "../../rules/schema/fields";
import { valueAt } from "../../rules/schema/values";
import type { ImportRequest } from "../cards/card";
import { chapterNumbered, editionOf, partsOf, regionPicture, type ChapterParts } from "../library/adventure";
import { actorBehind } from "../library/imports";
import { worldCopyOf } from "../records/links";
import { partyActor } from "../records/party";
import { creation } from "./comings-and-goings";
import { planEvent, recordFlag, swapOn } from "./event-plan";
import { retireScene, updateActor, updateJournal } from "./updating";

type Kind = "Actor" | "Scene" | "JournalEntry";

const collectionOf = (kind: Kind) =>
  ({ Actor: game.actors, Scene: game.scenes, JournalEntry: game.journal })[kind] as typeof game.actors;

/** A chapter's town stays out of its folder, since players see it, and is noted as having yet to be stocked. */
async function addMissing(kind: Kind, parts: object[], folder?: () => Promise<string>): Promise<void> {
  const missing = (parts as Actor.Implementation[]).filter(({ id }) => !collectionOf(kind).has(id ?? ""));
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

/** A part of this edition would make no sense in a copy of an earlier one. */
const isSameEdition = (copy: { flags: object } | undefined, original: { flags: object }): boolean =>
  copy !== undefined && editionOf(copy) === editionOf(original);

/** Gives someone who is already here the page that they lack, once that page plays. */
function linkedToPage(original: Actor.Implementation, originals: JournalEntry[]): Difference[] {
  const own = game.actors.get(original.id ?? "");
  const link = valueAt(original.toObject(), "system.page") as Link | undefined;
  const journal = originals.find(({ id }) => link?.uuid.includes(`JournalEntry.${id ?? ""}`));
  const plays = journal !== undefined && isSameEdition(game.journal.get(journal.id ?? ""), journal);
  return own && plays && !valueAt(own.system, "page.uuid") ? [swapOn(own, "system.page", link)] : [];
}

async function restorePages(original: JournalEntry): Promise<void> {
  const journal = game.journal.get(original.id ?? "");
  if (!isSameEdition(journal, original)) return;
  const lost = original.pages.filter(({ id }) => !journal?.pages.has(id ?? "")).map((page) => page.toObject());
  if (lost.length) await journal?.createEmbeddedDocuments("JournalEntryPage", lost, { keepId: true });
}

/** They were taken off the map when its journal was deleted. */
function restoredPins(original: Scene.Implementation): CreateOrDelete[] {
  const scene = game.scenes.get(original.id ?? "");
  const lost = original.notes.filter(({ id }) => isSameEdition(scene, original) && !scene?.notes.has(id ?? ""));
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
  if (!party.system.map) differences.push(swapOn(party, "system.map", regionPicture()));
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

async function updateParts({ journals, actors, scenes }: ChapterParts): Promise<Difference[]> {
  if (runningCombats().length) refuse("Refuse.InCombat");
  const differences: Difference[] = [];
  for (const actor of actors) await updateActor(actor);
  for (const scene of scenes) differences.push(...(await retireScene(scene)));
  for (const journal of journals) await updateJournal(journal);
  return differences;
}

async function bringChapter(number: number, updates = false): Promise<Difference[]> {
  const { journal, isOutdated } = await chapterNumbered(number);
  const parts = await partsOf(journal);
  const { journals, actors, scenes } = parts;
  const differences = updates && isOutdated ? await updateParts(parts) : [];
  await addMissing("Actor", actors, () => folderFor(journal));
  // A map's pins show to everyone while their journal is missing.
  await addMissing("JournalEntry", journals);
  for (const original of journals) await restorePages(original);
  await addMissing("Scene", scenes);
  const towns = actors.filter(({ type }) => type === "town");
  differences.push(...settlingIn(towns), ...scenes.flatMap(restoredPins));
  differences.push(...actors.flatMap((actor) => linkedToPage(actor, journals)));
  for (const town of towns) differences.push(...(await firstStock(town)));
  return differences;
}

/** Brings the documents in, and resolves to whatever else the commit has to write. */
export async function bringIn({
  chapter,
  actors = [],
  updates,
}: Omit<ImportRequest, "action" | "actor">): Promise<Difference[]> {
  const found = await Promise.all([...new Set(actors)].map(actorBehind));
  await addMissing(
    "Actor",
    found.filter((actor) => actor !== undefined).filter(({ pack }) => pack),
  );
  return chapter === undefined ? [] : bringChapter(chapter, updates);
}

/** Imports one actor, and an encounter's monsters with it. Resolves to its UUID in the world. */
export async function broughtIn(uuid: string): Promise<string> {
  const actor = await actorBehind(uuid);
  const foes = actor?.isOfType("encounter") ? actor.system.foes.map((foe) => foe.actor.uuid) : [];
  await bringIn({ actors: [uuid, ...foes] });
  return worldCopyOf(uuid);
}
