// The campaign's chapters, as its compendium lists them.
import { flagOf } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { refuse } from "../../rules/refusal";

export interface Chapter {
  number: number;
  journal: JournalEntry;
  /** The world has its journal. */
  isImported: boolean;
}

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

export async function chapterNumbered(number: number): Promise<Chapter> {
  const all = await chapters();
  return (
    all.find((chapter) => chapter.number === number) ??
    refuse("Refuse.NoChapter", { value: String(number), max: all.length })
  );
}
