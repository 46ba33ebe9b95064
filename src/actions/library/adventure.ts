// The campaigns that the system and modules bring, and the chapters of the one that is being played.
import { asActor, flagOf } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { SYSTEM_ID, systemPath } from "../../foundry/system";
import { idIn } from "../../rules/engine/board";
import { refuse } from "../../rules/refusal";

export const BUNDLED_CAMPAIGN = `${SYSTEM_ID}.adventure`;
const BUNDLED_MAP = "assets/maps/crater-country.png";

export interface Chapter {
  number: number;
  journal: JournalEntry;
  /** The world has its journal. */
  isImported: boolean;
  /** The world has its journal or its map from an earlier edition. */
  isOutdated: boolean;
}

/** A module's journal compendium says so with a flag. */
export const campaigns = (): { id: string; name: string }[] => [
  { id: BUNDLED_CAMPAIGN, name: t("Title.CraterCountry") },
  ...game.packs
    .filter((pack) => pack.documentName === "JournalEntry" && Boolean(flagOf(pack.metadata, "campaign")))
    .map(({ collection, title }) => ({ id: collection, name: title })),
];

const campaignPack = () => game.packs.get(game.settings.get(SYSTEM_ID, "campaign") || BUNDLED_CAMPAIGN);

/** The picture of the campaign's region, which a module names in the same flag. */
export function regionPicture(): string {
  const pack = campaignPack();
  if (!pack || pack.collection === BUNDLED_CAMPAIGN) return systemPath(BUNDLED_MAP);
  const map = flagOf(pack.metadata, "campaign.map");
  return typeof map === "string" ? map : "";
}

export const editionOf = (document: { flags: object }): number => Number(flagOf(document, "edition") ?? 1);

const listedParts = (journal: JournalEntry): string[] | undefined => flagOf(journal, "parts") as string[] | undefined;

function isOutdated(journal: JournalEntry): boolean {
  const scenes = (listedParts(journal) ?? []).map((uuid) => game.scenes.get(idIn(uuid)));
  return [game.journal.get(journal.id ?? ""), ...scenes].some((copy) => copy && editionOf(copy) < editionOf(journal));
}

/** Journals with no number are taken in the order of their names. */
export async function chapters(): Promise<Chapter[]> {
  const journals = ((await campaignPack()?.getDocuments()) ?? []) as JournalEntry[];
  return journals
    .toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
    .map((journal, index) => ({
      number: Number(flagOf(journal, "chapter") ?? index + 1),
      journal,
      isImported: game.journal.has(journal.id ?? ""),
      isOutdated: isOutdated(journal),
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

export interface ChapterParts {
  journals: JournalEntry[];
  actors: Actor.Implementation[];
  scenes: Scene.Implementation[];
}

/** One that doesn't list its parts brings every actor and scene of its module. */
export async function partsOf(journal: JournalEntry): Promise<ChapterParts> {
  const { packageName } = campaignPack()?.metadata ?? {};
  const siblings = game.packs.filter(
    ({ metadata, documentName }) => metadata.packageName === packageName && ["Actor", "Scene"].includes(documentName),
  );
  const loading: Promise<unknown>[] =
    listedParts(journal)?.map((uuid) => fromUuid(uuid)) ?? siblings.map((pack) => pack.getDocuments());
  const parts = [journal, ...(await Promise.all(loading)).flat()];
  return {
    journals: parts.filter((part) => part instanceof JournalEntry),
    actors: parts.flatMap((part) => asActor(part) ?? []),
    scenes: parts.filter((part) => part instanceof Scene),
  };
}
