import { repliesIn, requireSayable } from "../../campaign/dialogue";
import { text } from "../../text";
import { isUuid, notFound, type ButtonKind } from "../kind";
import { nameAndMoodIn } from "../moods";

/** The colon of "10:30" or of an address names no speaker. */
const SPEAKER_AND_WORDS = /^([^:：!?"“]{1,100})(?!(?<=\d)[:：]\d|:\/\/)[:：](.*)$/su;
/** Nor does one that comes after a whole sentence. "Dr. Vale" is no sentence. */
const SENTENCE_END = /\p{Ll}{4}\. /u;

/** "Name: words | choice | choice". A name alone offers that NPC's own lines, and words alone are the narrator's. */
export default {
  forGM: true,
  icon: "comment",
  example: "Odile: Will you help? | Yes | No",
  async read(written, directory) {
    const npc = await directory.actor(written, ["npc"]);
    if (npc)
      return { label: text("Button.Talk", { name: npc.name }), press: { by: "window", window: "lines", uuid: npc.id } };
    if (isUuid(written)) notFound(written);
    const [line = ""] = written.split(/[|｜]/);
    const [, before = "", after = ""] = SPEAKER_AND_WORDS.exec(line) ?? [];
    const { name, mood } = nameAndMoodIn(SENTENCE_END.test(before) ? "" : before.trim());
    const words = (name ? after : line).trim();
    const speaker = (name && (await directory.speaker(name))) || { name: isUuid(name) ? "" : name, img: "" };
    const choices = repliesIn(written);
    requireSayable(words, choices);
    return {
      label: text(speaker.name ? "Button.Says" : "Button.Narrates", { name: speaker.name, words }),
      press: { by: "party", request: { action: "speak", ...speaker, words, choices, ...(mood && { mood }) } },
    };
  },
} satisfies ButtonKind;
