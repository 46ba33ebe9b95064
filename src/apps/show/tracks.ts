import { t } from "../../foundry/i18n";
import { SYSTEM_ID, systemPath } from "../../foundry/system";
import { isOneOf, SILENCE, TRACKS } from "../../rules/vocabulary";
import { browse, menu } from "../shared/kit/prompts";

export type Track = (typeof TRACKS)[number];

const swapped = (): Record<string, string> => game.settings.get(SYSTEM_ID, "tracks");

/** Our tune, the GM's file, or blank for silence. A place or an encounter may name a file in place of a tune. */
export function fileFor(track: string): string {
  if (!isOneOf(TRACKS, track)) return track === SILENCE ? "" : track;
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

export const musicName = (music: string): string =>
  isOneOf(TRACKS, music) ? t(`Track.${music}`) : fileFor(music).split("/").at(-1) || t("Music.Silence");

/** For a place or an encounter. */
export const askMusic = (current: string, keep: (music: string) => unknown): Promise<unknown> =>
  menu(t("Field.music"), [
    { label: t("Sheet.Usual"), run: () => keep("") },
    ...[...TRACKS.filter((track) => track !== "victory"), SILENCE].map((track) => ({
      label: musicName(track),
      run: () => keep(track),
    })),
    { label: t("Look.File"), run: () => browse("audio", current.includes(".") ? current : "", keep) },
  ]);

function noteOn(track: Track): string {
  if (!swapped()[track]) return t("Music.Ours");
  return fileFor(track).split("/").at(-1) || t("Music.Silence");
}

export const chooseMusic = (): Promise<unknown> =>
  menu(
    t("Music.Title"),
    TRACKS.map((track) => ({ label: t(`Track.${track}`), note: noteOn(track), run: () => swapTrack(track) })),
  );
