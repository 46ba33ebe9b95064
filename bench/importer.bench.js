import { test } from "../tests/browser/support/fixtures.js";
import { report } from "./report.js";

const PASTES = {
  monsters: "Moss Hog\nAC 7 [12], HD 2, Att 2 × tusk (1d6 + poison), ML 8\nIt is immune to fire. It sulks.\n\n",
  "labels with no monster": "AC HD: ( Att, D ",
  "one long line": "word 1, ",
  "blank lines": "Hog\n\n",
};

test("importer", async ({ gm }) => {
  for (const [kind, piece] of Object.entries(PASTES)) {
    const [small, large] = await gm.run(async (unit) => {
      const times = [];
      for (const length of [1e4, 25e4, 99e4]) {
        const paste = `Imp: AC 12, HD 1, Att 1\n${unit.repeat(length / unit.length)}\nElf: AC 12, HD 1, Att 1`;
        const start = performance.now();
        await game.system.api.parseStatBlocks(paste);
        times.push(Math.round(performance.now() - start));
      }
      return times.slice(1);
    }, piece);
    report(`reading 1 MB of ${kind}, against 250 KB`, `${large} ms / ${small} ms`, "about 4");
  }
});
