import { gmsOnly } from "../../foundry/generation";
import { inform, t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { chapterNumbered } from "../library/adventure";
import { actorBehind } from "../library/imports";
import { behind, worldCopyOf } from "../records/links";
import { partyFounded } from "../records/party";
import type { ImportRequest } from "../cards/card";
import { post } from "../pipeline/posting";

/** A chapter is a few hundred documents, which a distant server takes its time over. */
const IMPORT_MS = 120_000;

async function askToImport(wanted: Omit<ImportRequest, "action" | "actor">): Promise<boolean> {
  await partyFounded();
  const request = { action: "import", actor: PARTY_UUID, ...wanted } as const;
  const card = await post({
    card: { key: foundry.utils.randomID(), request, status: "pending" },
    audience: gmsOnly(),
    patience: IMPORT_MS,
  });
  const isDone = card?.system.status === "done";
  if (isDone) await game.messages.get(card.id)?.delete();
  return isDone;
}

/** Imports those of these actors that are still in a compendium. Resolves to their UUIDs in the world. */
export async function allInWorld(uuids: readonly string[]): Promise<string[]> {
  const isInPack = (uuid: string): boolean =>
    worldCopyOf(uuid).startsWith("Compendium.") && behind({ uuid }) !== undefined;
  const actors = uuids.filter(isInPack);
  if (actors.length && game.user.isGM) await askToImport({ actors });
  return uuids.map(worldCopyOf);
}

/** A compendium's actor is imported once, under its own id. */
export async function inWorld(uuid: string): Promise<string> {
  const [home = uuid] = await allInWorld([uuid]);
  return home;
}

/** An encounter's monsters, as it lists them. Anything else has none. */
export async function foesListedBy(uuid: string): Promise<string[]> {
  const actor = await actorBehind(uuid);
  return actor?.isOfType("encounter") ? actor.system.foes.map((foe) => foe.actor.uuid) : [];
}

/** The same, and an encounter brings its monsters. */
export async function inWorldWhole(uuid: string): Promise<string> {
  const [home = uuid] = await allInWorld([uuid, ...(await foesListedBy(uuid))]);
  return home;
}

/** Imports a chapter, or whatever of it is missing, and resolves to its journal. */
export async function importAdventure(number = 1, updates = false): Promise<JournalEntry | undefined> {
  if (!game.user.isGM) return undefined;
  const { journal } = await chapterNumbered(number);
  if (await askToImport({ chapter: number, updates })) inform(t("Welcome.Imported", { name: journal.name }));
  return game.journal.get(journal.id ?? "");
}
