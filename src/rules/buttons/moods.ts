// "Odile (angry)" picks the face that a speaker makes.
import { plainName } from "../text";
import { MOODS, type Mood } from "../vocabulary";

const MOOD_WORDS: Record<Mood, RegExp> = {
  calm: /^(?:calm|calmly|neutral)$/,
  glad: /^(?:glad|gladly|happy|happily|smiling|laughing|pleased)$/,
  angry: /^(?:angry|angrily|cross|crossly|furious|annoyed)$/,
  sad: /^(?:sad|sadly|crying|worried|upset)$/,
  startled: /^(?:startled|surprised|shocked|afraid|scared)$/,
};

/** Anything else in brackets is part of the name. */
export function nameAndMoodIn(written: string): { name: string; mood?: Mood } {
  const [, name = "", word = ""] = /^(.+)[(（]([^()（）]*)[)）]$/.exec(written) ?? [];
  const mood = MOODS.find((one) => MOOD_WORDS[one].test(plainName(word)));
  return mood ? { name: name.trim(), mood } : { name: written };
}
