import { execSync } from "node:child_process";
import { findChromium } from "../../../tools/chromium.js";

export default function installBrowser() {
  if (!findChromium()) execSync("npx playwright install chromium", { stdio: "inherit" });
}
