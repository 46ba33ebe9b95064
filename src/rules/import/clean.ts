const FRACTIONS: Record<string, string> = { "½": ".5", "¼": ".25", "⅓": ".33" };

/** Undoes what PDFs, web pages and Markdown do to a stat block. Line breaks and tabs are kept. */
export const cleanPaste = (pasted: string): string =>
  pasted
    .replace(/\r\n?|[\u0085\u2028\u2029\f]/g, "\n")
    // Before normalising, which would turn 1½ into 11⁄2.
    .replace(
      /(?:(\d) ?)?([½¼⅓])/g,
      (_match, whole: string | undefined, fraction: string) => (whole ?? "0") + (FRACTIONS[fraction] ?? ""),
    )
    .normalize("NFKC")
    .replaceAll("\ufeff", "")
    .replace(/[^\S\n]+/g, (spaces) => (spaces.includes("\t") ? "\t" : " "))
    .replace(/ ?\n ?/g, "\n")
    // eslint-disable-next-line no-control-regex -- PDFs leave U+0002 for a hyphen at a line's end
    .replace(/[\u00ad\u0002]\n?/g, "")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/⁄/g, "/")
    .replace(/[’′]/g, "'")
    .replace(/[“”]/g, '"')
    // A line may break on either side of the "×" in "2 × horn".
    .replace(/(?<=\d)\n(?=× ?\p{L}|x \p{L})|(?<=\d ?×|\d x)\n/gu, " ")
    .replace(/(\d) ?[×x] ?(?=\p{L})/giu, (match, count: string) => (/ $|×/.test(match) ? `${count} × ` : match))
    .replace(/^[|:\- ]{3,}\n/gm, "")
    .replace(/(\*\*|__)(?=[\p{L}#])([^*_\n]{1,60})\1/gu, "$2")
    .replace(/^(?:[•▪◦*-]|#{1,6}) (?=[\p{L}#])/gmu, "")
    .replace(/ ?\| ?/g, "\t")
    .replace(/^\t|\t$/gm, "")
    .trim();
