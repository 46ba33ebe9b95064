// A point is [x, y], and a line is [x1, y1, x2, y2], as a wall's `c` is.

/** How far along the first line, from 0 to 1, the second meets it. Undefined if it doesn't, or runs alongside. */
export function meeting(line, other) {
  const [dx, dy, otherDx, otherDy] = [line[2] - line[0], line[3] - line[1], other[2] - other[0], other[3] - other[1]];
  const [gapX, gapY] = [other[0] - line[0], other[1] - line[1]];
  const cross = dx * otherDy - dy * otherDx;
  const along = (gapX * otherDy - gapY * otherDx) / cross;
  const alongOther = (gapX * dy - gapY * dx) / cross;
  return along >= 0 && along <= 1 && alongOther >= 0 && alongOther <= 1 ? along : undefined;
}

/** @param {number[]} line */
export const pointAlong = ([x1, y1, x2, y2], along) => [x1 + (x2 - x1) * along, y1 + (y2 - y1) * along];

/** The stretches of a line between the places where others meet it, each as [from, to]. */
export function stretchesOf(line, others) {
  const meetings = others.map((other) => meeting(line, other)).filter(Boolean);
  const cuts = [...new Set([0, 1, ...meetings])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => [cuts[index], to]);
}

export const edgesOf = (polygon) => polygon.map((corner, index) => [...polygon.at(index - 1), ...corner]);

/** A point on a left or top edge is inside, and one on a right or bottom edge is not. */
export function isInside([x, y], polygon) {
  let inside = false;
  let last = polygon.at(-1);
  for (const next of polygon) {
    const isLevel = last[1] > y !== next[1] > y;
    if (isLevel && x < last[0] + ((y - last[1]) * (next[0] - last[0])) / (next[1] - last[1])) inside = !inside;
    last = next;
  }
  return inside;
}

/** The middle of a token, where it stands or at another position. Walls and regions test only this point. */
export function centreOf(token, { x, y } = token) {
  const { size } = token.parent.grid;
  return [x + (token.width * size) / 2, y + (token.height * size) / 2];
}
