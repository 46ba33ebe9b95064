import { t } from "../../../foundry/i18n";
import { SYSTEM_ID, systemPath } from "../../../foundry/system";
import { browse, menu } from "../kit/prompts";

const TRACKS = ["battle", "boss", "victory", "town", "dungeon", "travel"] as const;
export type Track = (typeof TRACKS)[number];

const SILENCE = "off";

const swapped = (): Record<string, string> => game.settings.get(SYSTEM_ID, "tracks");

/** Our tune, the GM's file, or blank for silence. */
export function fileFor(track: Track): string {
  const chosen = swapped()[track];
  if (!chosen) return systemPath(`assets/music/${track}.ogg`);
  return chosen === SILENCE ? "" : chosen;
}

function swapTrack(track: Track): Promise<unknown> {
  const keep = (file: string) => game.settings.set(SYSTEM_ID, "tracks", { ...swapped(), [track]: file });
  return menu(t(`Track.${track}`), [
    { label: t("Music.Ours"), run: () => keep("") },
    { label: t("Look.File"), run: () => browse("audio", swapped()[track] ? fileFor(track) : "", keep) },
    { label: t("Music.Silence"), run: () => keep(SILENCE) },
  ]);
}

function noteOn(track: Track): string {
  if (!swapped()[track]) return t("Music.Ours");
  return fileFor(track).split("/").at(-1) || t("Music.Silence");
}

export const chooseMusic = (): Promise<unknown> =>
  menu(
    t("Music.Title"),
    TRACKS.map((track) => ({ label: t(`Track.${track}`), note: noteOn(track), run: () => swapTrack(track) })),
  );
