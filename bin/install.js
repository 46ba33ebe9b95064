import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ID = "jrpg-basic";
const BUILD = fileURLToPath(new URL("../dist", import.meta.url));

function usualFolders() {
  const home = homedir();
  if (process.platform === "win32")
    return [join(process.env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT")];
  if (process.platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  return [
    join(process.env.XDG_DATA_HOME ?? join(home, ".local", "share"), "FoundryVTT"),
    join(home, "FoundryVTT"),
    "/local/FoundryVTT",
  ];
}

/** Foundry's options can move the data away from the usual folder. @param {string} folder @returns {string} */
function followOptions(folder) {
  const options = join(folder, "Config", "options.json");
  return (existsSync(options) && JSON.parse(readFileSync(options, "utf8")).dataPath) || folder;
}

function findDataFolder() {
  const found = usualFolders()
    .map(followOptions)
    .find((folder) => existsSync(join(folder, "Data")));
  if (found) return found;
  throw new Error(
    `Found no Foundry data folder in:\n  ${usualFolders().join("\n  ")}\n` +
      `Foundry shows yours as "User Data Path" in its configuration. Pass it like this:\n  ${ID} install --data-path <folder>`,
  );
}

/** Copies the system into Foundry and returns where it went. @param {string} [dataPath] */
export function install(dataPath) {
  if (!existsSync(join(BUILD, "system.json"))) {
    throw new Error(
      "This copy has not been built. Install it again without --ignore-scripts, or run `npm run build` in it.",
    );
  }
  const given = resolve(dataPath?.replace(/^~(?=$|[\\/])/, homedir()) ?? findDataFolder());
  if (!existsSync(given)) throw new Error(`${given} does not exist. Pass the folder that holds Foundry's Data folder.`);
  // People often point at Data itself.
  const data = existsSync(join(given, "systems")) && !existsSync(join(given, "Data")) ? given : join(given, "Data");
  const target = join(data, "systems", ID);
  if (existsSync(target) && realpathSync(BUILD).startsWith(join(realpathSync(join(data, "systems")), ID, "/"))) {
    throw new Error(
      `${target} holds this very package, and installing would delete it. Run the command from a copy elsewhere.`,
    );
  }
  // The old version stays until the new one is complete.
  const staging = join(data, "systems", `.${ID}-installing`);
  mkdirSync(join(data, "systems"), { recursive: true });
  rmSync(staging, { recursive: true, force: true });
  cpSync(BUILD, staging, { recursive: true });
  rmSync(target, { recursive: true, force: true });
  renameSync(staging, target);
  return target;
}
