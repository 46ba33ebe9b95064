/** Longer spellings come first. */
const SPELLINGS = {
  ac: ["Armor Class", "Armour Class", "AC"],
  hd: ["Hit Dice", "Hit Die", "HD"],
  hp: ["Hit Points", "hp"],
  attacks: ["No. of Attacks", "Number of Attacks", "Attacks", "Attack", "#ATT", "#AT", "# AT", "Att", "Atk"],
  damage: ["Damage", "Dam", "Dmg", "DG", "D"],
  morale: ["Morale", "ML"],
  move: ["Movement", "Move", "MV"],
  save: ["Saving Throws", "Saving Throw", "Save As", "Saves", "Save", "SV"],
  appearing: ["No. Appearing", "Number Appearing", "No. Enc.", "NA"],
  alignment: ["Alignment", "AL"],
  hoard: ["Hoard Class"],
  other: ["Challenge Level/XP", "Treasure Type", "THAC0", "THACO", "CL/XP", "Special", "XP", "TT"],
};

export type Kind = keyof typeof SPELLINGS;

export interface Labelled {
  kind: Kind;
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
const NUMERIC: Kind[] = ["ac", "hd", "hp", "morale"];
const LONGEST_ASIDE = 80;

/** Words like "move" and "damage" also turn up in prose, so a label needs a colon, capitals, or to start a field. */
function isLabel(kind: Kind, word: string, colon: boolean, before: string, after: string): boolean {
  const startsField = /(^|[\n\t,;[(.:] ?)$/.test(before);
  if (kind === "hp") return /^\s?\d/.test(after) && !/\d ?$/.test(before);
  if (word.length === 1)
    return (startsField || /^[A-Z]$/.test(word)) && (colon || /^\s/.test(after)) && !/^\s\d+,? ?W/.test(after);
  if (colon) return true;
  const abbreviated = word.length <= 5 && word === word.toUpperCase();
  if (NUMERIC.includes(kind))
    return /^\s?[\d[-]/.test(after) || (abbreviated && /^\s/.test(after)) || after.startsWith("\t");
  // "Attack Dog" is a name, where "Alignment Chaotic" is a field.
  const startsName = !["alignment", "save"].includes(kind) && /^ \p{Lu}\p{Ll}/u.test(after);
  return /^\s/.test(after) && (abbreviated || (startsField && !startsName));
}

/** Splits text on its labels, in one pass. Nothing in parentheses is a label. */
export function splitOnLabels(cleaned: string): { head: string; fields: Labelled[] } {
  const found: { kind: Kind; start: number; end: number }[] = [];
  let openedAt = -Infinity;
  for (const { 0: matched, 1: bracket, 2: word = "", 3: colon, index } of cleaned.matchAll(TOKEN)) {
    const kind = KINDS.get(fold(word));
    const end = index + matched.length;
    // A block may itself be in parentheses, which then open with its first label.
    const inAside = index - openedAt < LONGEST_ASIDE && !(index - openedAt === 1 && (kind === "ac" || kind === "hd"));
    if (bracket) openedAt = bracket === "(" ? index : -Infinity;
    else if (
      kind &&
      !inAside &&
      isLabel(
        kind,
        word,
        colon !== undefined,
        cleaned.slice(Math.max(0, index - 3), index),
        cleaned.slice(end, end + 12),
      )
    ) {
      found.push({ kind, start: index, end });
      openedAt = -Infinity;
    }
  }
  return {
    head: cleaned.slice(0, found[0]?.start),
    fields: found.map(({ kind, end }, index) => ({ kind, text: cleaned.slice(end, found[index + 1]?.start) })),
  };
}
