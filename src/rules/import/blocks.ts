// Cuts a paste into monsters, each with its own text.
import { labelsIn } from "./labels";
import { familyStart, isTitle, nameIn, type Naming } from "./names";
import { withOtherGames, type Found, type OtherGame } from "./other-games";
import { runsIn, type Printed } from "./runs";

export interface Block extends Pick<Naming, "name" | "heading" | "number" | "isCounted"> {
  values: Printed;
  game?: OtherGame;
  /** Its text, without its name and its block. */
  prose: string;
  /** All of its text. */
  source: string;
  /** Lines before it that belong to no monster. */
  unused: string[];
}

export const hasColumns = ({ ac = "", hd = "" }: Printed): boolean =>
  /^-?\d+( ?[([]\w+[)\]])?(\s-?\d+( ?[([]\w+[)\]])?)+$/.test(ac) && /^\S+( ?\([^)]*\))?\s\d/.test(hd);

const MAX_VARIANTS = 6;

/** Prose mentions an AC and hit dice too, and so does a table of ages. */
function isMonster({ values, game }: Found, head: string, isAlone: boolean): boolean {
  const { ac, hd, level, hp, attacks, damage, move, save, morale } = values;
  if (game) return true;
  const lead = head.slice(-100);
  if ((ac ?? hd) === undefined || ac === "" || hd === "" || !/\d/.test(`${ac ?? ""}${hd ?? ""}`)) return false;
  if (hasColumns(values) && (/\bage\b|category/i.test(lead) || (ac ?? "").split(/\s/).length > MAX_VARIANTS * 2))
    return false;
  const count = (...fields: unknown[]): number => fields.filter(Boolean).length;
  const core = count(ac, hd ?? level ?? hp);
  if (core + count(attacks, damage, move, save, morale) >= 4 || (core === 2 && count(attacks, damage) > 0)) return true;
  const isNamed = /(^|\n)[^\n.]{1,40}(\n|[:-] ?)$/.test(lead) || /\d [\p{L} -]{1,30} ?\($/u.test(lead);
  return (core === 2 && isNamed) || (isAlone && (isNamed || !head.trim()));
}

/** A page number or a running title between two monsters. */
function strayStart(gap: string): number {
  const paragraphs = gap.trimEnd().split("\n\n");
  const kept = paragraphs.findLastIndex((lines) =>
    lines.split("\n").some((line) => line && !/^\d+$/.test(line) && !isTitle(line)),
  );
  return paragraphs.slice(0, kept + 1).join("\n\n").length;
}

const proseOf = (...pieces: string[]): string =>
  pieces
    .map((piece) => piece.replace(/^[\s.,;:)\]]+/, "").trimEnd())
    .filter((piece) => /\p{L}/u.test(piece))
    .join("\n\n");

export function blocksIn(cleaned: string): Block[] {
  const runs = withOtherGames(cleaned, runsIn(labelsIn(cleaned)));
  const monsters = runs.filter((run, index) =>
    isMonster(run, cleaned.slice(runs[index - 1]?.end ?? 0, run.start), runs.length === 1),
  );
  const placed = monsters.map((run, index) => {
    const after = monsters[index - 1]?.end ?? 0;
    return { ...run, after, naming: nameIn(cleaned.slice(after, run.start), hasColumns(run.values)) };
  });
  // Each gap is shared out: the last monster's notes, then stray lines, then a family's introduction.
  const cuts = placed.map(({ after, naming }, index) => {
    const gap = cleaned.slice(after, after + naming.from);
    const own = familyStart(gap, naming.name ?? "", placed[index - 1]?.naming.name ?? "") ?? gap.length;
    return { stray: after + (index ? strayStart(gap.slice(0, own)) : 0), own: after + own };
  });
  return placed.map(({ start, end, after, values, game, naming: { from, to, level, ...naming } }, index) => {
    const [{ stray, own } = { stray: 0, own: 0 }, next] = cuts.slice(index, index + 2);
    const family = cleaned.slice(own, after + from);
    const below = cleaned.slice(end, next?.stray);
    return {
      ...naming,
      values: { ...(level && { level }), ...values },
      game,
      // The sentence around a block is about the room.
      prose: naming.isCounted
        ? ""
        : proseOf(hasColumns(values) ? "" : cleaned.slice(after + to, start), below, family.replace(/^.*/, "")),
      source: cleaned.slice(own, next?.stray).trim(),
      unused: cleaned
        .slice(stray, own)
        .split("\n")
        .filter((line) => /[\p{L}\d]/u.test(line)),
    };
  });
}
