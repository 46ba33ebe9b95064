import { refuse } from "../refusal";
import { text, type Text } from "../text";
import { readAC, type ArmourClass } from "./armour";
import { readAttacks, type Attack } from "./attacks";
import { blocksIn, hasColumns, type Block } from "./blocks";
import { cleanPaste } from "./clean";
import { leadingDice } from "./dice";
import { EACH, readHitDice, type ListedHitDice } from "./hit-dice";
import { readMorale } from "./morale";
import { QuestionList, type Answers, type OpenQuestion } from "./questions";
import { traitsOf, type Traits } from "./traits";
import { splitOutside } from "./words";

export const MAX_PASTE = 1_000_000;

/** What one stat block says. Null is blank, or waiting for an answer. `ac` is ascending, and `morale` is from 2 to 12. */
export interface StatBlock extends ListedHitDice, ArmourClass, Traits {
  name: string | null;
  /** Which column or size of its block it is. */
  variant: string;
  morale: number | null;
  appearing: string;
  attacks: Attack[];
  /** What the block lists as special, apart from its attacks. */
  special: string;
  /** Its own prose, and all of its own text. */
  prose: string;
  source: string;
  questions: OpenQuestion[];
  remarks: Text[];
  unused: string[];
  /** Why it was turned down. Nothing but its name has been read. */
  refused?: Text;
}

function cellsOf(value: string): string[] {
  if (value.includes("\t")) return value.split("\t");
  const pieces = splitOutside(value.replace(/ ?([+/]) ?/g, "$1"), / (?![([])/g);
  return pieces.map(({ words }) => words);
}

/** Variants that stand side by side, as blocks of their own. */
function columnsOf(block: Block, asker: QuestionList): Block[] {
  if (!hasColumns(block.values)) return [{ ...block, heading: "" }];
  const count = cellsOf(block.values.ac ?? "").length;
  const cellIn = (value: string, index: number): string => {
    // Words such as "1 bite 1 bite" are parted before each number.
    const cells = [cellsOf(value), value.split(/(?<![,+/]|\bor) (?=\d)/)].find(({ length }) => length === count);
    return cells?.[index] ?? value;
  };
  const headings = cellsOf(block.heading);
  const columns = Array.from({ length: count }, (_, index): Block => {
    const heading = (headings.length === count ? headings[index] : undefined) ?? String(index + 1);
    const cells = Object.entries(block.values).map(([kind, value]) => [kind, cellIn(value, index)] as const);
    return {
      ...block,
      heading,
      name: `${block.name ?? block.heading} (${heading})`,
      values: Object.fromEntries(cells),
    };
  });
  const answer = asker.askChoice(
    "variant",
    text("Import.AskVariant"),
    [{ value: EACH, label: text("Import.OneOfEach") }, ...columns.map(({ heading }) => heading)],
    EACH,
  );
  const chosen = columns.filter(({ heading }) => heading === answer);
  return chosen.length ? chosen : columns;
}

/** The first figure that isn't 0: in a dungeon, or else in the wilds. */
function appearingOf({ number, values }: Block): string {
  const figures = (number ?? values.appearing ?? "").match(/\d*d\d+(?:[+-]\d+)?|\d+(?: ?- ?\d+)?/gi) ?? [];
  return figures.map(leadingDice).find((dice) => dice && dice !== "0") ?? "1";
}

type Reading = Omit<StatBlock, "questions" | "remarks">;

function read(block: Block, asker: QuestionList): Reading[] {
  const { values, heading, prose, source, unused } = block;
  const name = block.name ?? asker.askTyped("name", text("Import.AskName"), String) ?? null;
  const armour = readAC(values, asker);
  const sizes = readHitDice(values, asker);
  const shared = {
    ...armour,
    attacks: readAttacks(values, asker),
    morale: readMorale(values, asker),
    appearing: appearingOf(block),
    special: [values.specialAttacks, values.special].filter(Boolean).join("; "),
    ...traitsOf(block, asker),
    ...{ prose, source, unused },
  };
  // Each of "5 cultists" has its own hit points.
  const isRolled = block.isCounted && /\d, ?\d/.test(values.hp ?? "");
  return sizes.map(({ isOneSize, hp, ...size }) => ({
    name: name && sizes.length > 1 ? `${name} (${size.hd ?? 0} HD)` : name,
    variant: [heading, isOneSize && `${size.hd ?? 0} HD`].filter(Boolean).join(", "),
    ...size,
    ...(hp && !isRolled && { hp }),
    ...shared,
  }));
}

const turnedDown = ({ name, game = "", source, unused }: Omit<Block, "game"> & { game?: string }): StatBlock => ({
  ...{ name, variant: "", hd: null, hdMod: 0, stars: 0, ac: null, morale: null, appearing: "1", attacks: [] },
  ...{ tags: [], weak: [], resist: [], immune: [], conditions: [], special: "", prose: "", source, unused },
  ...{ questions: [], remarks: [] },
  refused: text("Import.OtherGame", { name: name ?? text("Import.Nameless"), game: text(`Import.Game.${game}`) }),
});

export function blocksOf(pasted: string): Block[] {
  if (pasted.length > MAX_PASTE) refuse("Import.TooLong", { max: MAX_PASTE / 1e6 });
  return blocksIn(cleanPaste(pasted));
}

/** The monsters of one block. Its questions' ids start with `id`. */
export function readBlock(block: Block, id: number, answers: Answers, trusting = false): StatBlock[] {
  if (block.game) return [turnedDown(block)];
  const shared = new QuestionList(String(id), answers, trusting);
  return columnsOf(block, shared).flatMap((column, place) => {
    const asker = new QuestionList(`${id}.${column.heading}`, answers, trusting);
    const monsters = read(column, asker);
    const questions = [...(place ? [] : shared.questions), ...asker.questions];
    return monsters.map((monster, index) => ({
      ...monster,
      questions: index ? [] : questions,
      remarks: asker.remarks,
    }));
  });
}

/** Reads old-school stat blocks. What is unclear comes back as a question, to be answered by its id. */
export function readStatBlocks(pasted: string, answers: Answers = {}): StatBlock[] {
  const monsters = blocksOf(pasted).flatMap((block, index) => readBlock(block, index, answers));
  for (const { fault } of monsters.flatMap(({ questions }) => questions)) if (fault) refuse(fault.key, fault.data);
  return monsters;
}
