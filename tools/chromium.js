import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell opens a page in half the time that a whole browser takes. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export const LAUNCH_ARGUMENTS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** The browser named by CHROMIUM_PATH or found on PATH. Undefined leaves the choice to Playwright. */
export const findChromium = () =>
  process.env.CHROMIUM_PATH ??
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );
