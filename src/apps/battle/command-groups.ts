import { menuView, type Entry } from "../shared/kit/menu";

const MIN_ROWS = 4;

/** The short commands stand in two columns, and the wide ones in a single column under them. */
export function commandGroups(entries: Entry[], opened?: string) {
  const short = entries.filter(({ isWide }) => !isWide);
  const wide = entries.filter(({ isWide }) => isWide);
  return [
    { commands: menuView(short, opened), rows: Math.max(MIN_ROWS, Math.ceil(short.length / 2)) },
    ...(wide.length ? [{ commands: menuView(wide, opened), rows: wide.length }] : []),
  ];
}
