// A page's HTML as rows, whichever editor wrote it.
import { rowsOfText, type OutlineRow } from "./markers";

/** As much of a DOM node as it takes to read a page. */
export interface PageNode {
  nodeName: string;
  textContent: string | null;
  childNodes: ArrayLike<PageNode>;
  getAttribute?(name: string): string | null;
}

/** Further than any row is indented by its own spaces. */
const LEVEL = 1000;
const BLOCKS = /^(?:P|DIV|SECTION|ARTICLE|ASIDE|FIGURE|UL|OL|LI|BLOCKQUOTE|PRE|TABLE|DETAILS|H[1-6]|HR)$/;
const UNSEEN = ["#comment", "STYLE", "SCRIPT"];

const childrenOf = (node: PageNode): PageNode[] => Array.from(node.childNodes);
const attribute = (node: PageNode, name: string): string => node.getAttribute?.(name) ?? "";
const isBlock = (node: PageNode): boolean => BLOCKS.test(node.nodeName) || childrenOf(node).some(isBlock);
const isKeptFromPlayers = (node: PageNode): boolean =>
  /^(?:TABLE|DETAILS)$/.test(node.nodeName) || /\bsecret\b/.test(attribute(node, "class"));

/** A break in the HTML's own lines is only a space. */
function textOf(node: PageNode): string {
  if (node.nodeName === "BR") return "\n";
  if (node.nodeName === "#text") return (node.textContent ?? "").replace(/[ \t]*[\r\n]\s*/g, " ");
  return UNSEEN.includes(node.nodeName) ? "" : childrenOf(node).map(textOf).join("");
}

const PIXELS_IN: Partial<Record<string, number>> = { in: 96, cm: 37.8, mm: 3.78, pt: 4 / 3, em: 16 };

function marginOf(node: PageNode): number {
  const [, size = "0", unit = ""] =
    /(?:margin|padding)-left:\s*(\d*\.?\d+)([a-z]*)/.exec(attribute(node, "style")) ?? [];
  return Math.min(LEVEL - 1, Math.round(Number(size) * (PIXELS_IN[unit] ?? 1)));
}

interface Surroundings {
  /** How many lists it is in. */
  level: number;
  isQuoted: boolean;
  /** Its paragraph's left margin, in pixels. */
  margin?: number;
  /** The list item that it is in, until that has been given its first row. */
  item?: { isBegun: boolean };
}

class Outliner {
  readonly rows: OutlineRow[] = [];

  #add({ bullet, ...row }: OutlineRow, { level, item, margin = 0 }: Surroundings): void {
    const isFirst = item?.isBegun === false;
    if (item) item.isBegun = true;
    const ownIndent = row.isItem && margin > 0 ? margin : row.indent;
    const indent = level * LEVEL + (isFirst ? 0 : ownIndent + Number(level > 0));
    const hasOnlyBullet = level === 0 && margin === 0;
    this.rows.push({ ...row, indent, isItem: isFirst || row.isItem, ...(hasOnlyBullet && { bullet }) });
  }

  #addWhole(kind: OutlineRow["kind"], words: string, around: Surroundings): void {
    if (words.trim()) this.#add({ kind, words, indent: 0, isItem: false }, around);
  }

  #addText(text: string, around: Surroundings): void {
    if (around.isQuoted) this.#addWhole("quote", text, around);
    else for (const row of rowsOfText(text)) this.#add(row, around);
  }

  /** An item that begins with a list, or with nothing, still holds what is under it. */
  #beginItem(around: Surroundings): void {
    if (around.item?.isBegun === false) this.#add({ kind: "text", words: "", indent: 0, isItem: true }, around);
  }

  #addBlock(node: PageNode, around: Surroundings): void {
    const name = node.nodeName;
    // Word writes a list as paragraphs that each name their level, and Google Docs may number its items' levels.
    const [, wordLevel] = /mso-list:\s*\w+\s+level(\d)/.exec(attribute(node, "style")) ?? [];
    const level = Number(wordLevel ?? attribute(node, "aria-level")) || around.level;
    const isQuote = name === "BLOCKQUOTE" || /\bMso\w*Quote\b/.test(attribute(node, "class"));
    if (isKeptFromPlayers(node)) this.#addWhole("note", textOf(node), around);
    else if (/^H\d$/.test(name) && !around.isQuoted) this.#addWhole("heading", textOf(node), around);
    else if (name === "PRE") this.#addText(node.textContent ?? "", around);
    else if (name === "UL" || name === "OL") {
      this.#beginItem(around);
      this.addChildren(node, { ...around, level: level + 1, item: undefined });
    } else if (name === "LI" || wordLevel) this.addChildren(node, { ...around, level, item: { isBegun: false } });
    else this.addChildren(node, { ...around, isQuoted: around.isQuoted || isQuote, margin: marginOf(node) });
  }

  addChildren(node: PageNode, around: Surroundings): void {
    let text = "";
    for (const child of childrenOf(node)) {
      if (!isBlock(child) && !isKeptFromPlayers(child)) {
        text += textOf(child);
        continue;
      }
      this.#addText(text, around);
      text = "";
      this.#addBlock(child, around);
    }
    this.#addText(text, around);
  }
}

export function rowsOfHtml(body: PageNode): OutlineRow[] {
  const outliner = new Outliner();
  outliner.addChildren(body, { level: 0, isQuoted: false });
  return outliner.rows;
}
