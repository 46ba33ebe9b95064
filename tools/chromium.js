import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export const LAUNCH_ARGUMENTS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** The browser named by CHROMIUM_PATH or found on PATH. Undefined leaves the choice to Playwright. */
export const findChromium = () =>
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
