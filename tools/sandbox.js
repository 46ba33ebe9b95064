import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { readModule, readSystem } from "../sandbox/server/packs.js";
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
      system: { type: "string" },
      world: { type: "string" },
      generation: { type: "string" },
      lag: { type: "string", default: "0" },
      empty: { type: "boolean" },
      demo: { type: "boolean" },
      module: { type: "string", multiple: true, default: [] },
      open: { type: "boolean" },
    },
  });
  if (values.generation && !["13", "14"].includes(values.generation))
    throw new Error(`--generation is 13 or 14, not "${values.generation}".`);
  // npm runs scripts in the project's folder, not where the path was typed.
  const typed = (/** @type {string} */ path) => resolve(process.env.INIT_CWD ?? "", path);
  const folder = values.system ? typed(values.system) : DIST;
  if (!existsSync(join(folder, "system.json")))
    throw new Error(
      values.system
        ? `There is no system.json in ${folder}.`
        : "There is no build to serve. Run `npm run build` first.",
    );
  const system = await readSystem(folder);
  const isDemo = values.demo && !values.system;
  const ownWorld = isDemo ? "demo" : values.empty ? "empty" : "game";
  const worldFolder = values.world ?? inProject(".sandbox", values.system ? `system-${system.manifest.id}` : ownWorld);
  const sandbox = await startSandbox({
    system,
    modules: await Promise.all(values.module.map((path) => readModule(typed(path)))),
    worldFolder,
    seed: isDemo ? demoWorld(system) : undefined,
    port: wholeNumber("port", values.port, 65535),
    generation: Number(values.generation ?? (parseInt(system.manifest.compatibility?.maximum) < 14 ? 13 : 14)),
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
