// Brings a chapter that a world already has up to this edition. Each step can be taken again after being cut short,
// and a journal is stamped with its edition last.
import { COMMITTING, flagOf, flagPath } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import type { Difference } from "../../rules/engine/differences";
import { valueAt } from "../../rules/schema/values";
import { markOfPage } from "../../rules/story/editions";
import { editionOf } from "../library/adventure";
import { partyActor } from "../records/party";
import { swapOn } from "./event-plan";

type Original = Actor.Implementation;

/** What the pages and the map depend on. */
const RENEWED: Partial<Record<string, string[]>> = {
  encounter: ["tokens", "roster", "peaceXP"],
  monster: ["pattern", "phases"],
};

/** The old map is kept beside the new one, with whatever the GM has put on it. */
export async function retireScene(original: Scene.Implementation): Promise<Difference[]> {
  const old = game.scenes.get(original.id ?? "");
  if (!old || editionOf(old) >= editionOf(original)) return [];
  const _id = `old${old.id.slice("old".length)}`;
  const copy = {
    ...old.toObject(),
    _id,
    name: t("Welcome.OldMap", { name: old.name }),
    active: false,
    navigation: false,
  };
  if (!game.scenes.has(_id)) await Scene.implementation.create(copy, { keepId: true, ...COMMITTING });
  await old.delete();
  const party = partyActor();
  if (!party?.isOfType("party")) return [];
  const { delves, delving } = party.system.snapshot();
  return [
    swapOn(
      party,
      "system.delves",
      delves.filter(({ scene }) => scene !== old.uuid),
    ),
    swapOn(party, "system.delving", delving === old.uuid ? "" : delving),
  ];
}

/** Progress stays. What is yet to be met stands on the new map, and has what the new pages say that it has. */
export async function updateActor(original: Original): Promise<void> {
  const own = game.actors.get(original.id ?? "");
  if (!own || valueAt(own.system, "paid") === true) return;
  const source = original.toObject();
  const renewed = (RENEWED[own.type] ?? []).map((field) => [`system.${field}`, valueAt(source.system, field)] as const);
  if (renewed.length) await own.update(patch(Object.fromEntries(renewed)));
  if (!["encounter", "chest", "quest"].includes(own.type)) return;
  const added = original.items.filter(({ name }) => !own.items.getName(name)).map((item) => item.toObject());
  if (added.length) await own.createEmbeddedDocuments("Item", added);
}

/** A page whose words are not those of an earlier edition is the GM's, and stays as it is. */
export async function updateJournal(original: JournalEntry): Promise<void> {
  const journal = game.journal.get(original.id ?? "");
  if (!journal || editionOf(journal) >= editionOf(original)) return;
  const former = (flagOf(original, "formerPages") ?? []) as number[];
  const isUntouched = (page: JournalEntryPage): boolean =>
    former.includes(markOfPage(page.name, page.text.content ?? ""));
  const untouched = journal.pages.filter(isUntouched);
  const dropped = untouched.filter(({ id }) => !original.pages.has(id ?? "")).map(({ id }) => id ?? "");
  const renewed = original.pages
    .filter(({ id }) => journal.pages.has(id ?? ""))
    .map(({ id, sort, text }) => ({
      _id: id,
      sort,
      ...(untouched.some((page) => page.id === id) && { "text.content": text.content }),
    }));
  await journal.updateEmbeddedDocuments("JournalEntryPage", renewed);
  await journal.deleteEmbeddedDocuments("JournalEntryPage", dropped);
  await journal.update(patch({ [flagPath("edition")]: editionOf(original) }));
}
