// The players' marks on a menu.

export interface PlayersMark {
  user: string;
  /** The menu, and the choice on it. */
  stop: string;
  key: string;
}

/** A player has one mark, which moves. */
export const withMark = (marks: readonly PlayersMark[], mark: PlayersMark): PlayersMark[] => [
  ...marks.filter(({ user, stop }) => user !== mark.user && stop === mark.stop),
  mark,
];

/** Whether more than half of those online have marked a choice. */
export function isAgreed(marks: readonly PlayersMark[], online: readonly string[], stop: string, key: string): boolean {
  const agreeing = marks.filter((mark) => mark.stop === stop && mark.key === key && online.includes(mark.user));
  return agreeing.length * 2 > online.length;
}
