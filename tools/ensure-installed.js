import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { inProject } from "./paths.js";

const modified = (file) => statSync(inProject(file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm writes its own copy of the lockfile last, so an older or missing copy means a stale install.
if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { cwd: inProject(), stdio: "inherit" });
}
