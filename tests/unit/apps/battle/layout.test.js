import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut } from "../../../../src/apps/battle/layout.ts";
import { scaleFor } from "../../../../src/apps/show/scale.ts";

const figures = fc
  .array(
    fc.record({
      side: fc.constantFrom("foe", "party"),
      width: fc.integer({ min: 16, max: 132 }),
      height: fc.integer({ min: 16, max: 116 }),
      inMelee: fc.boolean(),
    }),
    { maxLength: 30, size: "max" },
  )
  .map((all) => all.map((one, index) => ({ ...one, id: String(index) })));

const check = (holds) =>
  fc.assert(
    fc.property(figures, (all) => holds(all, layOut(all))),
    { seed: 13 },
  );
const SLACK = 0.05;

test("everyone has a place of their own on the stage, with foes to the left of the party", () => {
  check((all, { spots }) => {
    const boxes = all.map(({ id, side }) => {
      const { x, y, width, height } = spots.get(id);
      return { side, x, left: x - width / 2 + SLACK, right: x + width / 2 - SLACK, top: y - height + SLACK, bottom: y };
    });
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter(({ left, right, top, bottom }) => left < 0 || right > 100 || top < 0 || bottom > 95)).toEqual(
      [],
    );
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(boxes.filter((a) => a.side === "party" && boxes.some((b) => b.side === "foe" && b.x > a.x))).toEqual([]);
  });
});

test("the melee's ring holds exactly those who are in it", () => {
  check((all, { spots, zones: [ring = { left: 0, width: 0 }] }) => {
    const inside = all.filter(({ id }) => spots.get(id).x > ring.left && spots.get(id).x < ring.left + ring.width);
    expect(inside).toEqual(all.filter(({ inMelee }) => inMelee));
  });
});

test.each([
  [{ width: 1020, height: 460 }, { width: 340, height: 132 }, 3],
  [{ width: 780, height: 460 }, { width: 340, height: 132 }, 2],
  [{ width: 1020, height: 340 }, { width: 340, height: 132 }, 2],
  [{ width: 1900, height: 800 }, { width: 340, height: 132 }, 5],
  [{ width: 1020, height: 460 }, { width: 800, height: 190 }, 2],
  [{ width: 300, height: 100 }, { width: 340, height: 132 }, 1],
])("a stage of %o shows %o at %i times", (stage, layout, scale) => {
  expect(scaleFor(stage, layout)).toBe(scale);
});
