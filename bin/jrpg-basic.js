#!/usr/bin/env node
import { parseArgs } from "node:util";
import { install } from "./install.js";

const USAGE = `Usage: jrpg-basic install [--data-path DIR]

Copies the system to DIR/Data/systems/jrpg-basic, replacing only that folder.
Without --data-path it looks in Foundry's usual data folder. Stop Foundry first.`;

try {
  const { values, positionals } = parseArgs({
    options: { "data-path": { type: "string" }, help: { type: "boolean", short: "h" } },
    allowPositionals: true,
  });
  if (values.help) console.log(USAGE);
  else if (positionals.join(" ") !== "install") throw new Error(USAGE);
  else
    console.log(
      `Installed to ${install(values["data-path"])}\nStart Foundry and create a world with the JRPG Basic system.`,
    );
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
