import { plainName, text } from "../../text";
import { isOneOf, SILENCE, TRACKS } from "../../vocabulary";
import { notFound, type ButtonKind } from "../kind";

const AUDIO_FILE = /\.(?:aac|flac|m4a|mp3|ogg|opus|wav|webm)(?:\?.*)?$/i;

function musicIn(written: string): string {
  const name = plainName(written);
  if (["off", "none", "silence"].includes(name)) return SILENCE;
  if (!name || isOneOf(TRACKS, name)) return name;
  return AUDIO_FILE.test(written) ? written : notFound(written);
}

/** One of our tunes, a file's path, or "off". With none, the usual music comes back. */
export default {
  forGM: true,
  icon: "music",
  example: "boss",
  read: (written) => ({
    label: text("Story.Music", { name: written.split("/").at(-1) || text("Sheet.Usual") }),
    press: { by: "party", request: { action: "setStage", music: musicIn(written) }, isPrivate: true },
  }),
} satisfies ButtonKind;
