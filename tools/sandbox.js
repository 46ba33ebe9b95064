import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { readSystem } from "../sandbox/server/packs.js";
import { startSandbox } from "../sandbox/server/server.js";
import { demoWorld } from "./demo-world.js";
import { DIST, inProject } from "./paths.js";

function wholeNumber(flag, typed, max) {
  if (/^\d+$/.test(typed) && Number(typed) <= max) return Number(typed);
  throw new Error(`--${flag} needs a whole number up to ${max}, not "${typed}".`);
}

try {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "30013" },
      world: { type: "string" },
      generation: { type: "string", default: "14" },
      lag: { type: "string", default: "0" },
      empty: { type: "boolean" },
      open: { type: "boolean" },
    },
  });
  if (!["13", "14"].includes(values.generation))
    throw new Error(`--generation is 13 or 14, not "${values.generation}".`);
  if (!existsSync(join(DIST, "system.json"))) throw new Error("There is no build to serve. Run `npm run build` first.");
  const system = await readSystem(DIST);
  const worldFolder = values.world ?? inProject(".sandbox", values.empty ? "empty" : "demo");
  const sandbox = await startSandbox({
    system,
    worldFolder,
    seed: values.empty ? undefined : demoWorld(system),
    port: wholeNumber("port", values.port, 65535),
    generation: Number(values.generation),
    lag: wholeNumber("lag", values.lag, 60000),
  });
  console.log(`The sandbox is serving ${worldFolder}. It is not Foundry. Join as:`);
  for (const user of ["Gamemaster", "Player1", "Player2"]) console.log(`  ${sandbox.url}/?user=${user}`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => sandbox.close());
  if (values.open) await open(`${sandbox.url}/?user=Gamemaster`);
} catch (error) {
  console.error(
    error.code === "EADDRINUSE" ? `Port ${error.port} is in use. Try: npm run sandbox -- --port 30014` : error.message,
  );
  process.exitCode = 1;
}
