import { skirmish, test } from "../tests/browser/support/fixtures.js";
import { report } from "./report.js";

/** Rooms of seven squares a side, with a door to each neighbour. */
function warren(side) {
  const markAt = (x, y) => {
    if (!x || !y || x === side - 1 || y === side - 1) return "#";
    if (x % 8 && y % 8) return x === 1 && y === 1 ? "@" : ".";
    return x % 8 === 4 || y % 8 === 4 ? "+" : "#";
  };
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => markAt(x, y)).join("")).join(
    "\n",
  );
}

const timeToMake = async (order) => {
  const start = performance.now();
  await game.system.api.createMap({ name: "Warren", ...order }).catch(({ message }) => {
    if (!order.isRefused) throw new Error(message);
  });
  return Math.round(performance.now() - start);
};

test("map maker", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(timeToMake, { text: warren(17) });
  for (const side of [41, 73, 145]) {
    const ms = await gm.run(timeToMake, { text: warren(side) });
    report(`making a map of ${side} squares a side`, `${ms} ms, ${(ms / side ** 2).toFixed(2)} ms a square`, "level");
  }
  report(
    "making and stocking 16 rooms",
    `${await gm.run(timeToMake, { text: warren(33), stock: true })} ms`,
    "under a minute",
  );
  report(
    "refusing 151 squares a side",
    `${await gm.run(timeToMake, { text: warren(151), isRefused: true })} ms`,
    "at once",
  );
});
