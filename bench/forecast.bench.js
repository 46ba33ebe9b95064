import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { test } from "../tests/browser/support/fixtures.js";
import { DIST } from "../tools/paths.js";
import { median, report } from "./report.js";

/** A page can't read a worker's heap, so the built worker is given the same job in this process. */
async function heapWhileRunning(job, checkpoints) {
  setFlagsFromString("--expose-gc");
  const [collect, heaps, done] = [runInNewContext("gc"), [], []];
  globalThis.addEventListener = (_type, listener) => listener({ data: { ...job, runs: checkpoints.at(-1) } });
  globalThis.reportError = console.error;
  globalThis.postMessage = ({ runs }) => {
    if (!checkpoints.includes(runs)) return;
    collect();
    if (heaps.push(process.memoryUsage().heapUsed) === checkpoints.length) done[0]();
  };
  const worker = readdirSync(join(DIST, "chunks")).find((file) => file.startsWith("forecaster-"));
  await Promise.all([
    new Promise((resolve) => done.push(resolve)),
    import(pathToFileURL(join(DIST, "chunks", worker))),
  ]);
  return heaps;
}

test("forecast", async ({ gm }) => {
  await gm.run(async () => {
    const found = (names) => Promise.all(names.split(" ").map(game.system.api.find));
    const party = await found("bram maro sela wren");
    const foes = await found("slime slime cinder-rat cinder-rat ash-acolyte crater-bandit");
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      postMessage.call(this, (t.job = job));
    };
    t.time = async (runs) => {
      const start = performance.now();
      await game.system.api.forecast({ party, foes, runs, seed: 1 });
      return (performance.now() - start) / 1000;
    };
  });
  const time = (runs) => gm.run((count) => t.time(count), runs);
  report(
    "Forecast: 10,000 fights, four against six",
    `${median([await time(10_000), await time(10_000), await time(10_000)]).toFixed(2)} s`,
    "about 2 s",
  );
  report("Forecast: 40,000 fights", `${(await time(40_000)).toFixed(2)} s`, "at most 4 times that");
  const job = await gm.run(() => t.job);
  const [early, late] = await heapWhileRunning(job, [10_000, 50_000]);
  report("Forecast: heap growth from fight 10,000 to 50,000", `${((late - early) / 1024).toFixed(0)} KB`, "flat");
});
