// English plurals, as people write them in stat blocks and journal buttons.

const IRREGULAR: Record<string, string> = {
  teeth: "tooth",
  feet: "foot",
  mice: "mouse",
  knives: "knife",
  geese: "goose",
  staves: "staff",
};

export const singular = (word: string): string =>
  (Object.hasOwn(IRREGULAR, word) ? IRREGULAR[word] : undefined) ??
  word
    .replace(/(?<=\p{L}{2})ies$/u, (ending) => (/(zomb|pix|nix|brown)ies$/i.test(word) ? ending.slice(0, 2) : "y"))
    .replace(/(?<=l|ar|oo|ie)ves$/, "f")
    .replace(/(?<=ch|sh|ss|x)es$|(?<![su])s$/, "")
    .replace(/men$/, "man");

/** What a name may be the plural of, itself first. Any of its words may be the plural one, as in "flasks of oil". */
export function singularsOf(name: string): string[] {
  const words = name.split(" ");
  const formsOf = (word: string): string[] => [singular(word), word.replace(/s$/, ""), word.replace(/es$/, "")];
  const forms = words.flatMap((word, at) => formsOf(word).map((form) => words.with(at, form).join(" ")));
  return [...new Set([name, ...forms.reverse()])];
}
