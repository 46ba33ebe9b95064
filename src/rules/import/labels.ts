const SPELLINGS = {
  ac: ["Armor Class", "Armour Class", "AC"],
  hd: ["Hit Dice", "Hit Die", "HD"],
  level: ["LV"],
  hp: ["Hit Points", "hp"],
  attacks: [
    ...["No. of Attacks", "Number of Attacks", "No. Attacks", "No. Att", "No. At"],
    ...["Attacks", "Attack", "#ATT", "#AT", "# AT", "Att", "Atk", "AT"],
  ],
  damage: ["Damage/Attacks", "Damage/Attack", "Damage", "Dam", "Dmg", "DG", "D"],
  morale: ["Morale", "ML"],
  move: ["Movement", "Move", "MV"],
  save: ["Saving Throws", "Saving Throw", "Save As", "Saves", "Save", "SV"],
  appearing: ["No. Appearing", "Number Appearing", "No. Encountered", "No. Enc.", "NA"],
  alignment: ["Alignment", "AL"],
  hoard: ["Hoard Class"],
  init: ["Init"],
  act: ["Act"],
  abilities: ["S"],
  special: ["Special", "SP"],
  specialAttacks: ["Special Attacks", "SA"],
  specialDefenses: ["Special Defenses", "Special Defences", "SD"],
  /** Only the advanced editions have these. */
  advanced: [
    ...["Frequency", "Climate/Terrain", "Organization", "Activity Cycle", "Diet", "Lair Probability"],
    ...["Magic Resistance", "Psionic Ability", "Attack/Defense Modes", "Level/X.P. Value", "Level/XP", "XP Value"],
  ],
  other: [
    ...["Challenge Level/XP", "Treasure Type", "Treasure", "% in Lair", "Intelligence", "Size", "Crit"],
    ...["THAC0", "THACO", "CL/XP", "XP", "TT", "SZ", "MR"],
  ],
};

export type Kind = keyof typeof SPELLINGS;

export interface Labelled {
  kind: Kind;
  /** Where its label starts and ends. */
  start: number;
  end: number;
  /** Everything up to the next label. */
  text: string;
}

const fold = (label: string): string => label.toLowerCase().replace(/\s/g, "");
const KINDS = new Map(
  Object.entries(SPELLINGS).flatMap(([kind, labels]) => labels.map((label) => [fold(label), kind as Kind])),
);
const alternatives = Object.values(SPELLINGS)
  .flat()
  .sort((a, b) => b.length - a.length)
  .map((label) => label.replaceAll(".", "\\.").replaceAll(" ", "\\s"));
const TOKEN = new RegExp(`([()])|(?<![\\p{L}\\d'])(${alternatives.join("|")})(?![\\p{L}'])( ?[:=])?`, "giu");
const NUMERIC: Kind[] = ["ac", "hd", "level", "morale", "init", "act"];
const OPENERS: Kind[] = ["ac", "hd", "init", "alignment"];
const LONGEST_ASIDE = 80;
/** These are no English words, so they are labels in any case, as small capitals come out of a PDF. */
const NEVER_WORDS = /^(att|atk|# ?att?|dmg|mv|sv|ml|tt|thac[0o])$/i;
/** These are words or names too, so what follows must look like their value. */
const SOMETIMES_WORDS: Record<string, RegExp> = { na: /^\s\d/, al: /^\s(law|neu|cha|any|[LNC][GNE]?\b)/i };

/** Words like "move" and "damage" also turn up in prose, so a label needs a colon, capitals, or to start a field. */
function isLabel(kind: Kind, word: string, colon: boolean, before: string, after: string): boolean {
  const startsField = /(^|[\n\t,;[(.:] ?)$/.test(before);
  if (kind === "hp") return /^\s?\d/.test(after) && (colon || !/\d ?$/.test(before));
  // A row of ability modifiers, such as "S +2, D -1", or of saves, such as "D12 W13".
  if (/^s$/i.test(word)) return /^\s[+-]?\d,?\sD\s/i.test(after);
  if (word.length === 1)
    return (
      (startsField || word === "D") && (colon || /^\s/.test(after)) && !/^\s([+-]\d|\d+,?\s?[WC]\s?[\d+-])/.test(after)
    );
  if (/^at$/i.test(word)) return word !== "at" && (colon || (/^\s\d/.test(after) && /[\d,;)\]*]\s?$/.test(before)));
  if (colon) return true;
  if (NEVER_WORDS.test(word) && /^\s/.test(after) && !NUMERIC.includes(kind)) return true;
  if (SOMETIMES_WORDS[word.toLowerCase()]?.test(after)) return true;
  // "a leader of 4 HD", "worth 25 XP"
  if (/\d $/.test(before) && !/^[ \t][\d[+-]/.test(after) && ["hd", "other"].includes(kind) && word !== "TT")
    return false;
  const abbreviated = word.length <= 5 && word === word.toUpperCase();
  if (NUMERIC.includes(kind))
    return (
      /^\s?(\[|[+-]? ?\d)/.test(after) || after.startsWith("\t") || (abbreviated && startsField && /^\s/.test(after))
    );
  // "Attack Dog" is a name, where "Alignment Chaotic" is a field.
  const startsName = !["alignment", "save"].includes(kind) && /^ \p{Lu}\p{Ll}/u.test(after);
  // "Att 1 bite, special spray" has one label.
  const isPlainWord = /^(special|size|treasure|diet|intelligence|crit|sp)$/.test(word);
  return /^\s/.test(after) && (abbreviated || (startsField && !startsName && !isPlainWord));
}

/** Finds the labels in one pass. Nothing in parentheses is a label, unless a whole block is in them. */
export function labelsIn(cleaned: string): Labelled[] {
  const found: Omit<Labelled, "text">[] = [];
  let openedAt = -Infinity;
  for (const { 0: matched, 1: bracket, 2: word = "", 3: colon, index } of cleaned.matchAll(TOKEN)) {
    const kind = KINDS.get(fold(word));
    const end = index + matched.length;
    if (bracket) openedAt = bracket === "(" ? index : -Infinity;
    if (!kind || (index - openedAt < LONGEST_ASIDE && !(index - openedAt === 1 && OPENERS.includes(kind)))) continue;
    const before = cleaned.slice(Math.max(0, index - 3), index);
    const after = cleaned.slice(end, end + 12);
    // "Damage: Special" is one field.
    if (found.at(-1)?.end === index - 1 && kind === "special" && !colon) continue;
    if (!isLabel(kind, word, colon !== undefined, before, after)) continue;
    found.push({ kind, start: index, end });
    openedAt = -Infinity;
  }
  return found.map((label, index) => ({ ...label, text: cleaned.slice(label.end, found[index + 1]?.start) }));
}
