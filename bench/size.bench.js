import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "../tests/browser/support/fixtures.js";
import { titleScreen } from "../tests/browser/support/playing.js";
import { DIST } from "../tools/paths.js";
import { report } from "./report.js";

const gzipped = (files) =>
  `${(files.reduce((total, file) => total + gzipSync(readFileSync(join(DIST, file))).length, 0) / 1000).toFixed(1)} KB`;

const loadedBy = (seat) =>
  seat.run(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /systems\/jrpg-basic\/(.*\.mjs)$/.exec(name)?.[1] ?? []),
  );

test("size", async ({ gm, p1 }) => {
  await p1.sees(() => game.messages.size).toBe(1);
  await p1.page.waitForTimeout(1000);
  // The helpers have switched the screens off, so no window opens.
  await gm.reload();
  await gm.page.waitForTimeout(3000);
  report("JavaScript loaded at start-up, gzipped: a player", gzipped(await loadedBy(p1)), "under 54 KB");
  report("JavaScript loaded at start-up, gzipped: the GM", gzipped(await loadedBy(gm)), "under 54 KB");
  await gm.run(() => game.settings.set("jrpg-basic", "smallScreen", false));
  await gm.page.reload();
  await titleScreen(gm).waitFor();
  report("JavaScript, gzipped, with a new world's title screen", gzipped(await loadedBy(gm)));
  report("CSS, gzipped", gzipped(["jrpg-basic.css"]), "under 12 KB");
});
