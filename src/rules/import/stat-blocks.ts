import { refuse } from "../refusal";
import { text } from "../text";
import { readAttacks, type Attack } from "./attacks";
import { blocksIn, hasColumns, type Block } from "./blocks";
import { cleanPaste } from "./clean";
import type { Kind } from "./labels";
import { EACH, readAC, readHitDice, readMorale, type ListedHitDice } from "./numbers";
import { QuestionList, type Answers, type OpenQuestion } from "./questions";

export const MAX_PASTE = 1_000_000;

/** What one stat block says. Null is blank, or waiting for an answer. `ac` is ascending, and `morale` is from 2 to 12. */
export interface StatBlock extends ListedHitDice {
  name: string | null;
  ac: number | null;
  /** The printed AC, when it was taken to be descending. */
  descending?: number;
  morale: number | null;
  attacks: Attack[];
  questions: OpenQuestion[];
  unused: string[];
}

/** Variants that stand side by side, as blocks of their own. */
function columnsOf(block: Block, asker: QuestionList): Block[] {
  if (!hasColumns(block.values)) return [block];
  const cellsOf = (value: string): string[] =>
    value.includes("\t")
      ? value.split("\t")
      : (value.replace(/ ?([+/]) ?/g, "$1").match(/[^\s(]+(?: ?\([^)]*\))?/g) ?? []);
  const count = cellsOf(block.values.ac ?? "").length;
  const headings = cellsOf(block.heading);
  const columns = Array.from({ length: count }, (_, index): Block => {
    const cells = Object.entries(block.values).map(([kind, value]) => [
      kind as Kind,
      cellsOf(value).length === count ? cellsOf(value)[index] : value,
    ]);
    const label = headings.length === count ? headings[index] : String(index + 1);
    return {
      ...block,
      heading: label ?? "",
      name: `${block.name ?? block.heading} (${label ?? ""})`,
      values: Object.fromEntries(cells) as Block["values"],
    };
  });
  const answer = asker.ask(
    "variant",
    text("Import.AskVariant"),
    [{ value: EACH, label: text("Import.OneOfEach") }, ...columns.map(({ heading }) => heading)],
    EACH,
  );
  const chosen = columns.filter(({ heading }) => heading === answer);
  return chosen.length ? chosen : columns;
}

function read({ name: printed, values, unused }: Block, asker: QuestionList): Omit<StatBlock, "questions">[] {
  const name = printed ?? asker.ask("name", text("Import.AskName")) ?? null;
  const armour = readAC(values, asker);
  const sizes = readHitDice(values, asker);
  const rest = { ...armour, attacks: readAttacks(values, asker), morale: readMorale(values.morale, asker), unused };
  return sizes.map((size) => ({
    name: name && sizes.length > 1 ? `${name} (${size.hd ?? 0} HD)` : name,
    ...size,
    ...rest,
  }));
}

/** Reads old-school stat blocks. Nothing is guessed: what is unclear comes back as a question, to be answered by its id. */
export function readStatBlocks(pasted: string, answers: Answers = {}): StatBlock[] {
  if (pasted.length > MAX_PASTE) refuse("Import.TooLong", { max: MAX_PASTE / 1e6 });
  return blocksIn(cleanPaste(pasted)).flatMap((block, number) => {
    const shared = new QuestionList(String(number), answers);
    return columnsOf(block, shared).flatMap((column, place) => {
      const asker = new QuestionList(`${number}.${column === block ? "" : column.heading}`, answers);
      const monsters = read(column, asker);
      const questions = [...(place ? [] : shared.questions), ...asker.questions];
      return monsters.map((monster, index) => ({ ...monster, questions: index ? [] : questions }));
    });
  });
}
